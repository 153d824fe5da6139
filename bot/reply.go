package bot

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/discord"
	"scionbot/bot/fit"
	"scionbot/commands/chat"
)

// heavy is the weight of files that might not be uploaded within Discord's three seconds.
const heavy = 512 << 10

// send shows a reply, whatever has been promised so far.
func (x *exchange) send(ctx context.Context, reply chat.Reply) error {
	if reply.Form != nil {
		modal, fits := fit.Form(*reply.Form)
		switch {
		case x.acknowledged:
			reply = apology(lateForm)
		case x.in.Type == discord.ModalSubmitted:
			reply = apology(formAfterForm)
		case !fits:
			reply = apology(fullForm)
		default:
			return x.acknowledge(ctx, discord.Callback{Type: discord.OpenModal, Data: modal})
		}
	}
	onPrivate := x.in.Message.Flags&discord.Ephemeral != 0
	replaces := reply.Replaces && onPrivate
	reply.Private = reply.Private || replaces
	parts := layOut(offCard(reply))
	onCard := reply.Card != nil && reply.Shown != nil && reply.Card.ID == x.in.Message.ID
	switch {
	case x.acknowledged:
	case onCard:
		parts, replaces = inPlace(reply.Card.Message, reply, nil), true
	case reply.Panel != nil && onPrivate && reply.Card != nil:
		parts, replaces = inPlace(*reply.Panel, reply, nil), true
	case reply.Panel != nil && onPrivate:
		parts, replaces = inPlace(*reply.Panel, reply, parts), true
	}
	sent, err := x.sendParts(ctx, parts, replaces)
	if onCard && replaces && sent > 0 {
		x.shownAs = reply.Card.ID
	}
	if err != nil {
		x.salvage(ctx, parts[sent:], err)
	}
	return err
}

// offCard is a reply as it is sent anywhere but on its card: in private, with the way there.
func offCard(reply chat.Reply) chat.Reply {
	card := reply.Card
	if card == nil {
		return reply
	}
	if slices.Equal(reply.Buttons, card.Message.Buttons) {
		reply.Buttons = nil
	}
	reply.Private = true
	reply.Body += "\n-# The table sees it at " + fit.Link(card.Place, card.ID)
	return reply
}

// inPlace is an update of the message that was pressed, and then the rest: or failing that, the GM's part.
func inPlace(update chat.Message, reply chat.Reply, rest []discord.Message) []discord.Message {
	first := fit.One(update)
	first.Flags = discord.Ephemeral // so that it is never posted, should the update fail
	if rest == nil && reply.GM != nil {
		rest = layOut(chat.Reply{Message: *reply.GM, Private: true})
	}
	return append([]discord.Message{first}, rest...)
}

// layOut returns a reply's messages, each marked for its readers.
func layOut(reply chat.Reply) []discord.Message {
	parts := fit.Parts(reply.Message)
	if len(parts) == 0 {
		parts = append(parts, discord.Text(done))
	}
	public := len(parts)
	if reply.Private || reply.Refused || reply.Form != nil {
		public = 0
	}
	if reply.GM != nil {
		parts = append(parts, fit.Parts(*reply.GM)...)
	}
	for i := public; i < len(parts); i++ {
		parts[i].Flags = discord.Ephemeral
	}
	return parts
}

// sendParts returns how many of the parts were sent.
func (x *exchange) sendParts(ctx context.Context, parts []discord.Message, replaces bool) (int, error) {
	if err := x.sendFirst(ctx, parts[0], replaces); err != nil {
		return 0, err
	}
	for i := 1; i < len(parts); i++ {
		if err := x.followUp(ctx, parts[i]); err != nil {
			return i, err
		}
	}
	return len(parts), nil
}

func (x *exchange) sendFirst(ctx context.Context, part discord.Message, replaces bool) error {
	if x.acknowledged {
		return x.keepPromise(ctx, part)
	}
	now := discord.Callback{Type: discord.SendMessage, Data: part}
	later := discord.Callback{Type: discord.DeferMessage, Data: discord.Deferral{Flags: part.Flags}}
	if replaces {
		part.Flags = 0
		now, later = discord.Callback{Type: discord.UpdateMessage, Data: part}, discord.Callback{
			Type: discord.DeferUpdate,
		}
	}
	if part.Weight() < heavy {
		return x.acknowledge(ctx, now)
	}
	if err := x.promise(ctx, later); err != nil {
		return err
	}
	id, err := x.rest.FillIn(ctx, x.in, part)
	if !replaces {
		x.noteShown(part, id)
	}
	return err
}

func (x *exchange) followUp(ctx context.Context, part discord.Message) error {
	id, err := x.rest.FollowUp(ctx, x.in, part)
	x.noteShown(part, id)
	return err
}

func (x *exchange) noteShown(part discord.Message, id chat.MessageID) {
	if part.Flags&discord.Ephemeral == 0 && id != "" {
		x.shownAs = id
	}
}

// keepPromise fills in a private deferral. A public part follows it, and must
// wait for it: the first follow-up would take the deferral's place, and its privacy.
func (x *exchange) keepPromise(ctx context.Context, part discord.Message) error {
	if part.Flags == discord.Ephemeral {
		_, err := x.rest.FillIn(ctx, x.in, part)
		return err
	}
	if _, err := x.rest.FillIn(ctx, x.in, discord.Text(postedBelow)); err != nil {
		return err
	}
	return x.followUp(ctx, part)
}

func (x *exchange) promise(ctx context.Context, deferral discord.Callback) error {
	x.meter.Deferrals.Inc()
	return x.acknowledge(ctx, deferral)
}

func (x *exchange) acknowledge(ctx context.Context, callback discord.Callback) error {
	id, err := x.rest.Callback(ctx, x.in, callback)
	if err != nil {
		return err
	}
	x.acknowledged, x.shownAs = true, id
	x.lag.learn(x.request.Issued, x.arrived)
	x.meter.Acknowledged.Observe(time.Since(x.arrived).Seconds())
	return nil
}

// salvage does what it can with parts that could not be sent. The command has run,
// so if the interaction is out of reach its public parts are posted in the channel;
// and if Discord refused the message itself, the user is told.
func (x *exchange) salvage(ctx context.Context, parts []discord.Message, cause error) {
	var err error
	switch code := discord.CodeOf(cause); {
	case code == discord.AlreadyAnswered:
		// The first delivery of this interaction has shown the reply.
	case code == discord.TooLate, code == discord.TokenExpired, code == discord.UnknownWebhook, !discord.Final(cause):
		for i, part := range parts {
			if part.Flags != discord.Ephemeral && err == nil {
				x.shownAs, err = x.rest.Send(ctx, discord.Poster{Place: x.request.Place}, part,
					string(x.in.ID)+"."+strconv.Itoa(i))
			}
		}
	case x.acknowledged:
		err = x.followUp(ctx, layOut(apology(unshown))[0])
	default:
		err = x.acknowledge(ctx, discord.Callback{Type: discord.SendMessage, Data: layOut(apology(unshown))[0]})
	}
	if err != nil {
		x.log(zerolog.WarnLevel, err).Msg("The user could not be told either")
	}
}
