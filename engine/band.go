package engine

import (
	"slices"
	"strings"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Band is the word for every player's character.
const Band = "band"

// IsBand reports a typed name that means the band.
func IsBand(typed string) bool {
	folded := names.Fold(typed)
	return folded == Band || folded == "the "+Band
}

// BandAndApplicants splits the players' characters in two. Once the GM has approved any of them, the band is the
// approved ones, and drafts are applicants.
func (c *Campaign) BandAndApplicants() (band, applicants []*combat.Actor) {
	played := c.World.Outlines.Records(func(o combat.Outline) bool { return bool(o.HasSheet) && o.Owner != "" })
	anyApproved := slices.ContainsFunc(played, func(a *combat.Actor) bool { return a.Sheet.Approved() })
	for _, a := range played {
		switch {
		case a.Retired:
		case anyApproved && !a.Sheet.Approved():
			applicants = append(applicants, a)
		default:
			band = append(band, a)
		}
	}
	return band, applicants
}

// TheBand lists the band, which may be empty.
func (c *Campaign) TheBand() []*combat.Actor {
	band, _ := c.BandAndApplicants()
	return band
}

// WholeBand lists the band for a command that acts on it, and refuses if it is empty.
func (c *Campaign) WholeBand() ([]*combat.Actor, error) {
	band, applicants := c.BandAndApplicants()
	switch {
	case len(band) > 0:
		c.passed = applicants
		return band, nil
	case len(applicants) > 0:
		return nil, refusal.New("The band has no approved sheet in it. Name who you mean, or use /character approve.")
	}
	return nil, refusal.New("The band has nobody in it yet. Players join with /character create.")
}

// LeftOut lists the applicants whom this command passed over when it acted on the band.
func (c *Campaign) LeftOut() []*combat.Actor {
	return slices.DeleteFunc(slices.Clone(c.passed), func(a *combat.Actor) bool { return slices.Contains(c.named, a) })
}

// Retired lists the retired sheets that the caller may know of. No other list holds them.
func (c *Campaign) Retired() []combat.Outline {
	return c.World.Outlines.Where(func(o combat.Outline) bool {
		return o.Retired && bool(o.HasSheet) && (c.IsGM() || o.Owner != "")
	})
}

// EverKnown lists everyone whom the caller may look for in the story: the Known actors, then the Retired ones.
func (c *Campaign) EverKnown() []combat.Outline { return append(c.Known(), c.Retired()...) }

// FindEvenRetired is Find among EverKnown.
func (c *Campaign) FindEvenRetired(typed string) (*combat.Actor, error) {
	return c.Pick("character or enemy", typed, c.EverKnown())
}

// NameEvenRetired is NameOf that also names a retired sheet.
func (c *Campaign) NameEvenRetired(id combat.ActorID) (string, error) {
	for _, o := range c.Retired() {
		if o.ID == id {
			return o.Name, nil
		}
	}
	return c.NameOf(id)
}

// bandHere is what the word band means where the caller typed: in a titled scene, the cast.
func (c *Campaign) bandHere() ([]*combat.Actor, error) {
	s := c.SceneHere()
	if !s.Titled() || s.WholeBand {
		return c.WholeBand()
	}
	if cast := c.CastOf(s); len(cast) > 0 {
		return cast, nil
	}
	return nil, refusal.New("This scene has nobody left in its cast. The GM can add someone with /scene cast.")
}

// FindAllInBand is FindAll in which the word band means the whole band, even in a titled scene.
func (c *Campaign) FindAllInBand(typed string) (found []*combat.Actor, err error) {
	items := names.List(typed)
	if !slices.ContainsFunc(items, IsBand) {
		return c.FindAll(typed)
	}
	if found, err = c.WholeBand(); err != nil {
		return nil, err
	}
	if items = slices.DeleteFunc(items, IsBand); len(items) == 0 {
		return found, nil
	}
	others, err := c.FindAll(strings.Join(items, ", "))
	return lists.Distinct(append(found, others...)), err
}
