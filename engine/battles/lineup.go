package battles

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// lineup is who are to be seated, in the order named, and the ticks that some of them were given.
type lineup struct {
	actors []*combat.Actor
	ticks  map[combat.ActorID]int
}

// onTick matches a name with its tick, such as Kara@14. The @ of a mention follows a bracket, and so is not this one.
var onTick = regexp.MustCompile(`^(.*[^<\s])\s*@\s*([^@>]*)$`)

// readLineup reads a list such as "band, Jotun" or "Kara@14, Jotun@12".
func readLineup(c *engine.Campaign, typed string) (l lineup, err error) {
	if !slices.ContainsFunc(names.List(typed), func(item string) bool { return givesTick(c, item) }) {
		found, err := c.FindAll(typed)
		return lineup{actors: c.WithFollowers(typed, found)}, err
	}
	l.ticks = map[combat.ActorID]int{}
	for _, item := range names.List(typed) {
		name, tick, given := item, 0, givesTick(c, item)
		if given {
			if name, tick, err = readTick(item); err != nil {
				return l, err
			}
		}
		found, err := c.FindAll(name)
		if err != nil {
			return l, err
		}
		for _, a := range c.WithFollowers(name, found) {
			// Someone who is named alone keeps that tick, wherever their group or the band is in the list.
			if _, has := l.ticks[a.ID]; given && (!has || len(found) == 1) {
				l.ticks[a.ID] = tick
			}
			l.actors = append(l.actors, a)
		}
	}
	l.actors = lists.Distinct(l.actors)
	return l, nil
}

// givesTick reports an item that ends in a tick, and is not just a name with an @ in it.
func givesTick(c *engine.Campaign, item string) bool {
	if !onTick.MatchString(item) {
		return false
	}
	known := c.Known()
	_, isName := names.Find(item, append(engine.Names(known), engine.UnitNames(known)...))
	return !isName
}

func readTick(item string) (name string, tick int, err error) {
	parts := onTick.FindStringSubmatch(item)
	tick, err = strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(names.Fold(parts[2]), "tick")))
	if err != nil || tick < 0 || tick > combat.MaxTick || strings.HasPrefix(parts[2], "-") {
		return "", 0, refusal.New("%s has no tick after its @. Write a whole number from 0 to %d, as in Kara@14.",
			names.Quote(item), combat.MaxTick)
	}
	return parts[1], tick, nil
}

// seat puts those who were given a tick on it, and has the rest roll Join Battle.
func (l lineup) seat(c *engine.Campaign, b *combat.Battle) error {
	var given, rolling []*combat.Actor
	for _, a := range l.actors {
		if _, has := l.ticks[a.ID]; has {
			given = append(given, a)
		} else {
			rolling = append(rolling, a)
		}
	}
	if len(given) > 0 && len(b.Seats) == 0 && b.Round == 1 {
		b.Resumed, b.Tick = true, slices.Min(lists.Map(given, func(a *combat.Actor) int { return l.ticks[a.ID] }))
	}
	for _, a := range given {
		if err := c.World.SeatAt(b, a, l.ticks[a.ID]); err != nil {
			return err
		}
		welcome(c, b, a)
	}
	if len(rolling) == 0 {
		return nil
	}
	_, err := seatAll(c, b, rolling, "")
	return err
}
