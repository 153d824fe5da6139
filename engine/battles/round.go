package battles

import (
	"slices"
	"strings"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// ResolveOrder asks for the open round to be resolved.
type ResolveOrder struct {
	// Battle and Round are set by a button, which then acts only on that round.
	Battle combat.BattleID
	Round  int
	// Issued is when the GM asked, by the front end's clock. It is only ever set against another such time.
	Issued time.Time
	Force  bool
	// Narration is the GM's telling of the round.
	Narration string
}

// Report is a resolved round, and the wheel that it leaves.
type Report struct {
	Round     int         `json:"round"`
	Narration posts.Words `json:"narration,omitzero"`
	Turns     []Happened  `json:"turns"`
	// Strikes are those of all the Turns, in the order applied.
	Strikes  []result.Strike  `json:"strikes"`
	Assaults []result.Assault `json:"assaults,omitempty"`
	Battle   result.Battle    `json:"battle"`
	// Unruled are the stunt requests that closed with the round.
	Unruled []engine.Request `json:"unruled,omitempty"`
}

// Happened is one turn of a round, or some effects running out.
type Happened struct {
	Tick int    `json:"tick"`
	Who  string `json:"who"`
	// Action is nil for a turn spent waiting.
	Action   *result.Action `json:"action,omitempty"`
	ByOrders bool           `json:"by_orders,omitempty"`
	Ended    []string       `json:"ended,omitempty"`
	// Suffered is harm that came as a turn began.
	Suffered []result.Touched `json:"suffered,omitempty"`
}

// Resolve plays the open round in wheel order.
// Unless forced, it returns Unready while anyone is awaited or a stunt unruled. For the GM.
func Resolve(c *engine.Campaign, o ResolveOrder) (told result.Told[Report], err error) {
	b, err := resolvable(c, o)
	if err != nil {
		return told, err
	}
	if lacking, unready := unready(c, b); lacking != "" && !o.Force {
		unready.Refusal = refusal.Error(lacking + " To go on without them, use /round resolve force:true.")
		return told, unready
	}
	c.GoOnCall()
	how := resolution{issued: o.Issued, dice: rehearsalOf(c, b)}
	text, err := input.Prose("narration", o.Narration, posts.Narration.Limit())
	if err != nil {
		return told, err
	}
	if text != "" {
		narrator := posts.Speaker{Name: posts.Narrator}
		how.narration = c.Write(posts.Post{Kind: posts.Narration, Text: text, Speaker: narrator})
		keepDraft(c, Draft{Post: how.narration, Battle: b.ID, Round: b.Round})
	}
	return resolve(c, b, how), nil
}

// resolvable finds the battle that an order means, if the round that it means can be resolved.
func resolvable(c *engine.Campaign, o ResolveOrder) (*combat.Battle, error) {
	b, err := c.BattleByID(o.Battle)
	if err != nil {
		return nil, err
	}
	if o.Round != 0 && o.Round != b.Round || meantRoundBefore(c, b, o.Issued) {
		const late = "That round has been resolved already, and round %d is open. Nothing more was done."
		return nil, refusal.New(late, b.Round)
	}
	if !slices.ContainsFunc(b.Seats, func(s *combat.Seat) bool { return !c.World.Actors.Get(s.Actor).Down() }) {
		return nil, refusal.New("Nobody is standing on the wheel. " +
			"Seat someone with /joinbattle, or close the fight with /battle end.")
	}
	return b, nil
}

const (
	// atOnce is how soon after one resolves a round another's command is taken to have crossed with it.
	atOnce = 3 * time.Second
	// longestDelay is longer than any request takes to arrive.
	longestDelay = 15 * time.Minute
)

// meantRoundBefore reports a command that was sent before its sender could know that the round had been resolved.
// It sets the front end's clock only against itself, and the host's likewise.
func meantRoundBefore(c *engine.Campaign, b *combat.Battle, issued time.Time) bool {
	opened, now := c.ClockOf(b).Opened, c.Caller.Now
	// A request that bears the present moment comes from a front end such as the local table, where nothing crosses.
	if opened.At.IsZero() || issued.IsZero() || issued.Equal(now) {
		return false
	}
	if early := opened.Issued.Sub(issued); early > 0 && early < longestDelay {
		return true
	}
	since := now.Sub(opened.At)
	return opened.By != c.Caller.User && since >= 0 && since < atOnce && !anyPosted(c, b)
}

func anyPosted(c *engine.Campaign, b *combat.Battle) bool {
	return c.World.Actions.Any(func(a *combat.Action) bool { return a.Battle == b.ID })
}

// unready says what a round still lacks, if anything.
func unready(c *engine.Campaign, b *combat.Battle) (lacking string, unready result.Unready) {
	unready = result.Unready{Battle: b.ID, Round: b.Round}
	var reasons []string
	if awaited := c.World.Awaited(b); len(awaited) > 0 {
		reasons = append(reasons, "Still waiting for "+strings.Join(engine.Names(awaited), ", ")+".")
	}
	if asked := c.StuntsOn(func(id combat.RollID) bool { return c.World.ClosesWithRound(id, b) }); len(asked) > 0 {
		unready.Unruled = asked[0].ID
		reasons = append(reasons, result.UnruledWarning(asked))
	}
	return strings.Join(reasons, " "), unready
}

// resolution is how a round is to be resolved.
type resolution struct {
	issued    time.Time
	narration posts.ID
	// dice holds the faces to use first, and gains any that are rolled.
	dice *Rehearsal
	// unshown are the actions that were posted in the same breath, whose results nobody has seen.
	unshown []*combat.Action
}

func resolve(c *engine.Campaign, b *combat.Battle, how resolution) result.Told[Report] {
	c.Enter(b.Scene)
	c.BindStunts()
	round := c.World.ResolveWith(b, how.dice.sources(c.World.Dice))
	for _, turn := range round.Turns {
		if turn.Result != nil && slices.Contains(how.unshown, turn.Result.Action) {
			turn.Result.NeverShown()
		}
	}
	unruled := c.CloseLapsedStunts()
	c.ClockOf(b).Opened = engine.Opening{By: c.Caller.User, Issued: how.issued.UTC(), At: c.Caller.Now.UTC()}
	return result.Tell(c, c.Ambush(b), func(au *result.Audience) Report {
		report := tellRound(au, round)
		report.Narration, report.Battle, report.Unruled = c.Words(how.narration), au.Wheel(b), unruled
		return report
	})
}

func tellRound(au *result.Audience, round combat.Round) Report {
	report := Report{Round: round.Number, Turns: []Happened{}, Strikes: []result.Strike{}}
	for _, turn := range round.Turns {
		if au.Hides(engine.Unseen(turn.Actor) || turn.Ended != nil && engine.RatingsHidden(turn.Actor)) {
			continue
		}
		happened := Happened{Tick: turn.Tick, Who: turn.Actor.Name, ByOrders: turn.ByOrders, Ended: turn.Ended}
		happened.Suffered = au.Suffered(turn)
		if turn.Result != nil {
			happened.Action = new(au.Action(turn.Result))
			report.Strikes = append(report.Strikes, happened.Action.Strikes...)
		}
		report.Turns = append(report.Turns, happened)
	}
	for _, p := range round.Assaults {
		if !au.Hides(engine.Unseen(p.Leader)) {
			report.Assaults = append(report.Assaults, result.Assault{
				Target: au.Name(p.Against), Tick: p.Tick, Drop: p.Drop, Leader: p.Leader.Name,
				Party: au.Names(p.Members), Left: au.Names(p.Left),
			})
		}
	}
	return report
}
