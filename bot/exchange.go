package bot

import (
	"context"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
	"scionbot/commands/runner"
)

// outcome is how an interaction ended, as the metrics name it.
type outcome string

const (
	succeeded outcome = "ok"
	refused   outcome = "refused"
	// faulted means that the user was told of a fault.
	faulted  outcome = "fault"
	repeated outcome = "repeat"
	late     outcome = "late"
	unsent   outcome = "unsent"
)

// exchange is one interaction, from its arrival to its last message.
type exchange struct {
	*responder
	in      *discord.Interaction
	request chat.Request
	arrived time.Time
	// acknowledged is set once Discord has taken the one callback.
	acknowledged bool
	// owesMessage means that a private deferral has yet to be filled in.
	owesMessage bool
	// shownAs is what the reply's Shown is to be told.
	shownAs chat.MessageID
}

// result is a reply, and the fault behind it if there was one.
type result struct {
	reply chat.Reply
	fault error
}

// run answers a command, a button or a form.
func (x *exchange) run(ctx context.Context, backlog int) outcome {
	// Its user may have been told that it failed, and have typed it again. Only Discord can say.
	if x.lag.looksOld(x.request.Issued, x.arrived) {
		if err := x.promise(ctx, privateDeferral); err != nil {
			return x.failure(err)
		}
	}
	results := make(chan result, 1)
	switch {
	case x.in.Guild == "":
		results <- result{reply: apology(onlyInServers)}
	case backlog >= x.config.tuning.backlog:
		results <- result{reply: apology(tooBusy)}
	default:
		go func() { results <- x.handle(ctx) }()
	}

	r, err := x.await(ctx, results)
	if r.fault != nil {
		x.log(zerolog.ErrorLevel, r.fault).Msg("A request failed")
	}
	if r.reply.MayWhisper {
		x.tokens.keep(x.in)
	}
	if r.reply.Shown != nil {
		defer func() { r.reply.Shown(x.shownAs) }()
	}
	x.owesMessage = x.acknowledged
	if err == nil {
		err = x.send(ctx, r.reply)
	}
	x.invite(ctx, r.reply.Invites)

	switch {
	case err != nil:
		return x.failure(err)
	case r.fault != nil:
		return faulted
	case r.reply.Refused:
		return refused
	}
	return succeeded
}

// Who may read a reply is known only from the result, so a promise of one is private.
var privateDeferral = discord.Callback{Type: discord.DeferMessage, Data: discord.Deferral{Flags: discord.Ephemeral}}

// await waits for the result, and defers if it is slow. The error is the deferral's.
func (x *exchange) await(ctx context.Context, results <-chan result) (result, error) {
	if x.acknowledged {
		return <-results, nil
	}
	select {
	case r := <-results:
		return r, nil
	case <-time.After(x.config.tuning.deferAfter - time.Since(x.arrived)):
	}
	err := x.promise(ctx, privateDeferral)
	r := <-results
	if err != nil && !discord.Final(err) {
		// Only asking again shows whether the deferral got through.
		if err = x.acknowledge(ctx, privateDeferral); discord.CodeOf(err) == discord.AlreadyAnswered {
			x.acknowledged, err = true, nil
		}
	}
	return r, err
}

// handle completes the request and runs it.
func (x *exchange) handle(ctx context.Context) result {
	reply := apology(crashed)
	fault := runner.Guard(func() (err error) {
		request := x.request
		request.History = history{x.rest, x.self}
		x.rest.Reconsider(request.Place)
		x.diagnose(ctx, &request)
		if err = x.locate(ctx, &request.Place); err != nil {
			reply = apology(lostThread)
		} else if err = x.download(ctx, &request); err != nil {
			reply = apology(lostUpload)
		} else {
			reply, err = x.config.Service.Handle(request)
		}
		return err
	})
	return result{x.self.tappableReply(reply), fault}
}

// complete answers autocomplete. That cannot be deferred, so a slow answer is an empty one.
func (x *exchange) complete(ctx context.Context) outcome {
	found := make(chan []string, 1)
	go func() {
		var values []string
		fault := runner.Guard(func() error {
			request := x.request
			err := x.locate(ctx, &request.Place)
			if err == nil && x.in.Guild != "" {
				values = x.config.Service.Complete(request)
			}
			return err
		})
		if fault != nil {
			x.log(zerolog.ErrorLevel, fault).Msg("Autocomplete failed")
		}
		found <- values
	}()
	var values []string
	select {
	case values = <-found:
	case <-time.After(x.config.tuning.deferAfter):
	}
	offer := discord.Callback{Type: discord.OfferChoices, Data: discord.Choices{Choices: fit.Choices(values)}}
	if err := x.acknowledge(ctx, offer); err != nil {
		return x.failure(err)
	}
	return succeeded
}

func (x *exchange) failure(err error) outcome {
	switch discord.CodeOf(err) {
	case discord.AlreadyAnswered:
		return repeated
	case discord.TooLate:
		x.log(zerolog.WarnLevel, err).Msg("An answer reached Discord too late")
		return late
	}
	x.log(zerolog.ErrorLevel, err).Msg("An answer could not be sent")
	return unsent
}

func (x *exchange) count(kind string, o outcome) {
	x.meter.Interactions.WithLabelValues(kind, string(o)).Inc()
	x.log(zerolog.DebugLevel, nil).Str("kind", kind).Str("outcome", string(o)).
		Dur("took", time.Since(x.arrived)).Msg("Interaction")
}

// log names the interaction, and nothing that the user wrote.
func (x *exchange) log(level zerolog.Level, err error) *zerolog.Event {
	return x.config.Log.WithLevel(level).Err(err).Str("interaction", string(x.in.ID)).Str("command", x.request.Command)
}
