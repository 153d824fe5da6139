package input

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Modes lists what a power's mode may be for a character, the default first.
func Modes(a *combat.Actor, p character.Power) []string {
	d := combat.Playing(p, "")
	return append(d.ModeNames(), a.Sheet.Choices(d.Choose)...)
}

// Use reads how one of a character's powers is to be used.
func Use(c *engine.Campaign, a *combat.Actor, p character.Power, target, mode string, amount int) (*combat.Use, error) {
	if err := a.Sheet.Usable(p); err != nil {
		return nil, err
	}
	u := &combat.Use{Name: p.Name, Amount: max(amount, 1)}
	var err error
	if u.Mode, err = readMode(a, p, mode); err != nil {
		return nil, err
	}
	d := combat.Playing(p, u.Mode)
	switch {
	case amount > combat.MaxAmount:
		return nil, refusal.New("An amount is at most %d.", combat.MaxAmount)
	case amount > 1 && !d.Scales():
		return nil, refusal.New("%s takes no amount. To spend more on it, use extra-legend:.", p.Name)
	}
	targets, err := aimedAt(c, a, d, target)
	if p.Modifier != (character.Modifier{}) {
		targets = []*combat.Actor{a} // a modifier is always its user's
	}
	u.Touches = lists.Map(
		targets,
		func(t *combat.Actor) combat.Touch { return combat.Touch{Target: combat.TargetOf(t)} },
	)
	return u, err
}

func readMode(a *combat.Actor, p character.Power, typed string) (string, error) {
	modes := Modes(a, p)
	switch {
	case len(modes) == 0 && typed != "":
		return "", refusal.New("%s has only one use. Leave out mode:.", p.Name)
	case len(modes) == 0:
		return "", nil
	case typed == "":
		return modes[0], nil
	case combat.Playing(p, "").Choose == power.AnEpic && !strings.HasPrefix(names.Fold(typed), "epic"):
		typed = "Epic " + typed
	}
	i, err := names.Pick("mode", typed, modes)
	if err != nil {
		return "", err
	}
	return modes[i], nil
}

func aimedAt(
	c *engine.Campaign,
	user *combat.Actor,
	d *power.Definition,
	typed string,
) (targets []*combat.Actor, err error) {
	self := []*combat.Actor{user}
	switch {
	case d.Target == power.Self && (d.Automated() || typed == ""), d.Target == power.Ally && typed == "":
		return self, nil
	case typed != "" && d.MostTargets == "1" && len(names.List(typed)) == 1 && names.Fold(typed) != engine.Band:
		one, err := c.FindTarget(typed)
		return []*combat.Actor{one}, err
	case typed != "":
		targets, err = c.FindAll(typed)
	case d.Target.NeedsName():
	case user.Owner == "":
		targets = self // the band is not an NPC's side
	default:
		targets, err = c.WholeBand()
	}
	if d.Target == power.Others {
		targets = slices.DeleteFunc(targets, func(t *combat.Actor) bool { return t == user })
	}
	return targets, err
}
