package engine

import (
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Limits on a campaign's cast.
const (
	maxActors = 200
	// band is the word for every player's character.
	band = "band"
)

func actorName(a *combat.Actor) string { return a.Name }

// known lists the actors whose names the caller may learn. Every list and look-up starts here.
func (c *Campaign) known() []*combat.Actor {
	gm := c.IsGM()
	return c.field.Actors.Where(func(a *combat.Actor) bool { return gm || !unseen(a) && !c.offstage(a) })
}

// findable is known, with an NPC that is not yet in play if that is its full name.
func (c *Campaign) findable(typed string) []*combat.Actor {
	gm := c.IsGM()
	return c.field.Actors.Where(func(a *combat.Actor) bool {
		return gm || !unseen(a) && (!c.offstage(a) || names.Fold(a.Name) == names.Fold(typed))
	})
}

// offstage reports an NPC sheet that the GM has yet to seat, show, or act or speak as.
func (c *Campaign) offstage(a *combat.Actor) bool {
	if a.Sheet == nil || a.Owner != "" {
		return false
	}
	// Format 1 kept no list, so a seat or a settled action has to tell.
	b, _ := c.field.SeatOf(a.ID)
	f := c.founding.Get(0)
	return b == nil && a.Settled == 0 && (f == nil || !slices.Contains(f.Introduced, a.ID))
}

// introduce brings an NPC sheet into the players' lists. The actor may be nil.
func (c *Campaign) introduce(a *combat.Actor) {
	if a == nil || a.Sheet == nil || a.Owner != "" || !c.IsGM() {
		return
	}
	if f := c.founding.Only(); !slices.Contains(f.Introduced, a.ID) {
		f.Introduced = append(f.Introduced, a.ID)
	}
}

var mention = regexp.MustCompile(`^<@([!&]?)([^\s<>]+)>$`)

func isMention(typed string) bool { return mention.MatchString(strings.TrimSpace(typed)) }

// playedBy is the character of the user whom a mention names, among some actors.
func (c *Campaign) playedBy(typed string, among []*combat.Actor) (*combat.Actor, error) {
	parts := mention.FindStringSubmatch(strings.TrimSpace(typed))
	if parts[1] == "&" {
		return nil, refusal.New("That is a role. Name a character, or pick its player.")
	}
	user := UserID(parts[2])
	theirs := slices.DeleteFunc(slices.Clone(among), func(a *combat.Actor) bool { return a.Owner != user })
	if a := c.preferred(user, theirs); a != nil {
		return a, nil
	}
	return nil, refusal.New("That player has no character here that fits. Type the character's name.")
}

func (c *Campaign) knownWhere(keep func(*combat.Actor) bool) []*combat.Actor {
	return slices.DeleteFunc(c.known(), func(a *combat.Actor) bool { return !keep(a) })
}

func (c *Campaign) pick(what, typed string, among []*combat.Actor) (*combat.Actor, error) {
	if isMention(typed) {
		return c.playedBy(typed, among)
	}
	i, err := names.Pick(what, typed, each(among, actorName))
	if err != nil {
		return nil, err
	}
	return among[i], nil
}

// find is any one actor, by name.
func (c *Campaign) find(typed string) (*combat.Actor, error) {
	return c.pick("character or enemy", typed, c.findable(typed))
}

// findTarget is find, except that a group's name means its first standing member.
func (c *Campaign) findTarget(typed string) (*combat.Actor, error) {
	group, err := c.pickAll("character or enemy", typed, c.findable(typed))
	if err != nil || len(group) == 1 {
		return group[0], err
	}
	here, _ := c.battle()
	return narrow(group,
		func(a *combat.Actor) bool { return !a.Down() },
		func(a *combat.Actor) bool { return !unseen(a) },
		func(a *combat.Actor) bool { return here != nil && here.Seat(a.ID) != nil })[0], nil
}

// findAll is one actor, a whole group or the band.
func (c *Campaign) findAll(typed string) ([]*combat.Actor, error) {
	if folded := names.Fold(typed); folded == band || folded == "the "+band {
		return c.wholeBand()
	}
	return c.pickAll("character or enemy", typed, c.findable(typed))
}

func (c *Campaign) pickAll(what, typed string, among []*combat.Actor) ([]*combat.Actor, error) {
	if i, ok := names.Find(typed, each(among, actorName)); ok {
		return among[i : i+1], nil
	}
	units := unitNames(among)
	if i, err := names.Pick(what, typed, units); err == nil {
		return slices.DeleteFunc(among, func(a *combat.Actor) bool { return unitName(a) != units[i] }), nil
	}
	a, err := c.pick(what, typed, among)
	return []*combat.Actor{a}, err
}

// unitName is an actor's group, or its own name if it has none.
func unitName(a *combat.Actor) string {
	if a.Group != "" {
		return a.Group
	}
	return a.Name
}

func unitNames(actors []*combat.Actor) []string { return distinct(each(actors, unitName)) }

func distinct[T comparable](list []T) (once []T) {
	for _, item := range list {
		if !slices.Contains(once, item) {
			once = append(once, item)
		}
	}
	return once
}

func (c *Campaign) wholeBand() ([]*combat.Actor, error) {
	members := c.field.Actors.Where((*combat.Actor).InBand)
	if len(members) == 0 {
		return nil, refusal.New("The band has nobody in it yet. Players join with /character create.")
	}
	return members, nil
}

func (c *Campaign) owns(a *combat.Actor) bool { return a.Owner != "" && a.Owner == c.caller.User }

func (c *Campaign) controls(a *combat.Actor) bool { return c.owns(a) || c.referee() }

func (c *Campaign) needControl(actors ...*combat.Actor) error {
	for _, a := range actors {
		if !c.controls(a) {
			return refusal.New("%s is not yours. Only their own player or the GM can do that.", a.Name)
		}
	}
	return nil
}

// usual is who the caller plays here, or nil: their chosen character, unless it is
// another of theirs that sits in this channel's battle.
func (c *Campaign) usual() *combat.Actor {
	return c.preferred(c.caller.User, c.field.Actors.Where(c.owns))
}

// preferred is the one of a user's own actors that their commands mean, or nil.
func (c *Campaign) preferred(user UserID, own []*combat.Actor) *combat.Actor {
	if b := c.battleHere(); b != nil {
		seated := slices.DeleteFunc(slices.Clone(own), func(a *combat.Actor) bool { return b.Seat(a.ID) == nil || a.Block != nil })
		if len(seated) > 0 {
			own = seated
		}
	}
	if len(own) == 0 {
		return nil
	}
	chosen := c.playerOf(user).Plays
	if i := slices.IndexFunc(own, func(a *combat.Actor) bool { return a.ID == chosen }); i >= 0 {
		return own[i]
	}
	return own[max(slices.IndexFunc(own, (*combat.Actor).InBand), 0)]
}

// actingAll is who the caller acts as. It is one nil actor for a user who has none.
func (c *Campaign) actingAll(as string) ([]*combat.Actor, error) {
	if as == "" {
		return []*combat.Actor{c.usual()}, nil
	}
	actors, err := c.findAll(as)
	if err != nil && !c.referee() {
		// A prefix that is ambiguous in the whole cast may not be among one's own.
		if own, ownErr := c.pickAll("character", as, c.knownWhere(c.owns)); ownErr == nil {
			return own, nil
		}
	}
	if err != nil {
		return nil, err
	}
	return actors, c.needControl(actors...)
}

// acting is actingAll for a command that takes no group.
func (c *Campaign) acting(as string) (*combat.Actor, error) {
	actors, err := c.actingAll(as)
	if err != nil {
		return nil, err
	}
	if len(actors) > 1 {
		return nil, names.Ambiguous("character or enemy", as, each(actors, actorName))
	}
	return actors[0], nil
}

// someone is acting for a command that needs an actor.
func (c *Campaign) someone(as string) (*combat.Actor, error) {
	a, err := c.acting(as)
	if err == nil && a == nil {
		err = c.nobody()
	}
	return a, err
}

// everyone is actingAll for a command that needs an actor.
func (c *Campaign) everyone(as string) ([]*combat.Actor, error) {
	actors, err := c.actingAll(as)
	if err == nil && actors[0] == nil {
		err = c.nobody()
	}
	return actors, err
}

func (c *Campaign) nobody() error {
	switch {
	case c.IsGM():
		return refusal.New("You have no character of your own here, so name who you mean.")
	case c.Started():
		return refusal.New("You have no character in this campaign. Make one with /character create, or bring one with /character import.")
	}
	return refusal.New("That needs a sheet, and this channel has no campaign. Use /campaign start and then /character create, or type plain numbers.")
}

// scion is someone with a full sheet.
func (c *Campaign) scion(as string) (*combat.Actor, error) {
	a, err := c.someone(as)
	if err != nil {
		return nil, err
	}
	return a, needSheet(a)
}

func needSheet(a *combat.Actor) error {
	if a.Sheet == nil {
		return refusal.New("%s has no sheet. Sheets are made with /character create.", a.Name)
	}
	return nil
}

// byID finds the actor that a button names.
func (c *Campaign) byID(id ActorID) (*combat.Actor, error) {
	a := c.field.Actors.Get(id)
	if a == nil || unseen(a) && !c.IsGM() {
		return nil, refusal.New("That character is no longer in the campaign.")
	}
	return a, nil
}

// NameOf turns the id on a button into the name that every other method takes.
func (c *Campaign) NameOf(id ActorID) (string, error) {
	a, err := c.byID(id)
	if err != nil {
		return "", err
	}
	return a.Name, nil
}

// IDOf turns a name into an id for a button.
func (c *Campaign) IDOf(name string) (ActorID, error) {
	a, err := c.find(name)
	if err != nil {
		return 0, err
	}
	return a.ID, nil
}

func (c *Campaign) roller(a *combat.Actor) combat.Roller {
	if a == nil {
		return combat.Roller{User: c.caller.User, Name: c.caller.Name}
	}
	return combat.Roller{User: c.caller.User, Actor: a.ID, Name: a.Name}
}

// claimName checks a name for an actor, which is nil if it is new.
func (c *Campaign) claimName(typed string, self *combat.Actor) (string, error) {
	name, err := names.Clean("character", typed)
	if err != nil {
		return "", err
	}
	folded := names.Fold(name)
	if folded == band || folded == "the "+band {
		return "", refusal.New("The word %s means every player's character. Pick another name.", band)
	}
	for _, a := range c.field.Actors.All() {
		switch {
		case a == self || names.Fold(a.Name) != folded && names.Fold(a.Group) != folded:
		case unseen(a) && !c.IsGM():
			c.stepAside(a) // a refusal would give it away
		default:
			return "", refusal.New("There is already a %s in this campaign. Pick another name.", unitName(a))
		}
	}
	return name, nil
}

// stepAside renames an unseen enemy whose name a player has happened on.
func (c *Campaign) stepAside(a *combat.Actor) {
	mark := func(name string) string {
		runes := []rune("Hidden " + name)
		return strings.TrimSpace(string(runes[:min(len(runes), names.MaxLength)]))
	}
	if a.Name = mark(a.Name); a.Group != "" {
		a.Group = mark(a.Group)
	}
}

// enrol adds a new actor under a name that has been claimed.
func (c *Campaign) enrol(a *combat.Actor) error {
	if len(c.field.Actors.IDs()) >= maxActors {
		return refusal.New("A campaign holds at most %d sheets and enemies. The GM can make room with /enemy remove.", maxActors)
	}
	c.field.AddActor(a)
	return nil
}

// remove takes an actor out of the campaign, with any requests made for it.
func (c *Campaign) remove(a *combat.Actor) {
	for _, r := range c.requests.Where(func(r *request) bool { return r.Actor == a.ID }) {
		c.requests.Delete(r.ID)
	}
	c.field.RemoveActor(a)
}
