package battles

import (
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/outbox"
	"scionbot/commands/plays"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// reportCard is a round's report. Its key holds the battle and the round.
// Its words are those of the reply that began it, and only its buttons change.
var reportCard = runner.Card[view.KeptReport]{
	Kind: "report",
	Draw: func(c *runner.Call, key outbox.Key, kept view.KeptReport) runner.Drawing {
		battle := combat.BattleID(key.From)
		round := battles.ProgressOf(c.Campaign, battle).Round
		open := result.Recall(c.Campaign, kept.Hits)
		return runner.Drawing{
			Post:        chat.Post{Message: view.ReportButtons(kept, battle, round-key.To, open)},
			Live:        round > 0 && key.To >= round-1 || len(open.Actions) > 0,
			ButtonsOnly: true,
		}
	},
}

// reported answers for a resolved round: its report and picture, its story for the log, and a ping for the players
// who are up and for anyone else named.
func reported(c *runner.Call, told result.Told[battles.Report], also []combat.UserID) runner.Response {
	r := told.Result
	response := runner.Response{
		Reply: chat.Reply{Message: view.Report(r), Private: told.Private},
		Wheel: view.Wheel(r.Battle),
		Story: new(view.Story(r)),
		Log:   gamelog.Entry{Kind: gamelog.Report, Battle: r.Battle.ID, Private: told.Private},
	}
	if told.ForGM != nil {
		response.Full, response.FullStory = new(view.WholeReport(*told.ForGM)), new(view.Story(*told.ForGM))
	}
	if told.Private {
		return response
	}
	plays.Close(c, actionsIn(r))
	response.Subject = reportCard.Key(int(r.Battle.ID), r.Round)
	reportCard.ShowAfresh(c, response.Subject, chat.Place{}, view.KeepReport(r, c.NextEntry()))
	pingTurn(c, view.Round{Battle: r.Battle.ID, Number: r.Battle.Round}, view.RoundOpens(r, also, c.User.ID))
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
