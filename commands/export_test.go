package commands

import (
	"maps"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/command"
)

// Features is every command as it is declared.
var Features = slices.DeleteFunc(slices.Clone(features), hasNoCommands)

// Verbs lists the kinds of button and form that this build answers.
func Verbs() []button.Verb {
	return append(slices.Sorted(maps.Keys(routes.controls)), command.StuntForm{}.Verb())
}
