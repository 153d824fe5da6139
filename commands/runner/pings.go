package runner

import (
	"slices"
	"time"

	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

const (
	// holdHits is how long word of a hit waits once every player has posted.
	// If the GM resolves by then, one ping serves for both.
	holdHits = 10 * time.Minute
	// mostPings bounds those that are remembered. An older one stays in the channel.
	mostPings = 60
)

// AlertPings are the pings for a round that is ready, late or nudged.
func AlertPings(a battles.Alert) []channels.Ping {
	wait := channels.Wait{Kind: channels.ForTurn, Battle: a.Battle, Round: a.Round}
	if a.ForGM {
		wait.Kind = channels.ForResolve
	}
	return channels.Pings(wait, cards.Key{}, view.Alert(a))
}

// waiting reports whether what a ping asks is still to be done, and gives the buttons with which to do it.
func (c *Call) waiting(p channels.Ping) (buttons chat.Message, waits bool) {
	w := p.Wait
	switch w.Kind {
	case channels.ForCall:
		return c.awaitsCall(p)
	case channels.ForApproval:
		sheet, public := c.publicSheet(w.Actor)
		return view.ApprovalButtons(w.Actor), public && !sheet.Approved
	case channels.ForRuling:
		return chat.Message{Buttons: p.Post.Message.Buttons}, c.Campaign.StillAsked(w.Request)
	case channels.ForDefence:
		hits := view.HitsOn(combat.UserID(p.Post.Pings[0]), view.Pending(result.Recall(c.Campaign, w.Actions)))
		return view.DefenceButtons(hits), len(hits) > 0
	}
	progress := c.progress(w.Battle)
	if w.Kind == channels.ForResolve {
		return view.ResolveButtons(w.Battle, w.Round, progress.ForGM), progress.Round == w.Round
	}
	return view.TurnButtons(w.Battle), progress.Round == w.Round && len(c.stillAwaited(p)) > 0
}

// progress is the engine's, worked out once. It is for use once the handler has run.
func (c *Call) progress(battle combat.BattleID) battles.Progress {
	if c.progressOf == nil {
		c.progressOf = map[combat.BattleID]battles.Progress{}
	}
	if _, known := c.progressOf[battle]; !known {
		c.progressOf[battle] = battles.ProgressOf(c.Campaign, battle)
	}
	return c.progressOf[battle]
}

func (c *Call) stillAwaited(p channels.Ping) []chat.UserID {
	progress := c.progress(p.Wait.Battle)
	return slices.DeleteFunc(slices.Clone(p.Post.Pings), func(user chat.UserID) bool {
		return !slices.Contains(progress.Players, combat.UserID(user)) &&
			!slices.Contains(progress.Felled, combat.UserID(user))
	})
}

// updatePings deletes the pings that have been answered, mends the buttons of the rest, and queues the response's own.
func (c *Call) updatePings(a *Response, bearing engine.Bearing) {
	var kept []channels.Ping
	for _, p := range c.State.Pings {
		switch {
		case c.answers(a, p):
			dropPing(a, p)
		case untouched(p, bearing) || c.mendPing(a, &p):
			kept = append(kept, p)
		default:
			dropPing(a, p)
		}
	}
	c.State.Pings = kept
	for _, p := range slices.Concat(c.hitPings(a), c.callPings(a), a.Pings) {
		c.addPing(a, p)
	}
	c.releasePings(a)
}

// untouched reports a ping that a change cannot have put out of date, where it is slow to work out afresh.
func untouched(p channels.Ping, bearing engine.Bearing) bool {
	if p.Wait.Kind == channels.ForApproval {
		return !slices.Contains(bearing.Actors, p.Wait.Actor)
	}
	changed := func(id combat.RollID) bool { return slices.Contains(bearing.Changed, id) }
	return p.Wait.Kind == channels.ForDefence && p.Shows != 0 && !bearing.Wide &&
		!slices.ContainsFunc(p.Wait.Actions, changed)
}

// mendPing brings a ping's buttons up to date, and reports whether it still waits for anything.
func (c *Call) mendPing(a *Response, p *channels.Ping) (waits bool) {
	buttons, waits := c.waiting(*p)
	switch shows := cards.Checksum(buttons); {
	case !waits || shows == p.Shows:
	case p.Message == "":
		p.Shows = 0 // so that the first change after its sending mends it
	default:
		p.Shows = shows
		tidy := channels.Tidy{Place: p.Post.Place, Message: p.Message, Buttons: new(c.Outbound(buttons))}
		a.Notices = append(a.Notices, channels.Notice{Tidy: &tidy})
	}
	return waits
}

func dropPing(a *Response, p channels.Ping) {
	if p.Message != "" {
		a.Notices = append(a.Notices, channels.Notice{Tidy: &channels.Tidy{Place: p.Post.Place, Message: p.Message}})
	}
}

// answers reports a response that makes a ping needless: its reader's defence, or a newer ping for the same thing.
func (c *Call) answers(a *Response, old channels.Ping) bool {
	if old.Wait.Kind == channels.ForDefence {
		defended := func(s result.Strike) bool { return slices.Contains(old.Wait.Actions, s.Action) }
		return old.Post.Pings[0] == c.User.ID && slices.ContainsFunc(a.Outcome.Strikes, defended)
	}
	return slices.ContainsFunc(a.Pings, func(p channels.Ping) bool {
		now, was := p.Wait, old.Wait
		same := now.Kind == was.Kind && now.Kind != channels.ForRuling && now.Battle == was.Battle &&
			now.Call == was.Call &&
			now.Actor == was.Actor
		return same &&
			!slices.ContainsFunc(
				c.stillAwaited(old),
				func(u chat.UserID) bool { return !slices.Contains(p.Post.Pings, u) },
			)
	})
}

// hitPings tells each player of the hits on them of which they have not been told.
func (c *Call) hitPings(a *Response) (pings []channels.Ping) {
	if a.Private || !a.Alarms {
		return nil
	}
	untold := slices.DeleteFunc(view.Pending(a.Outcome), func(s result.Strike) bool {
		return s.Defender == nil || !s.Hit || slices.ContainsFunc(c.State.Pings, func(p channels.Ping) bool {
			return slices.Contains(p.Wait.Actions, s.Action) && p.Post.Pings[0] == chat.UserID(s.Defender.User)
		})
	})
	for _, hits := range view.ByDefender(untold) {
		wait := channels.Wait{Kind: channels.ForDefence}
		for _, s := range hits {
			wait.Actions = append(wait.Actions, s.Action)
		}
		wait.Actions = slices.Compact(wait.Actions)
		pings = append(pings, channels.Pings(wait, a.Subject, view.Attacked(hits, c.User.ID))...)
	}
	if b := a.Outcome.Battle; b != nil && len(c.progress(b.Battle).Players) == 0 {
		for i := range pings {
			pings[i].Held = c.Now.UTC().Add(holdHits)
		}
	}
	return pings
}

func (c *Call) addPing(a *Response, p channels.Ping) {
	buttons, waits := c.waiting(p)
	if !waits {
		a.Posts = append(a.Posts, p.Post) // it is only news
		return
	}
	if p.About == (cards.Key{}) && (p.Post.Place.Channel == "" || p.Post.Place.Channel == c.Place.Channel) &&
		p.Wait.Kind != channels.ForResolve {
		p.About = a.Subject
	}
	p.Nonce, p.Post.Place = newNonce(), c.placeOf(p.Post)
	if p.Held.IsZero() {
		c.queuePing(a, &p, buttons)
	}
	c.State.Pings = append(c.State.Pings, p)
	c.State.Pings = c.State.Pings[max(len(c.State.Pings)-mostPings, 0):]
}

// releasePings queues the held pings whose time has come, or that a clock which ran ahead has left too far off.
func (c *Call) releasePings(a *Response) {
	for i, p := range c.State.Pings {
		if !p.Held.IsZero() && (!c.Now.Before(p.Held) || p.Held.Sub(c.Now) > holdHits) {
			buttons, _ := c.waiting(p)
			c.queuePing(a, &c.State.Pings[i], buttons)
		}
	}
}

func (c *Call) queuePing(a *Response, p *channels.Ping, buttons chat.Message) {
	post := p.Post
	post.Message = buttons
	a.pingNotices = append(
		a.pingNotices,
		channels.Notice{Post: new(c.outboundPost(post)), Nonce: p.Nonce, Awaited: true, About: p.About},
	)
	p.Post.Lead, p.Held, p.Shows = "", time.Time{}, cards.Checksum(buttons)
}
