package battles

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// guestName makes a user's display name fit to be an actor's.
func guestName(typed string) string {
	runes := []rune(strings.TrimSpace(typed))
	if name, err := names.Clean("character", string(runes[:min(len(runes), names.MaxLength-4)])); err == nil {
		return name
	}
	return "Guest"
}

// Fork is a question for someone who would join a battle from a channel that has none.
type Fork struct {
	ID      engine.RequestID `json:"-"`
	Battles []result.Battle  `json:"battles"`
}

// Join rolls Join Battle and seats the roller, starting a battle here if there is none anywhere.
// If there is one elsewhere, nothing is rolled: the Fork must be answered through ChooseBattle.
func Join(c *engine.Campaign, o engine.JoinOrder) (told result.Told[result.Outcome], fork *Fork, err error) {
	b, elsewhere := c.AnyBattleHere(), c.KnownBattles()
	if b != nil || len(elsewhere) == 0 {
		told, err = join(c, b, o)
		return told, nil, err
	}
	actors, err := c.ActingAll(o.As)
	if err != nil {
		return told, nil, err
	}
	if a := unseated(c, actors)[0]; a != nil {
		if seated, _ := c.World.SeatOf(a.ID); seated != nil {
			told, err = join(c, seated, o) // which says that they are already seated
			return told, nil, err
		}
	}
	id := c.KeepQuestion(&engine.Question{Join: &o})
	return told, &Fork{id, lists.Map(elsewhere, (&result.Audience{Campaign: c, GM: c.IsGM()}).Wheel)}, nil
}

// ChooseBattle answers a Fork: it joins that battle, or with 0 starts another here.
func ChooseBattle(
	c *engine.Campaign,
	fork engine.RequestID,
	id combat.BattleID,
) (told result.Told[result.Outcome], err error) {
	p := c.TakeQuestion(fork)
	if p == nil || p.Join == nil {
		return told, refusal.New("That question has been answered already. To join, type /joinbattle.")
	}
	b := c.AnyBattleHere()
	if id != 0 {
		if b, err = c.BattleByID(id); err != nil {
			return told, err
		}
	}
	return join(c, b, *p.Join)
}

func unseated(c *engine.Campaign, actors []*combat.Actor) []*combat.Actor {
	if len(actors) == 1 {
		return actors
	}
	return lists.Narrow(actors, func(a *combat.Actor) bool { b, _ := c.World.SeatOf(a.ID); return b == nil })
}

func join(c *engine.Campaign, b *combat.Battle, o engine.JoinOrder) (told result.Told[result.Outcome], err error) {
	if b == nil {
		if b, err = openBattle(c); err != nil {
			return told, err
		}
	}
	actors, err := joiners(c, o)
	if err != nil {
		return told, err
	}
	p, err := seatAll(c, b, actors, o.Pool)
	if err != nil {
		return told, err
	}
	return result.TellOutcome(c, p), nil
}

// seatAll rolls Join Battle for each of those who have no seat yet, with their own pools unless one is typed.
func seatAll(c *engine.Campaign, b *combat.Battle, actors []*combat.Actor, pool string) (p result.Played, err error) {
	for _, a := range unseated(c, actors) {
		roll := &combat.Roll{Roller: c.Roller(a)}
		if err := input.Given(&roll.PoolRoll, pool, func(typed string) (combat.PoolRoll, error) {
			return input.ReadRoll(c, a, typed, input.Labelled("typed"))
		}); err != nil {
			return p, err
		}
		rolled, err := c.World.Join(b, roll, pool != "")
		if err != nil {
			return p, err
		}
		p.Rolled = append(p.Rolled, rolled)
		welcome(c, b, a)
	}
	if len(p.Rolled) == 1 {
		p.Spender = c.World.Actors.Get(p.Rolled[0].Roll.Actor)
	}
	return p, nil
}

// welcome does what follows from someone taking a seat.
func welcome(c *engine.Campaign, b *combat.Battle, a *combat.Actor) {
	c.Introduce(a)
	if k := c.Clocks.Get(b.ID); k != nil && a.Owner != "" {
		k.Called = false // There is a new last player to wait for.
	}
}

// joiners is who joins. A user with no sheet, or with no campaign any new name, gets a seat as a guest.
func joiners(c *engine.Campaign, o engine.JoinOrder) ([]*combat.Actor, error) {
	_, exists := names.Find(o.As, engine.Names(c.Known()))
	named := o.As != "" && !exists && !c.Started() && !engine.IsMention(o.As)
	if !named {
		actors, err := c.ActingAll(o.As)
		if err != nil {
			return nil, err
		}
		if actors[0] != nil {
			return c.WithFollowers(o.As, actors), nil
		}
	}
	switch {
	case o.Pool == "" && c.IsGM():
		return nil, refusal.New("Say who joins: /joinbattle as: an enemy, a group, " +
			"or band for every player's character.")
	case o.Pool == "":
		return nil, refusal.New("With no sheet, type your Wits + Awareness: /joinbattle pool:5. " +
			"Or make a sheet with /character create.")
	}
	typed := o.As
	if !named {
		typed = freeName(c, guestName(c.Caller.Name))
	}
	name, err := c.ClaimName(typed, nil)
	if err != nil {
		return nil, err
	}
	guest := &combat.Actor{Name: name, Owner: c.Caller.User, Visibility: combat.Open}
	return []*combat.Actor{guest}, c.Enrol(guest)
}

// freeName numbers a name until nobody whom the caller knows has it.
func freeName(c *engine.Campaign, name string) string {
	others := c.Known()
	taken := slices.Concat(engine.Names(others), engine.UnitNames(others), []string{engine.Band})
	free := name
	for n := 2; ; n++ {
		if _, clash := names.Find(free, taken); !clash {
			return free
		}
		free = fmt.Sprintf("%s %d", name, n)
	}
}
