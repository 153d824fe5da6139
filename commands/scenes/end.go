package scenes

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/scenes"
)

var end = command.Slash[string]{
	Name:    "scene end",
	Summary: "End this scene, with its battle, its calls and the effects made in it",
	Example: "summary:They crossed the river, and owe for it.",
	Access:  command.Referee,
	Options: func(summary *string) []command.Option {
		const about = "What happened, for /catchup and the chronicle"
		return []command.Option{command.Text(summary, "summary", about, posts.MaxSummary)}
	},
	Run: func(c *command.Call, summary string) (command.Response, error) {
		meant := scenes.Meant(c.Campaign)
		if len(meant) > 1 {
			return askWhich(meant, keepSummary(c, summary)), nil
		}
		return endCarefully(c, meant[0], summary)
	},
}

// endButton ends a scene.
type endButton struct {
	Scene combat.SceneID
	// Summary names the one that was typed before the bot asked, if one was.
	Summary engine.RequestID
	// Confirmed means that the GM has been told what will be lost.
	Confirmed bool
}

func (endButton) Verb() button.Verb { return "endscene" }

func keepSummary(c *command.Call, summary string) engine.RequestID {
	if summary == "" {
		return 0
	}
	return c.Campaign.KeepForm(map[string]string{"summary": summary})
}

var pressEnd = command.Button[endButton]{
	Access: command.GM,
	Run: func(c *command.Call, b endButton) (command.Response, error) {
		s, err := scenes.Open(c.Campaign, b.Scene)
		var kept map[string]string
		if err == nil && b.Summary != 0 {
			kept, err = c.Campaign.KeptForm(b.Summary)
		}
		switch {
		case err != nil:
			return command.Response{}, err
		case b.Confirmed:
			return endNow(c, s, kept["summary"])
		}
		return endCarefully(c, s, kept["summary"])
	},
}

// question is a private reply that changes nothing in the game.
func question(m chat.Message) command.Response {
	a := command.Private(m)
	a.Unlogged = true
	return a
}

func askWhich(open []engine.Scene, summary engine.RequestID) command.Response {
	const mostButtons = 25
	m := chat.Message{Title: "End which scene?", Body: "Nothing is going on here."}
	for _, s := range open[:min(len(open), mostButtons)] {
		m.Body = md.Stack(m.Body, md.Dotted(view.SceneTitle(s.ID, s.Title), view.ScenePlace(s.Channel)))
		label := md.Join(": ", fmt.Sprintf("End scene %d", s.ID), s.Title)
		m.Buttons = append(m.Buttons, button.New(label, endButton{Scene: s.ID, Summary: summary}))
	}
	return question(m)
}

// endCarefully asks first, if a titled scene's end would lose what players have posted.
func endCarefully(c *command.Call, s engine.Scene, summary string) (command.Response, error) {
	pending := scenes.Pending(c.Campaign, s)
	if !s.Titled() || pending == 0 {
		return endNow(c, s, summary)
	}
	confirm := endButton{Scene: s.ID, Summary: keepSummary(c, summary), Confirmed: true}
	return question(chat.Message{
		Title: "End " + md.Text(s.Title) + "?",
		Tone:  chat.Warning,
		Body: md.Count(pending, "posted action", "posted actions") + " would never happen. " +
			"To play that out first, resolve the round or apply the attack.",
		Buttons: []chat.Button{button.Danger(button.New("End it", confirm))},
	}), nil
}

func endNow(c *command.Call, s engine.Scene, summary string) (command.Response, error) {
	ended, err := scenes.End(c.Campaign, s, summary)
	if err != nil {
		return command.Response{}, err
	}
	return closed(c, ended), nil
}

// EndBattle ends a battle, and its scene too if that has no title.
func EndBattle(c *command.Call, id combat.BattleID) (command.Response, error) {
	ended, err := scenes.EndBattle(c.Campaign, id)
	if err != nil {
		return command.Response{}, err
	}
	return closed(c, ended), nil
}

// closed answers with the end of a scene, or of its battle.
func closed(c *command.Call, ended result.Told[scenes.Ending]) command.Response {
	e := ended.Result
	a := command.Tell(ended, "scene", func(e scenes.Ending) chat.Message {
		return chat.Message{Plain: true, Title: endTitle(e), Body: md.Stack(md.Words(e.Summary), aftermath(e))}
	})
	a.Log.Kind = gamelog.Staged
	c.Send(view.UnruledPings(e.Unruled, c.User.ID)...)
	if !e.GoesOn && !ended.Private && c.Campaign.Started() {
		kept := closing{Title: a.Title, Aftermath: aftermath(e)}
		a.Subject, a.Style = closingCard.ShowAfresh(c.Call, closingKey(c.Call, e.Scene), kept), runner.AsCard
	}
	return a
}

func endTitle(e scenes.Ending) string {
	switch {
	case e.Rounds != nil && (e.GoesOn || e.Name == ""):
		return "The battle ends after " + md.Count(*e.Rounds, "round", "rounds")
	case e.Name != "":
		return "The end of " + md.Text(e.Name)
	}
	return fmt.Sprintf("Scene %d ends", e.Scene)
}

func aftermath(e scenes.Ending) string {
	gone := md.Either(e.GoesOn, "The battle's", "Its") +
		" powers, effects and passing conditions are gone. Wounds stay."
	dropped := md.Count(e.Dropped, "posted action", "posted actions") +
		" never happened, and anything spent on that has come back."
	hurt := lists.Map(e.Hurt, func(s result.Seat) string { return md.Bold(md.Who(s.Name)) + ": " + view.Condition(s) })
	return md.Stack(
		md.If(e.GoesOn, md.Text(e.Name)+" goes on."),
		view.Unruled(e.Unruled),
		md.If(e.Dropped > 0, dropped),
		md.Stack(hurt...),
		md.Small(gone),
	)
}

// closing is what a closing card keeps of the moment at which its scene ended.
type closing struct {
	Title     string `json:"title"`
	Aftermath string `json:"aftermath"`
	// Summary marks the place of the summary's post, so that the card follows any edit of that.
	Summary string `json:"summary,omitempty"`
}

var closingCard = runner.Card[closing]{
	Kind:  "ending",
	Texts: func(kept *closing) []*string { return []*string{&kept.Aftermath, &kept.Summary} },
	Draw: func(c *runner.Call, key outbox.Key, kept closing) runner.Drawing {
		s := c.Campaign.Scene(combat.SceneID(key.From))
		m := chat.Message{Plain: true, Title: kept.Title, Body: md.Small("Undone. The scene goes on.")}
		if s.Ended {
			summary := c.Campaign.Words(s.Summary)
			m.Body = md.Stack(md.Words(summary), kept.Aftermath)
			m.Buttons = []chat.Button{
				button.New(md.Either(summary.IsZero(), "Write a summary", "Edit the summary"), summaryButton{s.ID}),
				button.New("Award stunts", view.AwardButton{}),
			}
		}
		return runner.Drawing{Post: chat.Post{Message: m}}
	},
}

func closingKey(c *runner.Call, id combat.SceneID) outbox.Key {
	return c.Outbox.Newest(closingCard.Key(int(id), 0))
}

// summaryButton opens a summaryForm.
type (
	summaryButton struct{ Scene combat.SceneID }
	summaryForm   struct{ Scene combat.SceneID }
)

func (summaryButton) Verb() button.Verb { return "summarize" }
func (summaryForm) Verb() button.Verb   { return "summarized" }

var askForSummary = command.Button[summaryButton]{
	Access: command.GM,
	Reads:  true,
	Run: func(c *command.Call, b summaryButton) (command.Response, error) {
		return command.Open(chat.Form{ID: button.ID(summaryForm(b)), Title: "Sum up the scene", Inputs: []chat.Input{{
			Name:      "summary",
			Label:     "What happened",
			Hint:      "/catchup gives this in place of the scene's posts",
			Value:     c.Campaign.Words(c.Campaign.Scene(b.Scene).Summary).Text,
			Long:      true,
			MaxLength: posts.MaxSummary,
		}}}), nil
	},
}

var sendSummary = command.Form[summaryForm, string]{
	Access: command.GM,
	Boxes:  func(text *string) []command.Box { return []command.Box{command.TextBox(text, "summary")} },
	Run: func(c *command.Call, form summaryForm, text string) (command.Response, error) {
		summary, err := scenes.Summarize(c.Campaign, form.Scene, text)
		if err != nil {
			return command.Response{}, err
		}
		s := c.Campaign.Scene(form.Scene)
		title := md.Either(summary.IsZero(), "No summary of ", "Summary of ") + view.SceneTitle(s.ID, s.Title)
		a := command.Public(chat.Message{Plain: true, Title: title, Body: md.Words(summary)})
		a.Data, a.Log.Kind, a.Subject = command.Keyed("summary", summary), gamelog.Staged, closingKey(c.Call, s.ID)
		a.Final = true
		return a, nil
	},
}
