package input

import (
	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// Maneuver reads the name of a manoeuvre that the caller may use.
func Maneuver(c *engine.Campaign, typed string) (combat.Maneuver, error) {
	maneuver, known := combat.Maneuver(typed).Rule()
	switch {
	case !known:
		return "", names.Unknown(
			"manoeuvre",
			typed,
			lists.Map(combat.ManeuverRules, func(m combat.ManeuverRule) string { return string(m.Name) }),
		)
	case maneuver.Unstoppable && !c.IsReferee():
		return "", refusal.New("Only the GM can make an attack unstoppable.")
	}
	return combat.Maneuver(typed), nil
}

// Target finds who is aimed at. With a typed DV, a name that is nothing like any known one is only a label.
func Target(c *engine.Campaign, typed string, labelled bool) (combat.Target, error) {
	if typed == "" {
		return combat.Target{}, nil
	}
	a, err := c.FindTarget(typed)
	if err == nil {
		return combat.TargetOf(a), nil
	}
	if _, alike := names.Nearest(typed, engine.Names(c.Known())); alike || !labelled || engine.IsMention(typed) {
		return combat.Target{}, err
	}
	name, err := names.Clean("target", typed)
	return combat.Target{Name: name}, err
}

// Against finds the mental defence that a roll must beat. It is nil with no target.
func Against(c *engine.Campaign, from *combat.Actor, target, virtues string) (*combat.Against, error) {
	if target == "" && virtues != "" {
		return nil, refusal.New("Opposing Virtues belong to a target. " +
			"Add target:, or channel one of your own with virtue:.")
	}
	if target == "" {
		return nil, nil
	}
	a, err := c.FindTarget(target)
	if err != nil {
		return nil, err
	}
	if virtues != "" && engine.RatingsHidden(a) && !c.IsGM() {
		return nil, refusal.New(
			"Only the GM knows the Virtues of %s. Leave them out; the GM can /amend the roll's difficulty.",
			a.Name,
		)
	}
	mdv, err := MentalDefence(a, from, virtues)
	return &combat.Against{Target: combat.TargetOf(a), MDV: mdv}, err
}

// MentalDefence is an actor's MDV against one compulsion from someone, who may be nil, with
// the best of the Virtues typed.
func MentalDefence(a, from *combat.Actor, virtues string) (character.Sum, error) {
	if a.Guest() || a.Sheet == nil && virtues != "" {
		return nil, engine.NeedSheet(a)
	}
	var opposing []character.Virtue
	for _, typed := range names.List(virtues) {
		virtue, err := a.Sheet.Virtue(typed)
		if err != nil {
			return nil, err
		}
		opposing = append(opposing, virtue)
	}
	return a.MeetCompulsion(from, opposing), nil
}
