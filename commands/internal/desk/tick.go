package desk

import (
	"errors"
	"time"

	"scionbot/commands/internal/chat"
	"scionbot/commands/internal/journal"
	"scionbot/commands/internal/view"
	"scionbot/engine"
	"scionbot/storage"
)

// Tick gives the reminders and resolves the rounds whose time has come.
func (d *Desk) Tick() error {
	due, err := d.store.Due(d.now())
	for _, scope := range due {
		err = errors.Join(err, d.wake(scope))
	}
	return err
}

// wake commits each thing that is due in a scope as a change of its own, so that each can be undone alone.
func (d *Desk) wake(scope storage.Scope) error {
	defer d.locks.lock(scope)()
	for {
		call, err := d.open(scope, chat.Request{})
		if err != nil {
			return err
		}
		// A file copied to a new shard holds campaigns that another process now runs.
		if call.home.Epoch == "" || !d.serves(call.home.Guild) {
			return d.store.Commit(storage.Change{Scope: scope, Wake: new(time.Time)})
		}
		answer := Answer{Unlogged: true}
		alert, report := call.Campaign.FallDue()
		if alert != nil {
			answer.Posts = view.Alert(*alert)
		}
		if report != nil {
			answer = call.announce(*report)
		}
		if _, err := call.commit(answer); err != nil || alert == nil && report == nil {
			return err
		}
	}
}

// announce posts the report of a round that resolved itself, where a GM's command would have had a reply.
func (c *Call) announce(told engine.Told[engine.Report]) Answer {
	a := Reported(told, c.Campaign.GMs(), "")
	c.Place.Channel = chat.ChannelID(told.Result.Battle.Channel)
	a.Footer = "Resolved at the deadline"
	a.Posts, a.Announce = append([]chat.Post{{Message: a.Message}}, a.Posts...), true
	return a
}

// Reported is the answer for a resolved round: its report and picture, its story for the log, and
// a ping for the players who are up and for anyone else named.
func Reported(told engine.Told[engine.Report], also []engine.UserID, by chat.UserID) Answer {
	r := told.Result
	a := Answer{
		Reply: chat.Reply{Message: view.Report(r), Private: told.Private}, Wheel: view.Wheel(r.Battle),
		Log: journal.Entry{
			Kind: journal.Report, Battle: r.Battle.ID, Channel: chat.ChannelID(r.Battle.Channel),
			Text: journal.TextOf(view.Story(r)), Private: told.Private,
		},
	}
	if told.ForGM != nil {
		a.Full, a.Log.GM = new(view.Report(*told.ForGM)), new(journal.TextOf(view.Story(*told.ForGM)))
	}
	if !told.Private {
		a.Posts = view.RoundOpens(r, also, by)
	}
	return a
}
