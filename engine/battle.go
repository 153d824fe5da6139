package engine

import (
	"slices"
	"strings"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// battleHere is this channel's battle, if it has one that the caller may know of.
func (c *Campaign) battleHere() *combat.Battle {
	if b := c.anyBattleHere(); b != nil && (c.IsGM() || !c.ambush(b)) {
		return b
	}
	return nil
}

// anyBattleHere includes an ambush, which is only for those who join it.
func (c *Campaign) anyBattleHere() *combat.Battle {
	return c.field.Battles.Newest(func(b *combat.Battle) bool { return b.Channel == c.caller.Channel })
}

// homelessBattle is one that an import left with no channel, or nil.
func (c *Campaign) homelessBattle() *combat.Battle {
	if homeless := c.field.Battles.Where(func(b *combat.Battle) bool { return b.Channel == "" }); len(homeless) > 0 {
		return homeless[0]
	}
	return nil
}

func (c *Campaign) claimBattle(b *combat.Battle) bool {
	if b == nil || c.anyBattleHere() != nil {
		return false
	}
	b.Channel, b.Private = c.caller.Channel, c.caller.Private
	return true
}

// ambush reports a battle in which only the unseen sit, of which players must learn nothing.
func (c *Campaign) ambush(b *combat.Battle) bool {
	return len(b.Seats) > 0 && !slices.ContainsFunc(b.Seats, func(s *combat.Seat) bool { return !unseen(c.field.Actors.Get(s.Actor)) })
}

// knownBattles lists those that the caller may know of.
func (c *Campaign) knownBattles() []*combat.Battle { return c.field.Battles.Where(c.knowsOf) }

func (c *Campaign) knowsOf(b *combat.Battle) bool {
	if c.IsGM() {
		return true
	}
	sits := func(s *combat.Seat) bool { return c.owns(c.field.Actors.Get(s.Actor)) }
	return !c.ambush(b) && (!c.privateElsewhere(b) || slices.ContainsFunc(b.Seats, sits))
}

// privateElsewhere reports a battle in a private thread other than the caller's channel.
func (c *Campaign) privateElsewhere(b *combat.Battle) bool {
	return b.Private && b.Channel != c.caller.Channel
}

// battle is the one that a command means: this channel's, else the one where the caller sits, else the only one.
func (c *Campaign) battle() (*combat.Battle, error) {
	battles := c.knownBattles()
	if b := c.battleHere(); slices.Contains(battles, b) {
		return b, nil
	}
	if a := c.usual(); a != nil {
		if b, _ := c.field.SeatOf(a.ID); b != nil {
			return b, nil
		}
	}
	switch len(battles) {
	case 0:
		return nil, refusal.New("No battle is under way. Begin one with /joinbattle.")
	case 1:
		return battles[0], nil
	}
	return nil, refusal.New("%d battles are under way, and none is in this channel. Type that in the battle's own channel or thread; /battle list shows them, and lets the GM end one or bring it here.", len(battles))
}

// battleByID is the battle that a button names, or with 0 the one that a command means.
func (c *Campaign) battleByID(id BattleID) (*combat.Battle, error) {
	if id == 0 {
		return c.battle()
	}
	if b := c.field.Battles.Get(id); b != nil && c.knowsOf(b) {
		return b, nil
	}
	return nil, refusal.New("That battle is over.")
}

const maxBattles = 20

func (c *Campaign) openBattle() (*combat.Battle, error) {
	if len(c.field.Battles.IDs()) >= maxBattles {
		return nil, refusal.New("A campaign has at most %d battles at once. The GM can close one with /battle end.", maxBattles)
	}
	b := c.field.Start(c.caller.Channel, c.caller.User)
	b.Private = c.caller.Private
	return b, nil
}

// BringBattle moves a battle to this channel, from wherever it was. For the GM.
func (c *Campaign) BringBattle(id BattleID) (told Told[Battle], err error) {
	b, err := c.battleByID(id)
	switch {
	case err != nil:
		return told, err
	case b.Channel == c.caller.Channel:
		return told, refusal.New("That battle is in this channel already. /battle list shows the others.")
	case !c.claimBattle(b):
		return told, refusal.New("This channel already has a battle. Bring the other to a thread of its own.")
	}
	return c.tellBattle(b, false), nil
}

// StartBattle opens an empty wheel in this channel, or gives it a battle that an import
// left with none. For the GM, or anyone where there is no campaign.
func (c *Campaign) StartBattle() (told Told[Battle], err error) {
	if c.battleHere() != nil {
		return told, refusal.New("This channel already has a battle. See it with /battle show; a second one needs a thread of its own.")
	}
	b := c.homelessBattle()
	if !c.claimBattle(b) {
		if b, err = c.openBattle(); err != nil {
			return told, err
		}
	}
	return c.tellBattle(b, false), nil
}

// ShowBattle gives the wheel of a battle, or with 0 of the one that the caller means.
func (c *Campaign) ShowBattle(id BattleID) (Told[Battle], error) {
	b, err := c.battleByID(id)
	if err != nil {
		return Told[Battle]{}, err
	}
	return c.tellBattle(b, false), nil
}

// Boards gives every battle that has a channel, as everyone may see it.
func (c *Campaign) Boards() []Battle {
	shown := c.field.Battles.Where(func(b *combat.Battle) bool { return b.Channel != "" && !c.ambush(b) })
	return each(shown, (&lens{Campaign: c}).wheel)
}

// Fighting reports whether any battle is under way.
func (c *Campaign) Fighting() bool { return len(c.field.Battles.IDs()) > 0 }

func (c *Campaign) tellBattle(b *combat.Battle, private bool) Told[Battle] {
	return tell(c, private || c.ambush(b) || c.privateElsewhere(b), func(l *lens) Battle { return l.wheel(b) })
}

// seated finds those named, who must all sit in one battle.
func (c *Campaign) seated(who string) ([]*combat.Actor, *combat.Battle, error) {
	actors, err := c.findAll(who)
	if err != nil {
		return nil, nil, err
	}
	here := c.battleHere()
	actors = narrow(actors,
		func(a *combat.Actor) bool { b, _ := c.field.SeatOf(a.ID); return b != nil },
		func(a *combat.Actor) bool { return here != nil && here.Seat(a.ID) != nil })
	b, _ := c.field.SeatOf(actors[0].ID)
	if b == nil {
		return nil, nil, refusal.New("%s has no seat in a battle. Seat them with /joinbattle as:%[1]s.", actors[0].Name)
	}
	return narrow(actors, func(a *combat.Actor) bool { return b.Seat(a.ID) != nil }), b, nil
}

// Reseating is a change that the GM made to the wheel.
type Reseating struct {
	Who    []string `json:"who"`
	Battle Battle   `json:"battle"`
}

func (c *Campaign) tellReseating(b *combat.Battle, actors []*combat.Actor) Told[Reseating] {
	return tell(c, allUnseen(actors), func(l *lens) Reseating { return Reseating{l.names(actors), l.wheel(b)} })
}

func allUnseen(actors []*combat.Actor) bool {
	return !slices.ContainsFunc(actors, func(a *combat.Actor) bool { return !unseen(a) })
}

// names lists those whom the audience may know of.
func (l *lens) names(actors []*combat.Actor) []string {
	return each(slices.DeleteFunc(slices.Clone(actors), func(a *combat.Actor) bool { return l.hides(unseen(a)) }), actorName)
}

// MoveSeat puts someone, or a group, on a tick. For the GM.
func (c *Campaign) MoveSeat(who string, tick int) (told Told[Reseating], err error) {
	actors, b, err := c.seated(who)
	if err != nil {
		return told, err
	}
	for _, a := range actors {
		if err := c.field.Move(b, b.Seat(a.ID), tick); err != nil {
			return told, err
		}
	}
	return c.tellReseating(b, actors), nil
}

// RemoveSeat takes someone, or a group, off the wheel. For the GM.
func (c *Campaign) RemoveSeat(who string) (told Told[Reseating], err error) {
	actors, b, err := c.seated(who)
	if err != nil {
		return told, err
	}
	for _, a := range actors {
		if c.field.Unseat(b, a); a.Guest() {
			c.remove(a)
		}
	}
	return c.tellReseating(b, actors), nil
}

// SceneEnd is a scene that has closed.
type SceneEnd struct {
	Scene int `json:"scene"`
	// Rounds is how many were resolved, and nil if there was no battle.
	Rounds *int `json:"rounds,omitempty"`
	// Dropped counts the posted actions that never happened.
	Dropped int `json:"dropped"`
	// Hurt lists the players' characters who carry wounds out of it.
	Hurt []Seat `json:"hurt"`
	// Apart means that it closed only for those who sat in the battle.
	Apart bool `json:"apart,omitempty"`
	// Unruled are the stunt requests that closed with their rolls.
	Unruled []Request `json:"unruled,omitempty"`
}

// EndScene closes the scene and any battle that the command means; a button may name the battle. A battle away
// from the campaign's first channel closes it only for those who sat there. With needBattle it refuses if
// there is none. For the GM.
func (c *Campaign) EndScene(id BattleID, needBattle bool) (told Told[SceneEnd], err error) {
	b, err := c.battleByID(id)
	if err != nil && needBattle {
		return told, err
	}
	forAll := b == nil || c.isFirstChannel(b.Channel) || !needBattle && c.isFirstChannel(c.caller.Channel)
	end := SceneEnd{Scene: c.Scene(), Apart: !forAll}
	if b != nil && !c.ambush(b) {
		end.Rounds = new(b.Round - 1)
	}
	hurt := c.field.Actors.Where(func(a *combat.Actor) bool {
		return a.InBand() && a.Wounds.Total() > 0 && c.field.LeavesScene(a.ID, b, forAll)
	})
	private := !forAll && (c.ambush(b) || c.privateElsewhere(b))
	c.bindStunts()
	end.Dropped = c.field.EndScene(b, forAll)
	for _, r := range c.requests.Where(func(r *request) bool { return c.field.Actors.Get(r.Actor) == nil }) {
		c.requests.Delete(r.ID)
	}
	end.Unruled = c.closeLapsedStunts()
	c.editRules().Scene++
	return tell(c, private, func(l *lens) SceneEnd {
		end.Hurt = each(hurt, l.standing)
		return end
	}), nil
}

func (c *Campaign) isFirstChannel(channel ChannelID) bool {
	return c.caller.FirstChannel == "" || channel == c.caller.FirstChannel
}

// guestName makes a user's display name fit to be an actor's.
func guestName(typed string) string {
	runes := []rune(strings.TrimSpace(typed))
	if name, err := names.Clean("character", string(runes[:min(len(runes), names.MaxLength-4)])); err == nil {
		return name
	}
	return "Guest"
}
