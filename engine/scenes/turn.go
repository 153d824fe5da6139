package scenes

import (
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

// GM stands among the names of those who are awaited, when it is the GM's turn.
const GM = "GM"

// turn is whose turn it is to write in a titled scene. Undo leaves it alone, as it does what was written.
type turn struct {
	// Began is when the scene was given its title or its channel. The turn starts afresh if that happens again.
	Began time.Time `json:"began"`
	// Owing are those of the cast who have not posted since the GM did, which was at Prompted.
	Owing    []combat.ActorID `json:"owing,omitempty"`
	Prompted time.Time        `json:"prompted,omitzero"`
	// Side is whom the Clock is timing. Each change of side, and each post of the GM's, is a new round for it.
	Side  Side         `json:"side,omitempty"`
	Clock engine.Clock `json:"clock"`
	// Writers says since when each GM and each player of the cast has had their messages kept.
	Writers map[combat.UserID]time.Time `json:"writers,omitempty"`
}

var turns = engine.Declare(func(*engine.Campaign) records.Kind[combat.SceneID, turn] {
	return records.Kind[combat.SceneID, turn]{
		Key: "turn", Title: "whose turn it is in scene %d", Lasting: true,
		ForgetUser: func(t *turn, user combat.UserID) records.Fate {
			delete(t.Writers, user)
			return records.Keep
		},
	}
})

// Side is what a scene is waiting for.
type Side string

// The sides. A battle and a call have reminders of their own.
const (
	ForGM     Side = "gm"
	ForCast   Side = "cast"
	ForCall   Side = "call"
	ForBattle Side = "battle"
)

// Waiting is who holds a scene up. It is zero for an untitled scene with no battle or call.
type Waiting struct {
	Side Side `json:"-"`
	// For names those who are awaited, or holds only GM. Users are their players.
	For   []string        `json:"waiting"`
	Users []combat.UserID `json:"-"`
	OnGM  bool            `json:"-"`
	Since time.Time       `json:"since,omitzero"`
	// Due is zero if the campaign has no deadline.
	Due time.Time `json:"due,omitzero"`
	// Round tells this wait from earlier ones in the scene.
	Round int `json:"-"`
}

func waitingIn(c *engine.Campaign, s engine.Scene) Waiting {
	w := Waiting{For: []string{}}
	side, awaited, clock := awaitedIn(c, s)
	if clock == nil {
		return w
	}
	awaited = slices.DeleteFunc(awaited, func(a *combat.Actor) bool { return a.Owner == "" || a.Orders.Away })
	w.Side, w.For, w.Users = side, lists.Map(awaited, engine.ActorName), playersOf(awaited)
	w.Since, w.Due, w.Round = clock.Since, clock.Due(), clock.Round
	if len(awaited) == 0 {
		w.For, w.Users, w.OnGM = []string{GM}, c.GMsOnCallIn(s.Channel), true
	}
	return w
}

// awaitedIn gives what a scene is waiting for, and the clock that times that. The clock is nil if it is nothing.
func awaitedIn(c *engine.Campaign, s engine.Scene) (Side, []*combat.Actor, *engine.Clock) {
	if b := openBattle(c, s); b != nil {
		return ForBattle, c.Actors(c.World.Awaited(b), func(combat.Outline) bool { return true }), c.ClockOf(b)
	}
	if call := calls.OpenIn(c, s.ID); call != nil {
		return ForCall, call.Awaited(c), calls.ClockOf(c, call)
	}
	if !s.Titled() || s.Ended {
		return "", nil, nil
	}
	t := turnIn(c, s)
	return t.Side, owing(c, s, t), &t.Clock
}

// openBattle leaves out an ambush, since a scene that fell silent would give it away.
func openBattle(c *engine.Campaign, s engine.Scene) *combat.Battle {
	if b := c.BattleIn(s.ID); b != nil && !c.Ambush(b) {
		return b
	}
	return nil
}

// owing lists those whom a turn waits for. Someone who is away still owes a post, and is awaited once they are back.
func owing(c *engine.Campaign, s engine.Scene, t *turn) []*combat.Actor {
	if len(t.Owing) == 0 {
		return nil
	}
	return slices.DeleteFunc(c.CastOf(s), func(a *combat.Actor) bool {
		return a.Orders.Away || a.Owner == "" || !slices.Contains(t.Owing, a.ID)
	})
}

// turnIn gives a titled scene's turn, brought up to date.
func turnIn(c *engine.Campaign, s engine.Scene) *turn {
	t := turns.In(c).Get(s.ID)
	if t == nil || !t.Began.Equal(s.Since) {
		t = &turn{Began: s.Since}
		turns.In(c).Put(s.ID, t)
	}
	side := ForGM
	switch {
	case openBattle(c, s) != nil:
		side, t.Owing = ForBattle, nil
	case calls.OpenIn(c, s.ID) != nil:
		side = ForCall
	case len(owing(c, s, t)) > 0:
		side = ForCast
	}
	round := t.Clock.Round
	if side != t.Side {
		t.Side, round = side, round+1
	}
	c.Wind(&t.Clock, round)
	return t
}

func (t *turn) forWriting() bool { return t.Side == ForGM || t.Side == ForCast }

// Post is something that counts as story: a speech, a kept message or a roll.
type Post struct {
	At time.Time
	// Prose means that words were written, and not only dice rolled.
	Prose bool
	// By lists the characters who spoke or rolled. It is empty for the Narrator.
	By []combat.ActorID
}

// NotePost moves the turn on for a post of the caller's in the current scene.
// A post that was missed while the bot was off can be older than the turn, and then changes nothing.
func NotePost(c *engine.Campaign, p Post) {
	notePresence(c, p.At)
	s := c.CurrentScene()
	if !s.Titled() || s.Ended {
		return
	}
	t := turnIn(c, s)
	if p.At.Before(t.Prompted) {
		return
	}
	t.Clock.Posted = c.Caller.Now.UTC()
	cast := c.CastOf(s)
	asCast := slices.ContainsFunc(cast, func(a *combat.Actor) bool { return slices.Contains(p.By, a.ID) })
	if c.IsGM() && p.Prose && !asCast && t.forWriting() {
		t.Owing = lists.Map(slices.DeleteFunc(cast, c.Owns), engine.ActorID)
		t.Prompted, t.Side = p.At.UTC().Truncate(time.Second), "" // With no side, the next round begins.
		return
	}
	// A player who runs two of the cast writes for both in one post.
	t.Owing = slices.DeleteFunc(t.Owing, func(id combat.ActorID) bool {
		a := c.World.Actors.Get(id)
		return a == nil || c.Owns(a) || c.IsGM() && slices.Contains(p.By, id)
	})
}

// Prompted is when the GM last gave a scene's cast their turn. It is zero while a battle sets the turns.
func Prompted(c *engine.Campaign, id combat.SceneID) time.Time {
	if s := c.Scene(id); s.Titled() && !s.Ended && turnIn(c, s).Side != ForBattle {
		return turnIn(c, s).Prompted
	}
	return time.Time{}
}

// AwaitAgain has a player's characters owe a scene the post that the GM last asked for. A GM owes none.
func AwaitAgain(c *engine.Campaign, id combat.SceneID, player combat.UserID) {
	if slices.Contains(c.GMs(), player) {
		return
	}
	s := c.Scene(id)
	t := turnIn(c, s)
	for _, a := range c.CastOf(s) {
		if a.Owner == player && !slices.Contains(t.Owing, a.ID) {
			t.Owing = append(t.Owing, a.ID)
		}
	}
}

// Pass gives up the turn of the caller's characters, and returns their names.
func Pass(c *engine.Campaign, id combat.SceneID, round int) ([]string, error) {
	s := c.Scene(id)
	if !s.Titled() || s.Ended || !c.Sees(id) || turnIn(c, s).Clock.Round != round {
		return nil, refusal.New("The scene has moved on since that reminder. /scene show says who is awaited now.")
	}
	t := turnIn(c, s)
	mine := slices.DeleteFunc(owing(c, s, t), func(a *combat.Actor) bool { return !c.Owns(a) })
	if len(mine) == 0 {
		return nil, refusal.New("The scene is not waiting for any character of yours.")
	}
	c.Enter(id)
	NotePost(c, Post{At: c.Caller.Now})
	return lists.Map(mine, engine.ActorName), nil
}
