package commands

import (
	"maps"
	"slices"

	"scionbot/commands/button"
)

// Families is every command as it is declared.
var Families = families

// Verbs lists the kinds of button and form that this build answers.
func Verbs() []button.Verb { return slices.Sorted(maps.Keys(controlsByVerb)) }
