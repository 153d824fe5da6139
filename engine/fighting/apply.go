package fighting

import (
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// ApplyOrder names attacks that were made outside a battle: Count of them, from the First.
type ApplyOrder struct {
	First combat.RollID
	Count int
	// CloseStunts goes ahead even though a stunt on one of them still awaits a ruling.
	CloseStunts bool
}

func (o ApplyOrder) covers(id combat.RollID) bool {
	return id >= o.First && id < o.First+combat.RollID(o.Count)
}

// Apply makes pending attacks from outside a battle happen. It is for the GM.
// It returns Unready if that would close a stunt request that awaits a ruling.
func Apply(c *engine.Campaign, o ApplyOrder) (result.Told[result.Outcome], error) {
	asked := c.StuntsOn(func(id combat.RollID) bool { return o.covers(id) && c.World.Actions.Get(id) != nil })
	if len(asked) > 0 && !o.CloseStunts {
		warning := refusal.Error(result.UnruledWarning(asked))
		return result.Told[result.Outcome]{}, result.Unready{Refusal: warning, Unruled: asked[0].ID}
	}
	c.BindStunts()
	var p result.Played
	for _, action := range c.World.Actions.Where(func(a *combat.Action) bool {
		return a.Battle == 0 && o.covers(a.ID)
	}) {
		p.Results = append(p.Results, c.World.Apply(action).WithAnswers()...)
	}
	if len(p.Results) == 0 {
		return result.Told[result.Outcome]{}, refusal.New("That attack has already been applied or withdrawn, " +
			"or its scene has ended.")
	}
	c.GoOnCall()
	p.Unruled = c.CloseLapsedStunts()
	return result.TellOutcome(c, p), nil
}

// Choose makes an attacker's choice on a pending attack, as it stood at a revision.
func Choose(
	c *engine.Campaign,
	id combat.RollID,
	revision int,
	choice combat.Choice,
) (result.Told[result.Outcome], error) {
	action := c.World.Actions.Get(id)
	if action == nil || action.Attack == nil || choice.Strike < 0 || choice.Strike >= len(action.Strikes) {
		return result.Told[result.Outcome]{}, engine.Closed(id)
	}
	if err := c.NeedRoller(action.Roller, id, false); err != nil {
		return result.Told[result.Outcome]{}, err
	}
	if action.Revision != revision {
		return result.Told[result.Outcome]{}, refusal.New("That choice has been made already. " +
			"To change it, use the buttons on the newest message for this attack.")
	}
	worked, err := c.World.Choose(action, choice)
	if err != nil {
		return result.Told[result.Outcome]{}, err
	}
	played := result.Played{Results: []*combat.ActionResult{worked}, Spender: c.World.Actors.Get(action.Actor)}
	return result.TellOutcome(c, played), nil
}
