package sheets

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Voice is a name and a portrait to speak under.
type Voice struct {
	Name     string `json:"name"`
	Portrait string `json:"portrait,omitempty"`
}

// VoiceOf gives the caller's character to speak as. The GM may name anyone, even someone with no record.
func VoiceOf(c *engine.Campaign, as string) (Voice, error) {
	meant := func(a combat.Outline) bool { return strings.HasPrefix(names.Fold(a.Name), names.Fold(as)) }
	if as != "" && c.IsGM() && !engine.IsMention(as) && !slices.ContainsFunc(c.Known(), meant) {
		name, err := names.Clean("speaker", as)
		return Voice{Name: name}, err
	}
	if as == "" && c.IsGM() && c.DefaultActor() == nil {
		return Voice{Name: "Narrator"}, nil
	}
	a, err := c.NeedActor(as)
	if err != nil {
		return Voice{}, err
	}
	if engine.Unseen(a) {
		return Voice{}, refusal.New(
			"%s is unseen, and speaking would give it away. Reveal it with /enemy edit, or speak under another name.",
			a.Name,
		)
	}
	c.Introduce(a)
	return Voice{a.Name, a.Portrait}, nil
}
