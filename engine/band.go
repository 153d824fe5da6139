package engine

import (
	"slices"

	"scionbot/engine/combat"
	"scionbot/engine/refusal"
)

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
