package battles

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/commands/plays"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
	"scionbot/storage"
)

// reportCard is a round's report. Its key holds the battle and the round.
// Its words are those of the reply that began it, and only its buttons change.
var reportCard = runner.Card[keptReport]{
	Kind: "report",
	Draw: func(c *runner.Call, key outbox.Key, kept keptReport) runner.Drawing {
		battle := combat.BattleID(key.From)
		round := battles.ProgressOf(c.Campaign, battle).Round
		open := result.Recall(c.Campaign, kept.Hits)
		return runner.Drawing{
			Post:        chat.Post{Message: chat.Message{Buttons: kept.buttons(battle, round-key.To, open)}},
			Live:        round > 0 && key.To >= round-1 || len(open.Actions) > 0,
			ButtonsOnly: true,
		}
	},
}

// keptReport is what a report's buttons need.
type keptReport struct {
	// Entry is the report's in the log.
	Entry storage.Entry `json:"entry"`
	// Won marks a round that left one side standing.
	Won bool `json:"won,omitempty"`
	// Hits are the actions that a player could still answer.
	Hits []combat.RollID `json:"hits,omitempty"`
}

func keepReport(r battles.Report, entry storage.Entry) keptReport {
	hits := lists.Map(view.OpenHits(r.Strikes), func(s result.Strike) combat.RollID { return s.Action })
	return keptReport{Entry: entry, Won: view.Won(r.Battle), Hits: lists.Distinct(hits)}
}

// buttons are those of a report, so many rounds before the one now open. Open holds its hits that are still open.
func (k keptReport) buttons(battle combat.BattleID, roundsAgo int, open result.Outcome) (next view.Offers) {
	newest := roundsAgo == 1
	next.Add(newest && k.Won, button.Primary(button.New("End the battle", view.EndButton{Battle: battle})))
	next.Add(newest, view.TakeMyTurn(battle))
	var landed []result.Strike
	for _, a := range open.Actions {
		if a.Applied {
			landed = append(landed, a.Strikes...)
		}
	}
	next = append(next, view.DefenceButtons(landed).Buttons...)
	next.Add(roundsAgo != 0, button.New("Working", view.WorkingButton{Entry: k.Entry}))
	return next
}

// reported answers for a resolved round: its report and picture, its story for the log, and a ping for the players
// who are up and for anyone else named.
func reported(c *runner.Call, told result.Told[battles.Report], also []combat.UserID) runner.Response {
	r := told.Result
	response := runner.Response{
		Reply: chat.Reply{Message: drawReport(r), Private: told.Private},
		Wheel: dialOf(r.Battle),
		Story: new(drawStory(r)),
		Log:   gamelog.Entry{Kind: gamelog.Report, Battle: r.Battle.ID, Private: told.Private},
	}
	if told.ForGM != nil {
		response.Full, response.FullStory = new(drawStory(*told.ForGM)), new(drawStory(*told.ForGM))
	}
	if told.Private {
		return response
	}
	plays.Close(c, actionsIn(r))
	response.Subject = reportCard.Key(int(r.Battle.ID), r.Round)
	reportCard.ShowAfresh(c, response.Subject, chat.Place{}, keepReport(r, c.NextEntry()))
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
		key := reportCard.Key(int(site.Battle), site.Round-1)
		if !c.Outbox.Watched.Has(key) && c.Outbox.Get(key) != nil {
			c.Outbox.Touch(key)
		}
	}
}
