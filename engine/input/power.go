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

// Modes lists what a power's mode may be for someone, the default first.
func Modes(a *combat.Actor, p character.Power) []string {
	d := combat.Playing(p, "")
	if a.Sheet != nil {
		return append(d.ModeNames(), a.Rated().Choices(d.Choose)...)
	}
	if d.Choose == power.AWeapon && a.Block != nil {
		return append([]string{combat.BlockWeaponName}, a.RatedBlock().WeaponNames()...)
	}
	return append(d.ModeNames(), new(character.Sheet).Choices(d.Choose)...)
}

// PowerUse is how a power is to be used, as typed.
type PowerUse struct {
	Target, Mode string
	Amount       int
}

// Use reads how one of someone's powers is to be used. It changes nothing.
func Use(c *engine.Campaign, a *combat.Actor, p character.Power, typed PowerUse) (*combat.Use, error) {
	if err := a.Usable(p); err != nil {
		return nil, err
	}
	mode, err := readMode(a, p, typed.Mode)
	if err != nil {
		return nil, err
	}
	d := combat.Playing(p, mode)
	switch {
	case typed.Amount > combat.MaxAmount:
		return nil, refusal.New("An amount is at most %d.", combat.MaxAmount)
	case typed.Amount > 1 && !d.Scales():
		return nil, refusal.New("%s takes no amount. To spend more on it, use extra-legend:.", p.Name)
	}
	u := &combat.Use{Name: p.Name, Mode: mode, Amount: max(typed.Amount, 1)}
	targets, err := aimedAt(c, a, u, d, typed.Target)
	if err != nil {
		return nil, err
	}
	if d.Attack() != nil {
		// Of a group, an attack passes over those who have fallen.
		targets = lists.Narrow(targets, func(t *combat.Actor) bool { return !t.Down() })
	}
	if d.Attack() != nil && len(targets) > combat.MaxSeats {
		return nil, refusal.New("An attack has at most %d targets.", combat.MaxSeats)
	}
	for _, target := range targets {
		u.Touches = append(u.Touches, combat.Touch{Target: combat.TargetOf(target)})
	}
	return u, nil
}

func readMode(a *combat.Actor, p character.Power, typed string) (string, error) {
	modes, choice := Modes(a, p), combat.Playing(p, "").Choose
	switch {
	case len(modes) == 0 && choice != "":
		return "", refusal.New("%s works on the user's %s, and %s has none.", p.Name, choice, a.Name)
	case len(modes) == 0 && typed != "":
		return "", refusal.New("%s has only one use. Leave out mode:.", p.Name)
	case len(modes) == 0:
		return "", nil
	case typed == "":
		return modes[0], nil
	case choice == power.AnEpic && !strings.HasPrefix(names.Fold(typed), "epic"):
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
	u *combat.Use,
	d *power.Definition,
	typed string,
) (targets []*combat.Actor, err error) {
	self := []*combat.Actor{user}
	switch {
	case d.Target == power.Attacker:
		attacker, err := c.World.Assailant(user, u)
		return []*combat.Actor{attacker}, err
	case d.Target == power.Self && (len(d.Effects) > 0 || typed == ""):
		return self, nil
	case d.Target == power.Ally && typed == "":
		return self, nil
	case typed != "" && d.MostTargets == "1" && len(names.List(typed)) == 1 && !engine.IsBand(typed):
		one, err := c.FindTarget(typed)
		return []*combat.Actor{one}, err
	case typed != "":
		targets, err = c.FindAll(typed)
	case d.Target.NeedsName():
	case user.Owner == "":
		targets = self // The band is not an NPC's side.
	default:
		targets, err = c.FindAll(engine.Band)
	}
	if d.Target == power.Others {
		targets = slices.DeleteFunc(targets, func(t *combat.Actor) bool { return t == user })
	}
	return targets, err
}
