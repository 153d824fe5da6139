package power

import "strings"

// Filter lists what an effect bears on: "Art, Wits + Awareness" is any roll with Art, or with both Wits and Awareness.
// The empty Filter bears on everything.
type Filter string

// The words of a filter that are no trait, manoeuvre or damage type.
const (
	// Chosen is the mode, or the Ability for which the power was taken.
	Chosen  = "chosen"
	Attacks = "attacks"
	Aimed   = "aimed"
	Unarmed = "unarmed"
	Close   = "close"
)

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
			all = all && holds(strings.TrimSpace(word))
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
