package fighting

import (
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/result"
	"scionbot/engine/internal/state"
)

// Apply makes pending attacks from outside a battle happen: count of them, from the first.
// It returns Unready if that would close a stunt request that awaits a ruling. For the GM.
func Apply(c *state.Campaign, first combat.RollID, count int) (result.Told[result.Outcome], error) {
	asked := c.StuntsOn(func(id combat.RollID) bool {
		return id >= first && id < first+combat.RollID(count) && c.World.Actions.Get(id) != nil
	})
	if len(asked) > 0 {
		return result.Told[result.Outcome]{}, result.Unready{Refusal: refusal.Error(result.UnruledWarning(asked)), Unruled: asked[0].ID}
	}
	return ApplyAnyway(c, first, count)
}

// ApplyAnyway is Apply that closes such requests. For the GM.
func ApplyAnyway(c *state.Campaign, first combat.RollID, count int) (result.Told[result.Outcome], error) {
	c.BindStunts()
	var p result.Played
	for _, action := range c.World.Actions.Where(func(a *combat.Action) bool {
		return a.Battle == 0 && a.ID >= first && a.ID < first+combat.RollID(count)
	}) {
		p.Results = append(p.Results, c.World.Apply(action))
	}
	if len(p.Results) == 0 {
		return result.Told[result.Outcome]{}, refusal.New("That attack has already been applied or withdrawn, or its scene has ended.")
	}
	c.TakeCall()
	p.Unruled = c.CloseLapsedStunts()
	return result.TellOutcome(c, p), nil
}

// Choose makes an attacker's choice on a pending attack, as it stood at a revision.
func Choose(c *state.Campaign, id combat.RollID, revision int, choice combat.Choice) (result.Told[result.Outcome], error) {
	action := c.World.Actions.Get(id)
	if action == nil || action.Attack == nil || choice.Strike < 0 || choice.Strike >= len(action.Strikes) {
		return result.Told[result.Outcome]{}, state.Closed(id)
	}
	if err := c.NeedRoller(action.Roller, id, false); err != nil {
		return result.Told[result.Outcome]{}, err
	}
	if action.Revision != revision {
		return result.Told[result.Outcome]{}, refusal.New(
			"That choice has been made already. To change it, use the buttons on the newest message for this attack.",
		)
	}
	worked, err := c.World.Choose(action, choice)
	if err != nil {
		return result.Told[result.Outcome]{}, err
	}
	return result.TellOutcome(c, result.Played{Results: []*combat.ActionResult{worked}, Spender: c.World.Actors.Get(action.Actor)}), nil
}
