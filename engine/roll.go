package engine

import (
	"slices"
	"strings"

	"scionbot/engine/dice"
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// RollOrder asks for a plain roll.
type RollOrder struct {
	As, Pool, Note string
	Boost
	// Difficulty is 0 when none is given. With a Target it adds to the MDV.
	Difficulty int
	// Target names someone whose MDV the roll must beat, and Virtues those of theirs that oppose.
	Target, Virtues string
	Secret          bool
}

// Roll makes a plain roll, one for each member if the GM rolls as a group.
func (c *Campaign) Roll(o RollOrder) (told Told[Outcome], err error) {
	actors, err := c.actingAll(o.As)
	if err != nil {
		return told, err
	}
	pool, err := c.parse(o.Pool)
	if err != nil {
		return told, err
	}
	draft := combat.Roll{Difficulty: o.Difficulty, Secret: o.Secret}
	if draft.Note, err = prose("note", strings.TrimSpace(pool.Comment+"\n"+o.Note), MaxNote); err != nil {
		return told, err
	}
	if draft.Against, err = c.against(o.Target, o.Virtues); err != nil {
		return told, err
	}
	if pool.Plain != nil {
		return c.rollOrdinary(actors, pool.Plain, draft, o.Boost)
	}
	var p play
	for _, a := range actors {
		rolled, err := c.rollAs(a, pool, draft, o.Boost)
		if err != nil {
			return told, err
		}
		p.rolled = append(p.rolled, rolled)
	}
	if len(actors) == 1 {
		p.spender, p.spent = actors[0], o.Willpower
	}
	return c.report(p), nil
}

func (c *Campaign) rollAs(a *combat.Actor, pool dice.Pool, roll combat.Roll, b Boost) (rolled combat.Rolled, err error) {
	roll.Roller = c.roller(a)
	c.seal(&roll)
	if !roll.Secret {
		c.introduce(a)
	}
	if roll.Check, err = c.checkOf(a, pool, labelled("typed")); err != nil {
		return rolled, err
	}
	boost, err := c.boost(a, b)
	if err != nil {
		return rolled, err
	}
	return c.field.Roll(&roll, boost)
}

// seal keeps the verdict of a player's secret roll for the GM, if it would give away a masked MDV.
func (c *Campaign) seal(r *combat.Roll) {
	r.Sealed = r.Secret && r.Against != nil && masked(c.field.Actors.Get(r.Against.Target.Actor)) && !slices.Contains(c.GMs(), r.User)
}

func (c *Campaign) rollOrdinary(actors []*combat.Actor, plain *dice.Plain, roll combat.Roll, b Boost) (Told[Outcome], error) {
	if b != (Boost{}) || roll.Against != nil || len(actors) > 1 {
		return Told[Outcome]{}, refusal.New("Ordinary dice are only summed: they take no specialty, Willpower, Virtue, Deed, target or group.")
	}
	roll.ID, roll.Roller, roll.Ordinary = RollID(c.field.NextID()), c.roller(actors[0]), true
	c.field.Record(&roll)
	if !roll.Secret {
		c.introduce(actors[0])
	}
	faces, total := plain.Roll(c.field.Dice)
	result := Roll{
		ID: roll.ID, Who: roll.Name, Tally: Tally{Thrown: &Thrown{Dice: len(faces), Faces: faces}, Successes: total},
		Passed: total >= roll.Needs(), Difficulty: roll.Difficulty, Note: roll.Note, Ordinary: plain.String(), Author: roll.User,
	}
	return Told[Outcome]{Result: Outcome{Roll: &result, Rolls: []Roll{result}}, Private: roll.Secret || unseen(actors[0])}, nil
}

func (c *Campaign) against(target, virtues string) (*combat.Against, error) {
	if target == "" && virtues != "" {
		return nil, refusal.New("Opposing Virtues belong to a target. Add target:, or channel one of your own with virtue:.")
	}
	if target == "" {
		return nil, nil
	}
	a, err := c.findTarget(target)
	if err != nil {
		return nil, err
	}
	if virtues != "" && veiled(a) && !c.IsGM() {
		return nil, refusal.New("Only the GM knows the Virtues of %s. Leave them out; the GM can /amend the roll's difficulty.", a.Name)
	}
	mdv, err := mentalDefence(a, virtues)
	return &combat.Against{Target: combat.TargetOf(a), MDV: mdv}, err
}

func mentalDefence(a *combat.Actor, virtues string) (Sum, error) {
	if a.Guest() || a.Sheet == nil && virtues != "" {
		return nil, needSheet(a)
	}
	var opposing []character.Virtue
	for _, typed := range names.List(virtues) {
		virtue, err := a.Sheet.Virtue(typed)
		if err != nil {
			return nil, err
		}
		opposing = append(opposing, virtue)
	}
	return a.MDV(opposing), nil
}

// Resistance is a mental defence, worked out for one use.
type Resistance struct {
	Who  string `json:"who"`
	MDV  int    `json:"mdv"`
	From Sum    `json:"from"`
	Deed bool   `json:"deed"`
	// Against is the open roll that it now stands against, if there is one.
	Against Outcome `json:"against,omitzero"`
	Purse   *Purse  `json:"purse,omitempty"`
}

// Resist gives MDV with the best of the opposing Virtues, and a Deed if asked. If that
// is higher than the MDV which the newest open roll against the character met, it takes its place.
func (c *Campaign) Resist(as, virtues string, deed bool) (told Told[Resistance], err error) {
	a, err := c.someone(as)
	if err != nil {
		return told, err
	}
	mdv, err := mentalDefence(a, virtues)
	if err != nil {
		return told, err
	}
	if deed {
		successes, err := new(combat.Tab).Deed(a, 0)
		if err != nil {
			return told, err
		}
		mdv = mdv.Plus("Deed", successes)
	}
	p := c.raiseMDV(a, mdv)
	return tell(c, veiled(a), func(l *lens) Resistance {
		return Resistance{a.Name, mdv.Total(), mdv, deed, l.outcome(p), l.purse(a)}
	}), nil
}

// raiseMDV sets a mental defence against the newest open roll on an actor, if it is higher than the one that it met.
func (c *Campaign) raiseMDV(a *combat.Actor, mdv Sum) (p play) {
	roll := c.field.Rolls.Newest(func(r *combat.Roll) bool {
		return r.Against != nil && r.Against.Target.Actor == a.ID && !r.Secret && !c.hiddenRoller(r.Roller)
	})
	action := c.field.Actions.Newest(func(posted *combat.Action) bool {
		return posted.MeetsMDV() && posted.Target.Actor == a.ID && !c.hiddenRoller(posted.Roller)
	})
	switch {
	case action != nil && (roll == nil || action.ID > roll.ID):
		if mdv.Total() > action.MDV.Total() {
			action.MDV = mdv
			p.worked = []*combat.Worked{c.field.Work(action)}
		}
	case roll != nil && mdv.Total() > roll.Against.MDV.Total():
		roll.Against.MDV = mdv
		p.rolled = []combat.Rolled{c.field.Reread(roll)}
	}
	return p
}
