// Package scenes holds the commands that open, cast and end scenes, the keeping of a scene's ordinary messages, and
// the reminders of whose turn it is to write.
package scenes

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/scenes"
	"scionbot/engine/suggest"
)

// Feature declares the commands.
var Feature = command.Feature{
	Title:    "Scenes",
	Commands: []command.Command{start, recast, show, end},
	Controls: []command.Control{pressEnd, askForSummary, sendSummary, pass},
	Hooks: runner.Hooks{
		Cards:    []runner.CardKind{openingCard, closingCard, reminderPing},
		Witness:  witness,
		Conclude: conclude,
		Follow:   follow,
		FallDue:  fallDue,
		Hear:     hear,
		Reread:   reread,
	},
}

var start = command.Slash[scenes.StartOrder]{
	Name:    "scene start",
	Summary: "Open a titled scene here, in which ordinary messages are kept as story",
	Example: "name:The Ferry with:Kara, Leon",
	Access:  command.GM,
	Options: func(o *scenes.StartOrder) []command.Option {
		return []command.Option{
			command.Text(&o.Name, "name", "Its title", scenes.MaxTitle).Needed(),
			command.Name(&o.With, "with", "The cast; by default the band", suggest.OfCast),
		}
	},
	Run: func(c *command.Call, order scenes.StartOrder) (command.Response, error) {
		s, err := scenes.Start(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		a := command.Public(drawOpening(s, c.ReadsChat()))
		a.Data, a.Invites = command.Keyed("scene", s), invite(c, s.Players)
		a.Log.Kind, a.Story = gamelog.Staged, &chat.Message{Title: view.SceneTitle(s.Number, s.Name), Body: castLine(s)}
		a.Subject, a.Style = openingCard.ShowAfresh(c.Call, openingKey(c.Call, s.Number), struct{}{}), runner.AsCard
		return a, nil
	},
}

// invite lists those who are to be added to the caller's thread, if it is private.
func invite(c *command.Call, players []combat.UserID) []chat.UserID {
	if !c.Place.Private {
		return nil
	}
	return lists.Map(players, func(user combat.UserID) chat.UserID { return chat.UserID(user) })
}

func castLine(s scenes.Scene) string {
	if len(s.Cast) == 0 {
		return md.If(s.WholeBand, "With the band, which has nobody in it yet.")
	}
	return "With " + view.And(lists.Map(s.Cast, md.Listed)) + "."
}

// openingCard heads a titled scene. It follows the cast for as long as the scene is open.
var openingCard = runner.Card[struct{}]{
	Kind: "scene",
	Draw: func(c *runner.Call, key outbox.Key, _ struct{}) runner.Drawing {
		s := scenes.Describe(c.Campaign, c.Campaign.Scene(combat.SceneID(key.From)))
		m := drawOpening(s, c.ReadsChat())
		return runner.Drawing{Post: chat.Post{Message: m}, Live: s.Name != "" && !s.Ended}
	},
}

func openingKey(c *runner.Call, id combat.SceneID) outbox.Key {
	return c.Outbox.Newest(openingCard.Key(int(id), 0))
}

func drawOpening(s scenes.Scene, readsChat bool) chat.Message {
	const (
		kept = "Messages here from the GM and the cast are kept as story, and follow your edits and deletions. " +
			"To talk out of character, start with OOC: or //, or use ((double parentheses))."
		unread = "The bot notes when the GM and the cast post here, but cannot read the words. " +
			"`/say` is kept as story, and so is a message on which you use Apps, Play this post."
	)
	m := chat.Message{Title: view.SceneTitle(s.Number, s.Name), Plain: true}
	switch {
	case s.Name == "":
		m.Body = md.Small("Undone. Messages here are no longer kept.")
	case s.Ended:
		m.Body = md.Stack(castLine(s), md.Small("This scene has ended. What was written in it is kept as story."))
	default:
		m.Body = md.Stack(castLine(s), md.Small(md.Either(readsChat, kept, unread)))
	}
	return m
}

var recast = command.Slash[scenes.CastOrder]{
	Name:    "scene cast",
	Summary: "Change who is in this scene",
	Example: "add:Mira remove:Leon",
	Access:  command.GM,
	Options: func(o *scenes.CastOrder) []command.Option {
		return []command.Option{
			command.Name(&o.Add, "add", "Who joins it", suggest.OfCast),
			command.Name(&o.Remove, "remove", "Who leaves it", suggest.OfCast),
		}
	},
	Run: func(c *command.Call, order scenes.CastOrder) (command.Response, error) {
		r, err := scenes.Recast(c.Campaign, order)
		if err != nil {
			return command.Response{}, err
		}
		const stillReads = "Whoever has left can read this thread until you remove them from it in Discord."
		a := command.Public(chat.Message{Plain: true, Title: view.SceneTitle(r.Number, r.Name), Body: md.Stack(
			moved(r.Joined, " joins", " join"),
			moved(r.Left, " leaves", " leave"),
			md.If(len(r.Joined) > 0, md.Small("Their messages here are now kept as story.")),
			md.If(len(r.Left) > 0 && c.Place.Private, md.Small(stillReads)),
		)})
		a.Data, a.Invites, a.Log.Kind = command.Keyed("scene", r), invite(c, r.Newcomers), gamelog.Staged
		return a, nil
	},
}

func moved(names []string, one, many string) string {
	return md.If(len(names) > 0, view.AllOf(names)+md.Either(len(names) == 1, one, many)+" the scene.")
}

var show = command.Slash[command.None]{
	Name:    "scene show",
	Summary: "This scene's title and cast, and whose turn it is to write",
	Access:  command.Table,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		s, err := scenes.Show(c.Campaign)
		if err != nil {
			return command.Response{}, err
		}
		const untitled = "It has no title, so ordinary messages are not kept. " +
			"The GM can give it one with `/scene start`."
		a := command.Private(chat.Message{Plain: true, Title: view.SceneTitle(s.Number, s.Name), Body: md.Stack(
			castLine(s),
			view.SceneAwaits(s.Waiting),
			md.If(s.Name == "", md.Small(untitled)),
			linkToTop(c.Call, s),
		)})
		a.Data = command.Keyed("scene", s)
		return a, nil
	},
}

func linkToTop(c *runner.Call, s scenes.Scene) string {
	if s.Name == "" || s.Channel == "" {
		return ""
	}
	var top chat.MessageID
	if card := c.Outbox.Get(openingKey(c, s.Number)); card != nil {
		top = card.Sent.ID
	}
	return md.Jump("To the top of the scene", c.State.Guild, s.Channel, top)
}
