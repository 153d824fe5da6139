package engine

import (
	"slices"
	"strings"
	"time"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/refusal"
)

// ResolveOrder asks for the open round to be resolved.
type ResolveOrder struct {
	// Battle and Round are set by a button, which then acts only on that round.
	Battle BattleID
	Round  int
	// Issued is when the GM asked. A round that opened later is not the one they meant.
	Issued time.Time
	Force  bool
}

// Report is a resolved round, and the wheel that it leaves.
type Report struct {
	Round int        `json:"round"`
	Turns []Happened `json:"turns"`
	// Strikes are those of all the Turns, in the order applied.
	Strikes  []Strike  `json:"strikes"`
	Assaults []Assault `json:"assaults,omitempty"`
	Battle   Battle    `json:"battle"`
}

// Happened is one turn of a round, or some effects running out.
type Happened struct {
	Tick int    `json:"tick"`
	Who  string `json:"who"`
	// Action is nil for a turn spent waiting.
	Action   *Action  `json:"action,omitempty"`
	ByOrders bool     `json:"by_orders,omitempty"`
	Ended    []string `json:"ended,omitempty"`
}

// Unready is a refusal to resolve a round in which some have not posted.
type Unready struct {
	Refusal
	Battle BattleID
	Round  int
}

// Unwrap gives the Refusal.
func (u Unready) Unwrap() error { return u.Refusal }

// Resolve plays the open round in wheel order. Unless forced, it returns Unready while anyone is awaited. For the GM.
func (c *Campaign) Resolve(o ResolveOrder) (told Told[Report], err error) {
	b, err := c.battleByID(o.Battle)
	if err != nil {
		return told, err
	}
	// Discord stamps a request to the millisecond.
	if k := c.clockOf(b); o.Round != 0 && o.Round != b.Round || b.Round > 1 && o.Issued.Before(k.Since.Truncate(time.Millisecond)) {
		return told, refusal.New("That round has been resolved already, and round %d is open. Nothing more was done.", b.Round)
	}
	if !slices.ContainsFunc(b.Seats, func(s *combat.Seat) bool { return !c.field.Actors.Get(s.Actor).Down() }) {
		return told, refusal.New("Nobody is standing on the wheel. Seat someone with /joinbattle, or close the fight with /battle end.")
	}
	if awaited := c.field.Awaited(b); len(awaited) > 0 && !o.Force {
		return told, Unready{Refusal("Still waiting for " + strings.Join(each(awaited, actorName), ", ") +
			". To go on without them, use /round resolve force:true."), b.ID, b.Round}
	}
	return c.resolve(b), nil
}

func (c *Campaign) resolve(b *combat.Battle) Told[Report] {
	round := c.field.Resolve(b)
	return tell(c, c.ambush(b), func(l *lens) Report {
		report := Report{Round: round.Number, Turns: []Happened{}, Strikes: []Strike{}, Battle: l.wheel(b)}
		for _, turn := range round.Turns {
			if l.hides(unseen(turn.Actor) || turn.Ended != nil && veiled(turn.Actor)) {
				continue
			}
			happened := Happened{Tick: turn.Tick, Who: turn.Actor.Name, ByOrders: turn.ByOrders, Ended: turn.Ended}
			if turn.Worked != nil {
				happened.Action = new(l.action(turn.Worked))
				report.Strikes = append(report.Strikes, happened.Action.Strikes...)
			}
			report.Turns = append(report.Turns, happened)
		}
		for _, p := range round.Assaults {
			if !l.hides(unseen(p.Leader)) {
				report.Assaults = append(report.Assaults, Assault{l.name(p.Against), p.Tick, p.Drop, p.Leader.Name, l.names(p.Members), l.names(p.Left)})
			}
		}
		return report
	})
}
