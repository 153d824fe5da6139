// Package sheets makes, imports, changes and advances characters.
package sheets

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/portrait"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Identity is who a character is. An empty field is left as it is.
type Identity struct {
	Name, Calling, Parent, Pantheon string
	// Associated is a list of Abilities, Epic Attributes and Purviews, in place of the catalogue's.
	Associated string
	// Portrait is the https address of a picture, or "none".
	Portrait string
}

// Creation describes a new character.
type Creation struct {
	Identity
	Role character.Role
	// NPC makes it one for the GM to run.
	NPC bool
}

// Create starts a draft sheet.
func Create(c *engine.Campaign, o Creation) (told result.Told[result.Sheet], err error) {
	if o.Name == "" {
		return told, refusal.New("A character needs a name.")
	}
	a := &combat.Actor{Visibility: combat.Open, Sheet: character.NewSheet(c.Settings().StartingLegend)}
	a.Sheet.Role = o.Role
	if err := cmp.Or(identify(c, a, o.Identity), welcome(c, a, o.NPC)); err != nil {
		return told, err
	}
	return result.Told[result.Sheet]{Result: result.WholeSheet(c, a), Private: o.NPC}, nil
}

// welcome enrols a new sheet. A player's becomes the one that they play.
func welcome(c *engine.Campaign, a *combat.Actor, npc bool) error {
	if npc && !c.IsGM() {
		return refusal.New("Only the GM makes NPCs. Leave out npc: to make a character of your own.")
	}
	if npc {
		return c.Enrol(a)
	}
	a.Owner = c.Caller.User
	if err := c.Enrol(a); err != nil {
		return err
	}
	c.EditPlayer().Plays = a.ID
	remake(c, a)
	return nil
}

func identify(c *engine.Campaign, a *combat.Actor, id Identity) error {
	claim := func(typed string) (string, error) { return c.ClaimName(typed, a) }
	err := cmp.Or(input.Given(&a.Name, id.Name, claim), input.Given(&a.Portrait, id.Portrait, portrait.Read))
	needsNoSheet := id == Identity{Name: id.Name, Portrait: id.Portrait}
	if err != nil || needsNoSheet {
		return err
	}
	if err := engine.NeedSheet(a); err != nil {
		return err
	}
	if id.Parent+id.Pantheon+id.Associated != "" {
		err := cmp.Or(c.NeedDraft(a, "their descent"), a.Sheet.Descend(id.Parent, id.Pantheon, id.Associated))
		if err != nil {
			return err
		}
	}
	if id.Calling != "" {
		return a.Sheet.SetCalling(id.Calling)
	}
	return nil
}

// SetNPC turns a GM's own sheet into an NPC, or an NPC into their own character. For the GM.
func SetNPC(c *engine.Campaign, as string, npc bool) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, _ *character.Sheet) error {
		if err := needGMsSheet(c, e.Actor); err != nil {
			return err
		}
		role := map[bool]string{true: "an NPC", false: "one of the band"}
		e.Change("Role", role[e.Actor.Owner == ""], role[npc])
		e.Actor.Owner = ""
		if !npc {
			e.Actor.Owner = c.Caller.User
			c.World.Show(e.Actor, combat.Open)
		}
		return nil
	})
}

func needGMsSheet(c *engine.Campaign, a *combat.Actor) error {
	switch {
	case !c.IsGM():
		return refusal.New("Only the GM makes NPCs.")
	case a.Owner != "" && !c.Owns(a):
		return refusal.New("%s is another player's character, and cannot become an NPC. "+
			"Give the NPC a name of its own.", a.Name)
	}
	return nil
}

// Describe changes a character's name, Calling, descent or portrait.
func Describe(c *engine.Campaign, as string, id Identity) (result.Told[result.Update], error) {
	if id == (Identity{}) {
		return result.Told[result.Update]{}, refusal.New("Say what to change: name:, calling:, parent:, pantheon:, " +
			"associated: or portrait:.")
	}
	a, err := c.NeedActor(as)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	return result.UpdateEach(c, []*combat.Actor{a}, func(e *result.Edit) error {
		if deletedAs(c.Player(), id.Name) >= 0 {
			return refusal.New("You deleted a character of that name, with wounds or spent points. " +
				"Make it again with /character create, or pick another name.")
		}
		if a.Master != 0 && id.Name != "" {
			return refusal.New("%s takes its name from its Birthright, and cannot be renamed.", a.Name)
		}
		before := particulars(c, a)
		if err := redescribe(c, e, id); err != nil {
			return err
		}
		for i, now := range particulars(c, a) {
			e.Change(now.Name, before[i].Line, now.Line)
		}
		if id.Portrait != "" {
			e.Note("The portrait is changed. It shows on the sheet and with /say.")
		}
		if id.Parent != "" && a.Sheet.ParentUnknown() {
			e.Note(unknownParent(a.Sheet.Parent))
		}
		e.Budget = a.Sheet != nil && !a.Sheet.Approved()
		return nil
	})
}

func redescribe(c *engine.Campaign, e *result.Edit, id Identity) error {
	a := e.Actor
	if a.Sheet == nil || id.Parent+id.Pantheon+id.Associated == "" {
		return identify(c, a, id)
	}
	rebuilt, err := a.Sheet.Redirect(result.RulesFor(c, a), func() error { return identify(c, a, id) })
	if rebuilt {
		e.Note(rebuiltNote)
	}
	return err
}

func unknownParent(parent string) string {
	note := "The catalogue has no " + parent + ", so list their Associated traits with associated:."
	if meant := character.LikelyGod(parent); meant != "" {
		return note + " Did you mean " + meant + "?"
	}
	return note
}

func particulars(c *engine.Campaign, a *combat.Actor) []result.Item {
	if a.Sheet == nil {
		return []result.Item{{Name: "Name", Line: a.Name}}
	}
	s := result.WholeSheet(c, a)
	return []result.Item{
		{Name: "Name", Line: a.Name},
		{Name: "Calling", Line: s.Calling},
		{Name: "Parent", Line: s.Parent},
		{Name: "Pantheon", Line: s.Pantheon},
		{Name: "Associated", Line: result.Joined(s.Associated...)},
	}
}

// SetTraits sets ratings freely: a player's on their draft, the GM's on any sheet.
func SetTraits(c *engine.Campaign, as, traits string) (result.Told[result.Update], error) {
	return result.UpdateScion(c, as, func(e *result.Edit, s *character.Sheet) error {
		if err := c.NeedDraft(e.Actor, "its ratings"); err != nil {
			return err
		}
		changes, err := s.Set(traits)
		for _, change := range changes {
			if strings.HasSuffix(change.Trait, ")") {
				e.Change(change.Trait, specialtyIf(change.From > 0), specialtyIf(change.To > 0))
			} else {
				e.Moved(change.Trait, change.From, change.To)
			}
		}
		e.Budget = true
		return err
	})
}

func specialtyIf(held bool) string {
	if held {
		return "specialty"
	}
	return ""
}

// sheetNamed is a sheet that the caller may read: any player's, or for the GM any at all.
func sheetNamed(c *engine.Campaign, name string) (*combat.Actor, error) {
	if name == "" {
		return c.NeedScion("")
	}
	a, err := c.FindEvenRetired(name)
	switch {
	case err != nil:
		return nil, err
	case a.Sheet == nil:
		return nil, refusal.New("%s has no full sheet. For an enemy's numbers, use /enemy show.", a.Name)
	case engine.RatingsHidden(a) && !c.IsGM():
		return nil, refusal.New("The sheet of %s is the GM's alone. /enemy show gives what you roll against.", a.Name)
	}
	return a, nil
}

// ShowCharacter gives a whole sheet, by default the caller's. An NPC's is always private.
func ShowCharacter(c *engine.Campaign, name string, public bool) (result.Told[result.Sheet], error) {
	a, err := sheetNamed(c, name)
	if err != nil {
		return result.Told[result.Sheet]{}, err
	}
	if public && !engine.RatingsHidden(a) {
		return result.Told[result.Sheet]{Result: result.WholeSheet(c, a)}, nil
	}
	return result.Told[result.Sheet]{Result: result.SheetForCaller(c, a), Private: true}, nil
}

// PowersOn describes the powers of a sheet that the caller has been shown.
func PowersOn(c *engine.Campaign, s result.Sheet) (entries []result.PowerEntry) {
	for _, shown := range s.Powers {
		if p, err := c.World.Actors.Get(s.ID).Power(shown.Name); err == nil {
			entries = append(entries, result.Describe(p))
		}
	}
	return entries
}

// Characters lists every sheet that the caller may read, and names the one that they play here.
func Characters(c *engine.Campaign) (sheets []result.Sheet, plays combat.ActorID) {
	if a := c.DefaultActor(); a != nil {
		plays = a.ID
	}
	mayRead := func(a *combat.Actor) bool { return a.Sheet != nil && (c.IsGM() || !engine.RatingsHidden(a)) }
	readable := c.KnownWhere(mayRead)
	return lists.Map(readable, func(a *combat.Actor) result.Sheet { return result.WholeSheet(c, a) }), plays
}

// EverPlayed lists the sheets of the players' characters, with those that have retired.
func EverPlayed(c *engine.Campaign) []result.Sheet {
	played := c.Actors(c.EverKnown(), func(o combat.Outline) bool { return o.Owner != "" })
	played = slices.DeleteFunc(played, func(a *combat.Actor) bool { return a.Sheet == nil || engine.RatingsHidden(a) })
	return lists.Map(played, func(a *combat.Actor) result.Sheet { return result.WholeSheet(c, a) })
}

// Play makes one of the caller's characters the one that their commands mean, and gives its name.
func Play(c *engine.Campaign, name string) (string, error) {
	a, err := c.Pick("character of yours", name, engine.Outlines(c.Own()))
	if err != nil {
		return "", err
	}
	c.EditPlayer().Plays = a.ID
	return a.Name, nil
}

// IsDraft reports a character whose sheet the GM has not approved.
func IsDraft(c *engine.Campaign, id combat.ActorID) bool {
	a := c.World.Actors.Get(id)
	return a != nil && a.Sheet != nil && !a.Sheet.Approved()
}

// Approval names a draft that the GM accepts.
type Approval struct {
	Name string
	// Force accepts it despite its problems.
	Force bool
	// XPLeft is set for a veteran from another game.
	XPLeft *int
}

// Approve ends a character's creation. For the GM.
func Approve(c *engine.Campaign, o Approval) (result.Told[result.Update], error) {
	return result.UpdateScion(c, o.Name, func(e *result.Edit, s *character.Sheet) error {
		e.Change("Sheet", "draft", "approved")
		e.Budget = true
		return s.Approve(result.RulesFor(c, e.Actor), o.Force, o.XPLeft)
	})
}
