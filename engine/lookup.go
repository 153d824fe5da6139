package engine

import (
	"regexp"
	"strings"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// ActorName returns an actor's name, for use with lists.Map.
func ActorName(a *combat.Actor) string { return a.Name }

// ActorID returns an actor's id, for use with lists.Map.
func ActorID(a *combat.Actor) combat.ActorID { return a.ID }

// Outlines returns the outline of each actor.
func Outlines(actors []*combat.Actor) []combat.Outline {
	return lists.Map(actors, (*combat.Actor).Outline)
}

// Names returns the name of each actor.
func Names(actors []combat.Outline) []string {
	return lists.Map(actors, func(o combat.Outline) string { return o.Name })
}

// Actors returns the full record for each outline that keep accepts.
func (c *Campaign) Actors(among []combat.Outline, keep func(combat.Outline) bool) (found []*combat.Actor) {
	for _, o := range among {
		if keep(o) {
			found = append(found, c.World.Actors.Get(o.ID))
		}
	}
	return found
}

var mention = regexp.MustCompile(`^<@([!&]?)([^\s<>]+)>$`)

// IsMention reports text that is a Discord mention, and nothing else.
func IsMention(typed string) bool { return mention.MatchString(strings.TrimSpace(typed)) }

// playedBy finds, among some actors, the character of the user who is mentioned.
func (c *Campaign) playedBy(typed string, among []combat.Outline) (*combat.Actor, error) {
	parts := mention.FindStringSubmatch(strings.TrimSpace(typed))
	if parts[1] == "&" {
		return nil, refusal.New("That is a role. Name a character, or pick its player.")
	}
	user := combat.UserID(parts[2])
	theirs := c.Actors(among, func(o combat.Outline) bool { return o.Owner == user })
	if a := c.preferred(user, theirs); a != nil {
		return a, nil
	}
	return nil, refusal.New("That player has no character here that fits. Type the character's name.")
}

// Pick finds one of some actors by name, prefix or player.
func (c *Campaign) Pick(what, typed string, among []combat.Outline) (*combat.Actor, error) {
	if IsMention(typed) {
		return c.playedBy(typed, among)
	}
	i, err := names.Pick(what, typed, Names(among))
	if err != nil {
		return nil, err
	}
	return c.World.Actors.Get(among[i].ID), nil
}

// Find looks up one actor by name.
func (c *Campaign) Find(typed string) (*combat.Actor, error) {
	return c.Pick("character or enemy", typed, c.Known())
}

// FindTarget is Find, except that a group's name means its first standing member.
func (c *Campaign) FindTarget(typed string) (*combat.Actor, error) {
	group, err := c.PickAll("character or enemy", typed, c.Known())
	if err != nil {
		return nil, err
	}
	if len(group) == 1 {
		return group[0], nil
	}
	here, _ := c.Battle()
	return lists.Narrow(group,
		func(a *combat.Actor) bool { return !a.Down() },
		func(a *combat.Actor) bool { return !Unseen(a) },
		func(a *combat.Actor) bool { return here != nil && here.Seat(a.ID) != nil })[0], nil
}

// FindAll looks up one actor, a whole group, the band, or a list of those. It keeps the order in which they were typed.
func (c *Campaign) FindAll(typed string) (found []*combat.Actor, err error) {
	items := names.List(typed)
	if len(items) < 2 || c.isName(typed) {
		return c.findUnit(typed)
	}
	for _, item := range items {
		actors, err := c.findUnit(item)
		if err != nil {
			return nil, err
		}
		found = append(found, actors...)
	}
	return lists.Distinct(found), nil
}

// isName reports whether text is the whole name of an actor or a group. Such a name may hold a comma.
func (c *Campaign) isName(typed string) bool {
	among := c.Known()
	_, found := names.Find(typed, append(Names(among), UnitNames(among)...))
	return found
}

func (c *Campaign) findUnit(typed string) ([]*combat.Actor, error) {
	if !c.isName(typed) {
		typed = strings.Trim(typed, ",; ")
	}
	if IsBand(typed) {
		return c.bandHere()
	}
	unit, err := c.PickAll("character or enemy", typed, c.Known())
	c.named = append(c.named, unit...)
	return unit, err
}

// PickAll is Pick that also takes a group's name.
func (c *Campaign) PickAll(what, typed string, among []combat.Outline) ([]*combat.Actor, error) {
	if i, ok := names.Find(typed, Names(among)); ok {
		return []*combat.Actor{c.World.Actors.Get(among[i].ID)}, nil
	}
	units := UnitNames(among)
	if i, err := names.Pick(what, typed, units); err == nil {
		return c.Actors(among, func(o combat.Outline) bool { return o.Unit() == units[i] }), nil
	}
	a, err := c.Pick(what, typed, among)
	if err != nil {
		return nil, err
	}
	return []*combat.Actor{a}, nil
}

// UnitNames lists each group once, and each other actor.
func UnitNames(actors []combat.Outline) []string {
	return lists.Distinct(lists.Map(actors, combat.Outline.Unit))
}

// byID finds the actor that a button names.
func (c *Campaign) byID(id combat.ActorID) (*combat.Actor, error) {
	a := c.World.Actors.Get(id)
	if a == nil || !c.mayKnow(a.Outline()) {
		return nil, refusal.New("That character is no longer in the campaign.")
	}
	if a.Retired {
		return nil, refusal.New("That character has retired. /character give brings them back.")
	}
	return a, nil
}

// NameOf turns the id on a button into the name that every other method takes.
func (c *Campaign) NameOf(id combat.ActorID) (string, error) {
	a, err := c.byID(id)
	if err != nil {
		return "", err
	}
	return a.Name, nil
}

// IDOf turns a name into an id for a button. The name may be a retired sheet's.
func (c *Campaign) IDOf(name string) (combat.ActorID, error) {
	a, err := c.FindEvenRetired(name)
	if err != nil {
		return 0, err
	}
	return a.ID, nil
}
