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
	// Issued is when the GM asked, by the front end's clock. It is only ever set against another such time.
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
	// Unruled are the stunt requests that closed with the round.
	Unruled []Request `json:"unruled,omitempty"`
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

// Unready is a refusal to go on while some have not posted, or a stunt awaits a ruling.
type Unready struct {
	Refusal
	Battle BattleID
	Round  int
	// Awaited means that some have not posted.
	Awaited bool
	// Unruled is the first stunt request that going on would close, or 0.
	Unruled RequestID
}

// Unwrap gives the Refusal.
func (u Unready) Unwrap() error { return u.Refusal }

// Resolve plays the open round in wheel order. Unless forced, it returns Unready while anyone is awaited or a stunt unruled. For the GM.
func (c *Campaign) Resolve(o ResolveOrder) (told Told[Report], err error) {
	b, err := c.battleByID(o.Battle)
	if err != nil {
		return told, err
	}
	if o.Round != 0 && o.Round != b.Round || c.meantRoundBefore(b, o.Issued) {
		return told, refusal.New("That round has been resolved already, and round %d is open. Nothing more was done.", b.Round)
	}
	if !slices.ContainsFunc(b.Seats, func(s *combat.Seat) bool { return !c.field.Actors.Get(s.Actor).Down() }) {
		return told, refusal.New("Nobody is standing on the wheel. Seat someone with /joinbattle, or close the fight with /battle end.")
	}
	if err := c.unready(b); err != nil && !o.Force {
		return told, err
	}
	c.takeCall()
	return c.resolve(b, o.Issued), nil
}

const (
	// atOnce is how soon after one resolves a round another's command is taken to have crossed with it.
	atOnce = 3 * time.Second
	// longestDelay is longer than any request takes to arrive.
	longestDelay = 15 * time.Minute
)

// meantRoundBefore reports a command that was sent before its sender could know that the round had been resolved.
// It sets the front end's clock only against itself, and the host's likewise.
func (c *Campaign) meantRoundBefore(b *combat.Battle, issued time.Time) bool {
	opened, now := c.clockOf(b).Opened, c.caller.Now
	// A request that bears the present moment comes from a front end such as the local table, where nothing crosses.
	if opened.At.IsZero() || issued.IsZero() || issued.Equal(now) {
		return false
	}
	if early := opened.Issued.Sub(issued); early > 0 && early < longestDelay {
		return true
	}
	since := now.Sub(opened.At)
	return opened.By != c.caller.User && since >= 0 && since < atOnce && !c.anyPosted(b)
}

func (c *Campaign) anyPosted(b *combat.Battle) bool {
	return c.field.Actions.Newest(func(a *combat.Action) bool { return a.Battle == b.ID }) != nil
}

func (c *Campaign) unready(b *combat.Battle) error {
	unready := Unready{Battle: b.ID, Round: b.Round}
	var reasons []string
	if awaited := c.field.Awaited(b); len(awaited) > 0 {
		unready.Awaited = true
		reasons = append(reasons, "Still waiting for "+strings.Join(each(awaited, actorName), ", ")+".")
	}
	if asked := c.stuntsOn(func(id RollID) bool { return c.field.ClosesWithRound(id, b) }); len(asked) > 0 {
		unready.Unruled = asked[0].ID
		reasons = append(reasons, unruledWarning(asked))
	}
	if reasons == nil {
		return nil
	}
	unready.Refusal = Refusal(strings.Join(reasons, " ") + " To go on without them, use /round resolve force:true.")
	return unready
}

func (c *Campaign) resolve(b *combat.Battle, issued time.Time) Told[Report] {
	c.bindStunts()
	round := c.field.Resolve(b)
	unruled := c.closeLapsedStunts()
	c.clockOf(b).Opened = opening{By: c.caller.User, Issued: issued.UTC(), At: c.caller.Now.UTC()}
	return tell(c, c.ambush(b), func(l *lens) Report {
		report := Report{Round: round.Number, Turns: []Happened{}, Strikes: []Strike{}, Battle: l.wheel(b), Unruled: unruled}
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
