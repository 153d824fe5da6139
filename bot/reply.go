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

// heavy is the size in bytes from which files might not be uploaded within Discord's three seconds.
const heavy = 512 << 10

// answer is how a reply is to be shown.
type answer struct {
	// update, if set, takes the place of the message that was pressed.
	update *discord.Message
	// public and private are sent in that order, as answers to the interaction.
	public, private []discord.Message
	// alone are posted in the channel, as messages that answer nothing.
	alone []discord.Message
	// updatesCard means that the pressed message is the reply's card.
	updatesCard bool
}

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
	err := x.give(ctx, x.plan(ctx, reply))
	if code := discord.CodeOf(err); code == discord.BadBody || code == discord.TooLarge || discord.Blocked(err) {
		if _, untold := x.add(ctx, privately(apology(unshown).Message)[0]); untold != nil {
			x.log(zerolog.WarnLevel, untold).Msg("The user could not be told either")
		}
	}
	return err
}

// plan decides where each part of a reply goes.
func (x *exchange) plan(ctx context.Context, reply chat.Reply) (a answer) {
	mayUpdate := !x.acknowledged && x.in.Message.ID != ""
	onPanel := mayUpdate && x.in.Message.Flags&discord.Ephemeral != 0
	if onPanel && reply.Panel != nil {
		a.update = new(fit.One(*reply.Panel))
	}
	switch card := reply.Card; {
	case onPanel && reply.Replaces:
		parts := privately(reply.Message)
		a.update, a.private = &parts[0], parts[1:]
	case card != nil && mayUpdate && reply.Shown != nil && card.ID == x.in.Message.ID:
		a.update, a.updatesCard = new(x.redrawn(card)), true
	case card != nil && card.Place.Channel == x.request.Place.Channel && !reply.Private && x.cutOff(ctx, editing):
		a.public = publicly(card.Voice, card.Message)
	case card != nil:
		if a.update == nil {
			a.private = privately(offCard(reply))
		}
	case reply.Private || reply.Refused:
		a.private = privately(reply.Message)
	default:
		a.public, a.alone = x.placePublic(ctx, reply)
	}
	if reply.GM != nil {
		a.private = append(a.private, privately(*reply.GM)...)
	}
	return a
}

// placePublic decides whether a public reply answers the interaction or stands alone.
// A card that stands alone is in neither result, since the outbox posts it.
//
// Discord shows an answer to a press as a reply to the pressed message, and a follow-up as a reply to the first
// answer. If that is private, or is deleted as pings are, readers see "Original message was deleted".
func (x *exchange) placePublic(ctx context.Context, reply chat.Reply) (public, alone []discord.Message) {
	parts, isCard := publicly(reply.Voice, reply.Message), reply.Shown != nil
	voiced := reply.Voice != nil && x.in.AppPermissions.Allows(discord.ManageWebhooks)
	// Only the outbox can remember a card that takes several messages.
	standsAlone := x.acknowledged || x.in.Message.ID != "" || isCard && (voiced || len(parts) > 1)
	switch {
	case !standsAlone || x.cutOff(ctx, posting):
		return parts, nil
	case isCard:
		return nil, nil
	}
	return nil, parts
}

// What the bot must not lack in order to change a message of its own, and to post a new one.
var (
	editing = []chat.Permission{chat.Membership, chat.ViewChannel}
	posting = append([]chat.Permission{chat.SendMessages, chat.SendInThreads, chat.EmbedLinks}, editing...)
)

// cutOff reports that answering the interaction is the bot's only way to do something here.
func (x *exchange) cutOff(ctx context.Context, needs []chat.Permission) bool {
	if slices.ContainsFunc(x.request.Lacks, func(p chat.Permission) bool { return slices.Contains(needs, p) }) {
		return true
	}
	// An interaction's permissions do not say whether the bot is a member of a private thread.
	ctx, cancel := context.WithTimeout(ctx, x.config.tuning.deferAfter/2)
	defer cancel()
	return x.request.Place.Private && x.places.shutOutOf(ctx, x.request.Place.Channel)
}

// redrawn is a card as it takes the place of the pressed message. A webhook's post bears its name already.
func (x *exchange) redrawn(card *chat.Card) discord.Message {
	post := chat.Post{Message: card.Message}
	if webhook := x.in.Message.Webhook; webhook == "" || string(webhook) == string(x.in.Application) {
		post.Voice = card.Voice
	}
	return fit.Within(post, 1)[0]
}

// offCard is a reply as it is sent anywhere but on its card, with the way there.
func offCard(reply chat.Reply) chat.Message {
	card, m := reply.Card, reply.Message
	if slices.Equal(m.Buttons, card.Message.Buttons) {
		m.Buttons = nil
	}
	if card.ID == "" {
		m.Body += "\n-# The table sees it in <#" + string(card.Place.Channel) + ">"
	} else {
		m.Body += "\n-# The table sees it at " + fit.Link(card.Place, card.ID)
	}
	return m
}

// publicly lays a message out for everyone to read. It gives at least one part.
func publicly(voice *chat.Voice, m chat.Message) []discord.Message {
	if len(fit.Parts(m)) == 0 {
		return []discord.Message{discord.Text(done)}
	}
	return fit.Post(chat.Post{Voice: voice, Message: m})
}

// privately lays a message out for the user alone. It gives at least one part.
func privately(m chat.Message) []discord.Message {
	parts := publicly(nil, m)
	for i := range parts {
		parts[i].Flags = discord.Ephemeral
	}
	return parts
}

// give sends an answer, and notes what has become of its card.
func (x *exchange) give(ctx context.Context, a answer) error {
	if a.update != nil {
		err := x.update(ctx, *a.update)
		if a.updatesCard {
			x.noteShown(x.in.Message.ID, err)
		}
		if err != nil {
			return err
		}
	}
	for _, part := range a.public {
		id, err := x.add(ctx, part)
		x.noteShown(id, err)
		if err != nil {
			return err
		}
	}
	for _, part := range a.private {
		if _, err := x.add(ctx, part); err != nil {
			return err
		}
	}
	var ended error
	if a.update == nil && len(a.public)+len(a.private) == 0 {
		ended = x.leaveNothing(ctx)
	}
	by := discord.Poster{Place: x.request.Place}
	for i, part := range a.alone {
		if _, err := x.rest.Send(ctx, by, part, string(x.in.ID)+"."+strconv.Itoa(i)); err != nil {
			return err
		}
	}
	return ended
}

func (x *exchange) noteShown(id chat.MessageID, err error) {
	x.shownAs = id
	if err != nil || id == "" {
		x.shownAs = chat.Unsure
	}
}

// update replaces the message that was pressed.
func (x *exchange) update(ctx context.Context, m discord.Message) error {
	m.Flags = 0
	if m.Weight() < heavy {
		return x.acknowledge(ctx, discord.Callback{Type: discord.UpdateMessage, Data: m})
	}
	if err := x.promise(ctx, discord.Callback{Type: discord.DeferUpdate}); err != nil {
		return err
	}
	_, err := x.rest.FillIn(ctx, x.in, m)
	return err
}

// add sends a new message in answer to the interaction, and returns its id if it is public.
func (x *exchange) add(ctx context.Context, m discord.Message) (chat.MessageID, error) {
	switch {
	case !x.acknowledged && m.Weight() < heavy:
		return x.callBack(ctx, discord.Callback{Type: discord.SendMessage, Data: m})
	case !x.acknowledged:
		deferral := discord.Callback{Type: discord.DeferMessage, Data: discord.Deferral{Flags: m.Flags}}
		if err := x.promise(ctx, deferral); err != nil {
			return "", err
		}
		return x.rest.FillIn(ctx, x.in, m)
	case x.owesMessage && m.Flags == discord.Ephemeral:
		x.owesMessage = false
		return x.rest.FillIn(ctx, x.in, m)
	case x.owesMessage:
		// The first follow-up would take the deferral's place, and its privacy.
		x.owesMessage = false
		if _, err := x.rest.FillIn(ctx, x.in, discord.Text(postedBelow)); err != nil {
			return "", err
		}
	}
	return x.rest.FollowUp(ctx, x.in, m)
}

// leaveNothing ends an interaction with no message. A command must have one, so that is promised and then deleted.
func (x *exchange) leaveNothing(ctx context.Context) error {
	if !x.acknowledged && x.in.Message.ID != "" {
		return x.acknowledge(ctx, discord.Callback{Type: discord.DeferUpdate})
	}
	if !x.acknowledged {
		if err := x.acknowledge(ctx, privateDeferral); err != nil {
			return err
		}
	}
	return x.rest.Withdraw(ctx, x.in)
}

func (x *exchange) promise(ctx context.Context, deferral discord.Callback) error {
	x.meter.Deferrals.Inc()
	return x.acknowledge(ctx, deferral)
}

func (x *exchange) acknowledge(ctx context.Context, callback discord.Callback) error {
	_, err := x.callBack(ctx, callback)
	return err
}

// callBack gives the interaction its one callback. If that is a public message, it returns which, if Discord says.
func (x *exchange) callBack(ctx context.Context, callback discord.Callback) (chat.MessageID, error) {
	id, err := x.rest.Callback(ctx, x.in, callback)
	if err != nil {
		return "", err
	}
	x.acknowledged = true
	x.lag.learn(x.request.Issued, x.arrived)
	x.meter.Acknowledged.Observe(time.Since(x.arrived).Seconds())
	return id, nil
}
