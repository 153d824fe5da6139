package engine

import (
	"fmt"
	"slices"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// JoinOrder asks for a Join Battle roll.
type JoinOrder struct {
	As   string `json:"as,omitempty"`
	Pool string `json:"pool,omitempty"`
}

// Fork is a question for someone who would join a battle from a channel that has none.
type Fork struct {
	ID      RequestID `json:"-"`
	Battles []Battle  `json:"battles"`
}

// Join rolls Join Battle and seats the roller, starting a battle here if there is none anywhere.
// If there is one elsewhere, nothing is rolled: the Fork must be answered through ChooseBattle.
func (c *Campaign) Join(o JoinOrder) (told Told[Outcome], fork *Fork, err error) {
	b, elsewhere := c.anyBattleHere(), c.knownBattles()
	if b != nil || len(elsewhere) == 0 {
		told, err = c.join(b, o)
		return told, nil, err
	}
	actors, err := c.actingAll(o.As)
	if err != nil {
		return told, nil, err
	}
	if a := c.unseated(actors)[0]; a != nil {
		if seated, _ := c.field.SeatOf(a.ID); seated != nil {
			told, err = c.join(seated, o) // which says that they are already seated
			return told, nil, err
		}
	}
	id := c.keepPending(&pending{Join: &o})
	return told, &Fork{id, each(elsewhere, (&lens{Campaign: c, gm: c.IsGM()}).wheel)}, nil
}

// ChooseBattle answers a Fork: it joins that battle, or with 0 starts another here.
func (c *Campaign) ChooseBattle(fork RequestID, id BattleID) (told Told[Outcome], err error) {
	p := c.takePending(fork)
	if p == nil || p.Join == nil {
		return told, refusal.New("That question has been answered already. To join, type /joinbattle.")
	}
	b := c.anyBattleHere()
	if id != 0 {
		if b, err = c.battleByID(id); err != nil {
			return told, err
		}
	}
	return c.join(b, *p.Join)
}

func (c *Campaign) unseated(actors []*combat.Actor) []*combat.Actor {
	if len(actors) == 1 {
		return actors
	}
	return narrow(actors, func(a *combat.Actor) bool { b, _ := c.field.SeatOf(a.ID); return b == nil })
}

func (c *Campaign) join(b *combat.Battle, o JoinOrder) (told Told[Outcome], err error) {
	if b == nil {
		if b, err = c.openBattle(); err != nil {
			return told, err
		}
	}
	actors, err := c.joiners(o)
	if err != nil {
		return told, err
	}
	var p play
	for _, a := range c.unseated(actors) {
		roll := &combat.Roll{Roller: c.roller(a)}
		if err := given(&roll.Check, o.Pool, func(typed string) (combat.Check, error) { return c.check(a, typed, labelled("typed")) }); err != nil {
			return told, err
		}
		rolled, err := c.field.Join(b, roll, o.Pool != "")
		if err != nil {
			return told, err
		}
		p.rolled = append(p.rolled, rolled)
		c.introduce(a)
		if k := c.clocks.Get(b.ID); k != nil && a.Owner != "" {
			k.Called = false // there is a new last player to wait for
		}
	}
	if len(p.rolled) == 1 {
		p.spender = c.field.Actors.Get(p.rolled[0].Roll.Actor)
	}
	return c.report(p), nil
}

// joiners is who joins. A user with no sheet, or with no campaign any new name, gets a seat as a guest.
func (c *Campaign) joiners(o JoinOrder) ([]*combat.Actor, error) {
	_, exists := names.Find(o.As, each(c.known(), actorName))
	named := o.As != "" && !exists && !c.Started() && !isMention(o.As)
	if !named {
		if actors, err := c.actingAll(o.As); err != nil || actors[0] != nil {
			return actors, err
		}
	}
	switch {
	case o.Pool == "" && c.IsGM():
		return nil, refusal.New("Say who joins: /joinbattle as: an enemy, a group, or band for every player's character.")
	case o.Pool == "":
		return nil, refusal.New("With no sheet, type your Wits + Awareness: /joinbattle pool:5. Or make a sheet with /character create.")
	}
	typed := o.As
	if !named {
		typed = c.freeName(guestName(c.caller.Name))
	}
	name, err := c.claimName(typed, nil)
	if err != nil {
		return nil, err
	}
	guest := &combat.Actor{Name: name, Owner: c.caller.User, Visibility: combat.Open}
	return []*combat.Actor{guest}, c.enrol(guest)
}

// freeName numbers a name until nobody whom the caller knows has it.
func (c *Campaign) freeName(name string) string {
	others := c.findable(name)
	taken := slices.Concat(each(others, actorName), unitNames(others), []string{band})
	free := name
	for n := 2; ; n++ {
		if _, clash := names.Find(free, taken); !clash {
			return free
		}
		free = fmt.Sprintf("%s %d", name, n)
	}
}
