package runner

import (
	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/gamelog"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// Reported is the answer for a resolved round: its report and picture, its story for the log, and
// a ping for the players who are up and for anyone else named.
func Reported(told result.Told[battles.Report], also []combat.UserID, by chat.UserID) Response {
	r := told.Result
	a := Response{
		Reply: chat.Reply{
			Message: view.Report(r),
			Private: told.Private,
		},
		Wheel: view.Wheel(r.Battle),
		Story: new(view.Story(r)),
		Log: gamelog.Entry{
			Kind: gamelog.Report, Battle: r.Battle.ID, Private: told.Private,
			Channel: chat.ChannelID(r.Battle.Channel), PrivateThread: r.Battle.Private,
		},
	}
	a.Showing = Showing{Report: &r, Subject: cards.Key{Kind: cards.Report, From: int(r.Battle.ID), To: r.Round}}
	if told.ForGM != nil {
		a.Full, a.FullStory = new(view.WholeReport(*told.ForGM)), new(view.Story(*told.ForGM))
	}
	if !told.Private {
		wait := channels.Wait{Kind: channels.ForTurn, Battle: r.Battle.ID, Round: r.Battle.Round}
		a.Pings = channels.Pings(wait, cards.Key{}, view.RoundOpens(r, also, by))
	}
	return a
}
