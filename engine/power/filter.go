package power

import "strings"

// Filter lists what an effect bears on: "Art, Wits + Awareness" is any roll with Art, or with both Wits and Awareness.
// "not" before a word turns it round. The empty Filter bears on everything.
type Filter string

// The words of a filter that are no trait, manoeuvre or damage type.
const (
	// Chosen is the mode, or the Ability for which the power was taken.
	Chosen  = "chosen"
	Attacks = "attacks"
	Aimed   = "aimed"
	Unarmed = "unarmed"
	Close   = "close"
	Ranged  = "ranged"
	Firearm = "firearm"
	// Grapple is any roll in a grapple, and Held any roll by someone who is held.
	Grapple = "grapple"
	Held    = "held"
	// Untrained is a roll that names an Ability rated 0, and Boon the roll of a boon.
	Untrained = "untrained"
	Boon      = "boon"
	// Object is an attack on one, or a target that is one.
	Object = "object"

	Hazards = "hazards"
	// Surprised is a blow on someone surprised, and Soaked one that meets some soak.
	Surprised = "surprised"
	Soaked    = "soaked"

	// Area is an attack that only Dodge can meet.
	Area = "area"

	// Mortal and Beast both mean Legend 1. HasSheet is anyone but a stat block, and User the power's own user.
	Mortal   = "mortal"
	Beast    = "beast"
	HasSheet = "sheet"
	User     = "self"
)

var (
	rollWords = []string{Attacks, Aimed, Unarmed, Close, Ranged, Firearm, Grapple, Held, Untrained, Boon, Object}
	blowWords = []string{Attacks, Hazards, Unarmed, Close, Ranged, Firearm, Surprised, Soaked}
)

const negation = "not "

// What Prevent keeps off besides conditions.
const (
	Assault            = "assault"
	RegainingWillpower = "regaining Willpower"
)

// Items lists the filter's alternatives.
func (f Filter) Items() []string { return split(string(f), ",") }

// Passes reports whether all the words of some alternative hold.
func (f Filter) Passes(holds func(word string) bool) bool {
	if f == "" {
		return true
	}
	for item := range strings.SplitSeq(string(f), ",") {
		all := true
		for word := range strings.SplitSeq(item, "+") {
			word, negated := strings.CutPrefix(strings.TrimSpace(word), negation)
			all = all && holds(word) != negated
		}
		if all {
			return true
		}
	}
	return false
}

// Names reports whether the filter lets one word through.
func (f Filter) Names(word string) bool {
	return f.Passes(func(w string) bool { return strings.EqualFold(w, word) })
}

// AsWord makes a name safe to stand in a filter.
func AsWord(name string) string {
	return strings.TrimSpace(strings.NewReplacer(",", " ", "+", " ").Replace(name))
}

// With writes what was chosen into the filter.
func (f Filter) With(chosen string) Filter {
	if !strings.Contains(string(f), Chosen) {
		return f
	}
	return Filter(strings.ReplaceAll(string(f), Chosen, AsWord(chosen)))
}
