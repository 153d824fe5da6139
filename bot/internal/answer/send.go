package answer

import (
	"context"
	"strconv"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/internal/fit"
	"scionbot/bot/internal/rest"
	"scionbot/bot/internal/wire"
	"scionbot/commands"
)

// heavy is the weight of files that might not be uploaded within Discord's three seconds.
const heavy = 512 << 10

// send shows a reply, whatever has been promised so far.
func (x *exchange) send(ctx context.Context, reply commands.Reply) error {
	if reply.Form != nil {
		modal, fits := fit.Form(*reply.Form)
		switch {
		case x.acknowledged:
			reply = apology(lateForm)
		case x.in.Type == wire.ModalSubmitted:
			reply = apology(formAfterForm)
		case !fits:
			reply = apology(fullForm)
		default:
			return x.acknowledge(ctx, wire.Callback{Type: wire.OpenModal, Data: modal})
		}
	}
	replaces := reply.Replaces && x.in.Message.Flags&wire.Ephemeral != 0
	reply.Private = reply.Private || replaces
	parts := layOut(reply)
	sent, err := x.sendParts(ctx, parts, replaces)
	if err != nil {
		x.salvage(ctx, parts[sent:], err)
	}
	return err
}

// layOut returns a reply's messages, each marked for its readers.
func layOut(reply commands.Reply) []wire.Message {
	parts := fit.Parts(reply.Message)
	if len(parts) == 0 {
		parts = append(parts, wire.Text(done))
	}
	public := len(parts)
	if reply.Private || reply.Refused || reply.Form != nil {
		public = 0
	}
	if reply.GM != nil {
		parts = append(parts, fit.Parts(*reply.GM)...)
	}
	for i := public; i < len(parts); i++ {
		parts[i].Flags = wire.Ephemeral
	}
	return parts
}

// sendParts returns how many of the parts were sent.
func (x *exchange) sendParts(ctx context.Context, parts []wire.Message, replaces bool) (int, error) {
	if err := x.sendFirst(ctx, parts[0], replaces); err != nil {
		return 0, err
	}
	for i := 1; i < len(parts); i++ {
		if err := x.config.REST.FollowUp(ctx, x.in, parts[i]); err != nil {
			return i, err
		}
	}
	return len(parts), nil
}

func (x *exchange) sendFirst(ctx context.Context, part wire.Message, replaces bool) error {
	if x.acknowledged {
		return x.keepPromise(ctx, part)
	}
	now := wire.Callback{Type: wire.SendMessage, Data: part}
	later := wire.Callback{Type: wire.DeferMessage, Data: wire.Deferral{Flags: part.Flags}}
	if replaces {
		part.Flags = 0
		now, later = wire.Callback{Type: wire.UpdateMessage, Data: part}, wire.Callback{Type: wire.DeferUpdate}
	}
	if part.Weight() < heavy {
		return x.acknowledge(ctx, now)
	}
	if err := x.promise(ctx, later); err != nil {
		return err
	}
	return x.config.REST.FillIn(ctx, x.in, part)
}

// keepPromise fills in a private deferral. A public part follows it, and must
// wait for it: the first follow-up would take the deferral's place, and its privacy.
func (x *exchange) keepPromise(ctx context.Context, part wire.Message) error {
	if part.Flags == wire.Ephemeral {
		return x.config.REST.FillIn(ctx, x.in, part)
	}
	if err := x.config.REST.FillIn(ctx, x.in, wire.Text(postedBelow)); err != nil {
		return err
	}
	return x.config.REST.FollowUp(ctx, x.in, part)
}

func (x *exchange) promise(ctx context.Context, deferral wire.Callback) error {
	x.config.Meter.Deferrals.Inc()
	return x.acknowledge(ctx, deferral)
}

func (x *exchange) acknowledge(ctx context.Context, callback wire.Callback) error {
	if err := x.config.REST.Callback(ctx, x.in, callback); err != nil {
		return err
	}
	x.acknowledged = true
	x.lag.learn(x.request.Issued, x.arrived)
	x.config.Meter.Acknowledged.Observe(time.Since(x.arrived).Seconds())
	return nil
}

// salvage does what it can with parts that could not be sent. The command has run,
// so if the interaction is out of reach its public parts are posted in the channel;
// and if Discord refused the message itself, the user is told.
func (x *exchange) salvage(ctx context.Context, parts []wire.Message, cause error) {
	var err error
	switch code := rest.CodeOf(cause); {
	case code == rest.AlreadyAnswered:
		// The first delivery of this interaction has shown the reply.
	case code == rest.TooLate, code == rest.TokenExpired, code == rest.UnknownWebhook, !rest.Final(cause):
		for i := 0; i < len(parts) && parts[i].Flags != wire.Ephemeral && err == nil; i++ {
			_, err = x.config.REST.Send(ctx, x.request.Place.Channel, parts[i], string(x.in.ID)+"."+strconv.Itoa(i))
		}
	case x.acknowledged:
		err = x.config.REST.FollowUp(ctx, x.in, layOut(apology(unshown))[0])
	default:
		err = x.acknowledge(ctx, wire.Callback{Type: wire.SendMessage, Data: layOut(apology(unshown))[0]})
	}
	if err != nil {
		x.log(zerolog.WarnLevel, err).Msg("The user could not be told either")
	}
}
