package battles

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/commands/plays"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/storage"
)

// reportCard is a round's report, under its narration if it has one. Its key holds the battle and the round.
var reportCard = runner.Card[keptReport]{
	Kind:  "report",
	Texts: func(kept *keptReport) []*string { return []*string{&kept.Text.Body} },
	Draw: func(c *runner.Call, key outbox.Key, kept keptReport) runner.Drawing {
		battle := combat.BattleID(key.From)
		round := battles.ProgressOf(c.Campaign, battle).Round
		narrator := &chat.Voice{Name: posts.Narrator}
		if round == key.To { // It stays live, since the undo may itself be undone.
			undone := chat.Message{Body: md.Small(fmt.Sprintf("Round %d was undone.", round)), Plain: true}
			post := chat.Post{Voice: narrator, Message: undone}
			return runner.Drawing{Post: post, Live: true, ButtonsOnly: kept.Text.Body == ""}
		}
		open := result.Recall(c.Campaign, kept.Hits)
		post := chat.Post{Voice: narrator, Message: kept.Text}
		post.Message.Buttons = kept.buttons(battle, round == key.To+1, open)
		return runner.Drawing{
			Post:        post,
			Live:        round == key.To+1 || len(open.Actions) > 0,
			ButtonsOnly: kept.Text.Body == "",
		}
	},
}

// keptReport is what a report's card keeps.
type keptReport struct {
	// Text is empty for a report that was posted before the upgrade to format 3. Only its buttons can change.
	Text chat.Message `json:"text,omitzero"`
	// Entry is the report's in the log.
	Entry storage.Entry `json:"entry"`
	// Won marks a round that left one side standing.
	Won bool `json:"won,omitempty"`
	// Hits are the actions that a player could still answer.
	Hits []combat.RollID `json:"hits,omitempty"`
}

func keepReport(r battles.Report, text chat.Message, entry storage.Entry) keptReport {
	hits := lists.Map(view.OpenHits(r.Strikes), func(s result.Strike) combat.RollID { return s.Action })
	return keptReport{
		Text:  text,
		Entry: entry,
		Won:   view.Won(r.Battle),
		Hits:  lists.Distinct(hits),
	}
}

// buttons are those of a report. Open holds its hits that are still open.
func (k keptReport) buttons(battle combat.BattleID, newest bool, open result.Outcome) (next view.Offers) {
	next.Add(newest && k.Won, button.Primary(button.New("End the battle", view.EndButton{Battle: battle})))
	next.Add(newest, view.TakeMyTurn(battle))
	var landed []result.Strike
	for _, a := range open.Actions {
		if a.Applied {
			landed = append(landed, a.Strikes...)
		}
	}
	next = append(next, view.DefenceButtons(landed).Buttons...)
	next.Add(newest, showTheWheel(battle))
	return append(next, button.New("Working", view.WorkingButton{Entry: k.Entry}))
}

// reported answers for a resolved round: its report, its story for the log, and a ping for the players who are up.
// A round that has resolved itself pings the GMs too.
func reported(c *runner.Call, told result.Told[battles.Report], byItself bool) runner.Response {
	r := told.Result
	response := runner.Response{
		Reply: chat.Reply{Message: drawReport(r), Private: told.Private},
		Story: new(drawStory(r)),
		Log:   gamelog.Entry{Kind: gamelog.Report, Battle: r.Battle.ID, Private: told.Private},
	}
	if told.ForGM != nil {
		response.Full = &chat.Message{Title: response.Title, Body: secrets(told)}
		response.FullStory = new(drawStory(*told.ForGM))
	}
	var also []combat.UserID
	if byItself {
		response.Footer, also = "Resolved at the deadline", c.Campaign.GMs()
	}
	if told.Private {
		return response
	}
	plays.Close(c, actionsIn(r))
	kept := keepReport(r, response.Message, c.NextEntry())
	response.Subject = reportCard.ShowAfresh(c, reportCard.Key(int(r.Battle.ID), r.Round), kept)
	response.Style = runner.AsCard
	pingTurn(c, view.Round{Battle: r.Battle.ID, Number: r.Battle.Round}, roundOpens(r, also, c.User.ID))
	return response
}

func actionsIn(r battles.Report) (actions []result.Action) {
	for _, turn := range r.Turns {
		if turn.Action != nil {
			actions = append(actions, *turn.Action)
		}
	}
	return actions
}

// followReports gives its buttons back to a report that an undo has made the newest again.
func followReports(c *runner.Call) {
	for _, site := range battles.Sites(c.Campaign) {
		key := c.Outbox.Newest(reportCard.Key(int(site.Battle), site.Round-1))
		if !c.Outbox.Watched.Has(key) && c.Outbox.Get(key) != nil {
			c.Outbox.Touch(key)
		}
	}
}
