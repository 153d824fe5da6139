package scenes

import (
	"cmp"
	"slices"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/calls"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/scenes"
)

// witness moves the turn on for a response that the whole scene can read as story.
func witness(c *runner.Call, a runner.Response) {
	e, shown := a.Log, a.Message
	if a.Story != nil {
		shown = *a.Story
	}
	secret := e.Private || a.Story == nil && a.Private
	if !takesTurn(e.Kind) || secret || a.Unlogged || c.User.ID == "" || !c.Campaign.Started() {
		return
	}
	post := scenes.Post{At: cmp.Or(e.At, c.Now), Prose: e.Kind == gamelog.Said || e.Played || hasPose(c, a.Outcome)}
	if c.Campaign.IsGM() { // Only a GM can post for someone else's character.
		post.By = c.ActorsIn(shown.Title)
	}
	scenes.NotePost(c.Campaign, post)
}

func takesTurn(k gamelog.Kind) bool {
	return k == gamelog.Said || k == gamelog.Rolled || k == gamelog.Posted
}

// Retract deletes a post's words. If they were a player's only answer to the GM, that player is awaited again.
func Retract(c *runner.Call, post posts.ID, of gamelog.Entry) error {
	c.Reword(post, "")
	prompted := scenes.Prompted(c.Campaign, of.Scene)
	if of.Kind != gamelog.Said || prompted.IsZero() || of.At.Before(prompted) {
		return nil
	}
	log := c.Log()
	log.Reader.GM = true // A deletion comes from nobody, and its scene may be private.
	for e, err := range log.Skim() {
		if err != nil || e.Scene == of.Scene && e.User == of.User && !e.At.Before(prompted) && stands(c, e) {
			return err
		}
		if e.Scene == of.Scene && e.At.Before(prompted) {
			break
		}
	}
	scenes.AwaitAgain(c.Campaign, of.Scene, combat.UserID(of.User))
	return nil
}

// stands reports an entry that still counts as its writer's turn. Dice do so even without their words.
func stands(c *runner.Call, e gamelog.Entry) bool {
	hasWords := slices.ContainsFunc(e.Posts(), func(id posts.ID) bool {
		post := c.Campaign.Posts.Read(id)
		return post != nil && post.Text != ""
	})
	return takesTurn(e.Kind) && !e.Private && (hasWords || e.Kind != gamelog.Said)
}

// hasPose reports a roll that was written into a post, as a GM's narration with brackets in it is.
func hasPose(c *runner.Call, o result.Outcome) bool {
	if o.Roll == nil || o.Answers != 0 {
		return false
	}
	post := c.Campaign.Posts.Read(o.Roll.Note.ID)
	return post != nil && post.Kind == posts.Pose
}

// follow has a scene's cards drawn again whenever its title, its cast or its ending changes, by an undo too.
func follow(c *runner.Call, _ *runner.Response, bearing engine.Bearing) {
	for _, id := range c.Campaign.ScenesChanged(bearing.Writes) {
		openingCard.Revise(c, openingKey(c, id), struct{}{}, false)
		key := closingKey(c, id)
		if kept, exists := closingCard.Kept(c, key); exists {
			kept.Summary = md.Post(c.Campaign.Scene(id).Summary)
			closingCard.Revise(c, key, kept, false)
		}
	}
}

func conclude(c *runner.Call) (wake time.Time) {
	running := scenes.Running(c.Campaign)
	c.Listen(lists.Map(running, func(s engine.Scene) chat.ChannelID { return chat.ChannelID(s.Channel) }))
	return scenes.Conclude(c.Campaign)
}

func fallDue(c *runner.Call, last runner.Outage) (runner.Response, bool) {
	if scenes.Return(c.Campaign) {
		return runner.Response{Unlogged: true}, true
	}
	reminder := scenes.FallDue(c.Campaign, last.From, last.To)
	if reminder != nil {
		remind(c, *reminder)
	}
	return runner.Response{Unlogged: true}, reminder != nil
}

// TakesNudge reports whether a nudge typed here means a scene, and not a battle.
func TakesNudge(c *command.Call) bool {
	_, meant := scenes.Nudgeable(c.Campaign)
	return meant
}

// Nudge pings those whom that scene is waiting for.
func Nudge(c *command.Call, who string) (command.Response, error) {
	s, _ := scenes.Nudgeable(c.Campaign)
	reminder, err := scenes.Nudge(c.Campaign, s, who)
	if err != nil {
		return command.Response{}, err
	}
	if reminder.Side == scenes.ForCall {
		calls.Remind(c.Call, s.ID, reminder.Users)
	} else {
		remind(c.Call, reminder)
	}
	a := command.Private(chat.Message{Title: "Nudge sent", Body: "For " + view.AwaitedInScene(reminder.Waiting) + "."})
	a.Data = command.Keyed("nudge", reminder)
	return a, nil
}

// wait is one stretch for which a scene waits on one side. It is also the id of the Pass button.
type wait struct {
	Scene combat.SceneID `json:"scene"`
	Round int            `json:"round"`
}

func (wait) Verb() button.Verb { return "pass" }

// reminderPing tells people that it is their turn to write.
var reminderPing = runner.Ping[wait]{
	Kind:     "write",
	Unlinked: true,
	Waits: func(c *runner.Call, p runner.Pinged[wait]) ([]chat.Button, bool) {
		w := scenes.Describe(c.Campaign, c.Campaign.Scene(p.Wait.Scene)).Waiting
		if w.Side == scenes.ForGM {
			return nil, w.Round == p.Wait.Round
		}
		named := func(user combat.UserID) bool { return slices.Contains(p.Users, chat.UserID(user)) }
		waits := w.Side == scenes.ForCast && w.Round == p.Wait.Round && slices.ContainsFunc(w.Users, named)
		return []chat.Button{button.New("Pass", p.Wait)}, waits
	},
}

// remind sends a reminder. An older one goes, if this reaches everyone whom that still waits for.
func remind(c *runner.Call, r scenes.Reminder) {
	everyone := scenes.Describe(c.Campaign, c.Campaign.Scene(r.Number)).Users
	reminderPing.CloseWhere(c, func(old runner.Pinged[wait]) bool {
		return old.Wait.Scene == r.Number && !slices.ContainsFunc(everyone, func(user combat.UserID) bool {
			return slices.Contains(old.Users, chat.UserID(user)) && !slices.Contains(r.Users, user)
		})
	})
	waiting := md.Name(r.Name) + " is waiting for " + view.AwaitedInScene(r.Waiting) + " to write."
	lead := view.Reminding(r.Kind, waiting, r.Due)
	reminderPing.Send(c, wait{r.Number, r.Round}, view.Ping(r.Users, "", lead)...)
}

var pass = command.Button[wait]{
	Access: command.Table,
	Run: func(c *command.Call, w wait) (command.Response, error) {
		who, err := scenes.Pass(c.Campaign, w.Scene, w.Round)
		if err != nil {
			return command.Response{}, err
		}
		line := view.AllOf(who) + md.Either(len(who) == 1, " passes.", " pass.")
		a := command.Public(chat.Message{Plain: true, Body: md.Small(line)})
		a.Data, a.Story = command.Keyed("passed", who), &chat.Message{Title: line}
		return a, nil
	},
}
