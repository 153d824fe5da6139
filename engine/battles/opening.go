package battles

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// BattleOrder opens a battle with its combatants seated.
type BattleOrder struct {
	// With lists who roll Join Battle, in that order. One written as Kara@14 takes that tick instead.
	With string
	// Surprised lists those of them who are caught unawares.
	Surprised string
	Field
}

// Opening is a battle, with the Join Battle rolls that are still open in it.
type Opening struct {
	Battle result.Battle `json:"battle"`
	Rolls  []result.Roll `json:"rolls"`
}

// OpenBattle is StartBattle that also seats those named. If this channel has a battle, they join it. For the GM.
func OpenBattle(c *engine.Campaign, o BattleOrder) (told result.Told[Opening], err error) {
	newcomers, err := readLineup(c, o.With)
	if err != nil {
		return told, err
	}
	b := c.BattleHere()
	if b == nil {
		if b, err = openBattle(c); err != nil {
			return told, err
		}
	}
	if err := o.describe(b); err != nil {
		return told, err
	}
	if err := surprise(c, newcomers.actors, o.Surprised); err != nil {
		return told, err
	}
	if err := newcomers.seat(c, b); err != nil {
		return told, err
	}
	return result.Tell(c, c.Ambush(b), func(au *result.Audience) Opening { return opening(au, b) }), nil
}

// OpeningOf gives a battle's open Join Battle rolls as everyone may see them, and false if the battle is over.
func OpeningOf(c *engine.Campaign, id combat.BattleID) (Opening, bool) {
	b := c.World.Battles.Get(id)
	if b == nil {
		return Opening{}, false
	}
	return opening(&result.Audience{Campaign: c}, b), true
}

func opening(au *result.Audience, b *combat.Battle) Opening {
	var open result.Played
	for _, seat := range au.World.Wheel(b) {
		if roll := au.World.Joins.Get(seat.Roll); roll != nil {
			open.Rolled = append(open.Rolled, au.World.PeekRoll(roll))
		}
	}
	return Opening{Battle: au.Wheel(b), Rolls: au.Outcome(open).Rolls}
}

// absentees are those of the band who have no seat in any battle.
func absentees(c *engine.Campaign) []*combat.Actor {
	return slices.DeleteFunc(c.TheBand(), func(a *combat.Actor) bool {
		seated, _ := c.World.SeatOf(a.ID)
		return seated != nil
	})
}

// JoinChoices says what any of the players may still do about a round's Join Battle.
type JoinChoices struct{ Join, Reroll, Deed bool }

// JoinChoicesIn reports false once that round is over.
func JoinChoicesIn(c *engine.Campaign, id combat.BattleID, round int) (choices JoinChoices, open bool) {
	b := c.World.Battles.Get(id)
	if b == nil || b.Round != round {
		return choices, false
	}
	au := &result.Audience{Campaign: c}
	for _, seat := range b.Seats {
		if c.World.Outlines.Get(seat.Actor).Owner == "" || choices.Reroll && choices.Deed {
			continue
		}
		if joined := c.World.Joins.Get(seat.Roll); joined != nil && !au.Hides(au.HiddenRoller(joined.Roller)) {
			r := au.Roll(c.World.PeekRoll(joined))
			choices.Reroll = choices.Reroll || r.Player && !r.Rerolled && r.Dice > 0 && r.Means.Reroll
			choices.Deed = choices.Deed || r.Player && !r.Deed && r.Means.Deed
		}
	}
	choices.Join = len(absentees(c)) > 0
	return choices, true
}

// OwnJoin is the caller's open Join Battle roll in a battle: one that has not been rerolled, if they have several.
func OwnJoin(c *engine.Campaign, id combat.BattleID) (combat.RollID, error) {
	isOwn := func(r *combat.Roll) bool { return r.Battle == id && c.Owns(c.World.Actors.Get(r.Actor)) }
	own := c.World.Joins.Where(isOwn)
	if len(own) == 0 {
		return 0, refusal.New("You have no Join Battle roll open here. For an NPC's, type /legend-reroll as:.")
	}
	fresh := slices.IndexFunc(own, func(r *combat.Roll) bool { return !r.PoolRoll.Roll.Rerolled })
	return own[max(fresh, 0)].ID, nil
}

// JoinBattle is Join for a battle that a button names.
func JoinBattle(
	c *engine.Campaign,
	id combat.BattleID,
	o engine.JoinOrder,
) (told result.Told[result.Outcome], err error) {
	b, err := c.BattleByID(id)
	if err != nil {
		return told, err
	}
	return join(c, b, o)
}

// surprise leaves those named at DV 0 until their first turn, unless a power keeps them alert.
func surprise(c *engine.Campaign, seated []*combat.Actor, who string) error {
	if who == "" {
		return nil
	}
	surprised, err := c.FindAll(who)
	if err != nil {
		return err
	}
	for _, a := range c.WithFollowers(who, surprised) {
		if !slices.Contains(seated, a) {
			return refusal.New("%s is not among those in with:, and so cannot be surprised.", a.Name)
		}
		if a.Prevents(string(combat.Surprised)) == "" {
			c.World.Inflict(a, combat.Surprised)
		}
	}
	return nil
}
