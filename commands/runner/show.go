package runner

import (
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/outbox"
)

// A public reply is only the first attempt to show a card. If the front end cannot show it, or the bot stops
// before it knows, the outbox sends the card as it would any other.

// show makes a public reply a new card, or says which card shows it already.
func (c *Call) show(a *Response) error {
	byHost := c.Kind == "" && c.ID != ""
	if a.Private || a.Form != nil || len(a.Files) > 0 || byHost {
		return nil
	}
	if a.Subject.IsZero() && a.Style == Quiet {
		a.Subject = c.firstTold()
	}
	for _, ping := range c.linking {
		ping.About = a.Subject
	}
	card := c.Outbox.Get(a.Subject)
	if card == nil {
		if a.Title+a.Body == "" {
			return nil
		}
		var place chat.Place
		if a.Unlogged { // It only shows something, and so goes where that was asked for.
			place = c.Place
		}
		card, a.Style = plainCard.Show(c, plainCard.NewKey(0), place, chat.Post{Message: a.Message}), AsCard
	}
	card.Spoiler = card.Spoiler || a.Spoiler && slices.Contains(c.Outbox.Posts(), card.Key)
	drawing, err := c.Draw(card)
	if err != nil {
		return err
	}
	if slices.Contains(c.Outbox.Posts(), card.Key) {
		c.begin(a, card, drawing)
	} else {
		c.update(a, card, drawing)
	}
	a.Private = card.Place.Channel != c.Place.Channel
	return nil
}

// firstTold is the first card that tells of this change and is in the channel, if there is one.
func (c *Call) firstTold() outbox.Key {
	for _, key := range c.toldOn {
		if c.Outbox.Get(key).Out() {
			return key
		}
	}
	return outbox.Key{}
}

// begin makes a reply the first message of a card.
func (c *Call) begin(a *Response, card *outbox.Card, drawing Drawing) {
	c.Outbox.PostFirst(card.Key)
	card.Wheel, a.Voice = a.Wheel, drawing.Voice
	if !a.Unlogged && !drawing.Settled {
		card.Entry = c.NextEntry()
		c.Outbox.Tag(card.Key, outbox.EntryTag(card.Entry))
	}
	if a.Style == AsCard {
		a.Message = drawing.Message
	} else {
		a.Buttons = drawing.Message.Buttons
		card.Opening = &outbox.Opening{Message: a.Message, Shows: drawing.Checksum()}
		c.fileText(card, &card.Opening.Message.Title)
		c.fileText(card, &card.Opening.Message.Body)
	}
	if card.Place.Channel == c.Place.Channel {
		c.offer(a, card, drawing)
	}
	if a.Shown == nil && c.Kind != "" { // The outbox posts it, so the reply must not.
		a.Card = &chat.Card{Place: card.Place, Voice: drawing.Voice, Message: c.Outbound(drawing.Message)}
	}
}

// update points a reply to the card that shows it, which the front end may then edit in answer to a press.
func (c *Call) update(a *Response, card *outbox.Card, drawing Drawing) {
	switch a.Style {
	case AsCard:
		a.Message = drawing.Message
	case Beside:
		a.Buttons = nil
	}
	a.Card = &chat.Card{Place: card.Place, ID: card.Sent.ID, Voice: drawing.Voice, Message: c.Outbound(drawing.Message)}
	c.Outbox.Touch(card.Key)
	if card.Out() && card.Doubt == nil {
		c.offer(a, card, drawing)
	}
}

// offer lets the front end show a card in its reply, unless another request is changing that card's message.
func (c *Call) offer(a *Response, card *outbox.Card, drawing Drawing) {
	if c.Kind == "" {
		return // Nobody asked, so there is no reply.
	}
	shows := drawing.Checksum()
	if a.Shown = c.runner.Traffic.Reserve(c.Scope(), card.Key, shows, c.Now); a.Shown != nil {
		card.Doubt = &outbox.Doubt{Since: c.Now.UTC(), Answering: c.ID, Shows: shows}
		c.Outbox.Put(card)
	}
}
