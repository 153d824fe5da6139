package runner

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/engine/records"
)

// Drawing is a card as it should now be.
type Drawing struct {
	// Post needs no place, since the card has one. Its text may still hold marks.
	chat.Post
	// Gone means that the card should not be in the channel at all.
	Gone bool
	// Live means that any change to the game may alter it. Otherwise it is drawn again only when it is touched.
	Live bool
	// ButtonsOnly means that once it is posted, only its buttons follow the drawing.
	ButtonsOnly bool
	// Pinned means that it should be pinned.
	Pinned bool
	// Settled means that nothing can ever change it, so that it need not be remembered once it is out.
	Settled bool
}

// Checksum tells whether two drawings would need the same message.
func (d Drawing) Checksum() outbox.Checksum {
	if d.ButtonsOnly {
		return outbox.ChecksumOf(chat.Post{Message: chat.Message{Buttons: d.Message.Buttons}})
	}
	return outbox.ChecksumOf(d.Post)
}

// CardKind is a kind of card, whatever it keeps. Card and Ping declare one.
type CardKind interface {
	name() outbox.Kind
	draw(*Call, *outbox.Card) (Drawing, error)
	// forget takes a user's names and mentions out of what a card keeps.
	forget(*outbox.Card, chat.UserID) error
	retired() func(replaced bool) chat.Message
}

// Card declares a kind of public message that follows the campaign.
// K is what one of them keeps, besides the campaign's records, in order to be drawn.
type Card[K any] struct {
	Kind outbox.Kind
	// Draw is called whenever the card may have to be sent, at any age. Its caller is the bot, in the card's channel.
	Draw func(c *Call, key outbox.Key, kept K) Drawing
	// Texts points to each piece of Markdown that is kept, so that names and words in it can be forgotten.
	Texts func(kept *K) []*string
	// Mentions, if set, points to the users whom it pings.
	Mentions func(kept *K) *[]chat.UserID
	// Retired, if set, makes it a board: a card that must always be on show. A board that cannot be edited is
	// replaced, and Retired is what its old message says then, or once its campaign has been deleted.
	Retired func(replaced bool) chat.Message
}

// Key names one card of the kind.
func (k Card[K]) Key(from, to int) outbox.Key { return outbox.Key{Kind: k.Kind, From: from, To: to} }

// NewKey names a card that differs from any other of the kind, even one that is about the same thing.
func (k Card[K]) NewKey(about int) outbox.Key { return k.Key(about, rand.N(math.MaxInt32)) }

// Kept gives what a card keeps, and reports whether there is such a card.
func (k Card[K]) Kept(c *Call, key outbox.Key) (kept K, exists bool) {
	card := c.Outbox.Get(key)
	return kept, card != nil && readKept(card, &kept) == nil
}

// Show makes sure that a card is in the channel, and shows what is now kept.
// A new one goes to the place given, or with the zero Place to that of the current scene.
func (k Card[K]) Show(c *Call, key outbox.Key, place chat.Place, kept K) *outbox.Card {
	card := c.Outbox.Get(key)
	if card == nil || card.Stranded {
		card = &outbox.Card{Key: key, Place: c.placeOf(place)}
		c.Outbox.Post(key)
	}
	k.keep(c, card, kept)
	c.Outbox.Touch(key)
	return card
}

// ShowAfresh is Show for a card that must be a new message. Any message that it had is deleted, since nothing would
// keep that one right. It returns the card's key, which Outbox.Newest finds again.
func (k Card[K]) ShowAfresh(c *Call, key outbox.Key, kept K) outbox.Key {
	return k.Show(c, c.Outbox.Retake(key), chat.Place{}, kept).Key
}

// Watch adds a board, which is posted after everything else that is waiting.
func (k Card[K]) Watch(c *Call, key outbox.Key, place chat.Place, kept K) {
	k.keep(c, &outbox.Card{Key: key, Place: c.placeOf(place)}, kept)
	c.Outbox.Watched.Set(key, true)
	c.Outbox.Sweep()
}

// Revise changes what a card keeps, if there is such a card. News means that the card is the only place where
// the change is told, so that the card is posted again if it cannot be edited.
func (k Card[K]) Revise(c *Call, key outbox.Key, kept K, news bool) {
	if card := c.Outbox.Get(key); card != nil {
		k.keep(c, card, kept)
		card.News = card.News || news
		c.Outbox.Touch(key)
		if news {
			c.toldOn = append(c.toldOn, key)
		}
	}
}

func (k Card[K]) keep(c *Call, card *outbox.Card, kept K) {
	if k.Texts != nil {
		for _, text := range k.Texts(&kept) {
			c.fileText(card, text)
		}
	}
	c.fail(writeKept(card, kept))
	card.Revision++
	c.Outbox.Put(card)
}

// fileText notes whose names a card's text holds, and which posts it shows.
func (c *Call) fileText(card *outbox.Card, text *string) {
	_, marks := md.ReadMarks(*text)
	for _, mark := range marks {
		known := slices.ContainsFunc(card.Names, func(n outbox.Name) bool { return n.Name == mark.Name })
		if mark.Kind == md.Written {
			c.Outbox.Tag(card.Key, outbox.PostTag(mark.Post))
		}
		if mark.Kind == md.Written || known {
			continue
		}
		if bearer, _ := c.bearer(mark.Name); bearer.User != "" {
			card.Names = append(card.Names, outbox.Name{Name: mark.Name, User: chat.UserID(bearer.User)})
		}
	}
}

func readKept[K any](card *outbox.Card, kept *K) error {
	if card.Kept == nil {
		return nil
	}
	return records.Unmarshal(card.Kept, kept)
}

func writeKept[K any](card *outbox.Card, kept K) (err error) {
	card.Kept, err = json.Marshal(kept)
	return err
}

func (k Card[K]) name() outbox.Kind { return k.Kind }

func (k Card[K]) retired() func(bool) chat.Message { return k.Retired }

func (k Card[K]) draw(c *Call, card *outbox.Card) (Drawing, error) {
	var kept K
	if err := readKept(card, &kept); err != nil {
		return Drawing{}, err
	}
	return k.Draw(c, card.Key, kept), nil
}

func (k Card[K]) forget(card *outbox.Card, user chat.UserID) error {
	var kept K
	if err := readKept(card, &kept); err != nil || k.Texts == nil {
		return err
	}
	for _, text := range k.Texts(&kept) {
		*text = forgetIn(*text, card.Names, user)
	}
	if k.Mentions != nil {
		users := k.Mentions(&kept)
		*users = slices.DeleteFunc(*users, func(other chat.UserID) bool { return other == user })
	}
	return writeKept(card, kept)
}

// Draw gives a card as it should now be, with its marks taken off. It is the same whoever the caller is.
func (c *Call) Draw(card *outbox.Card) (Drawing, error) {
	kind, known := c.runner.kinds[card.Key.Kind]
	if !known {
		return Drawing{}, fmt.Errorf("no feature draws the card %s", card.Key)
	}
	if card.Superseded {
		return Drawing{Post: chat.Post{Place: card.Place}, Gone: true}, nil
	}
	caller := c.Campaign.Caller
	defer func() { c.Campaign.Caller = caller }()
	c.Campaign.Caller = c.callerIn(chat.User{}, card.Place)
	drawing, err := kind.draw(c, card)
	drawing.Place = card.Place
	if card.Replaced {
		drawing.Message.Body = md.WithoutLeading(drawing.Message.Body)
	}
	if card.Spoiler {
		drawing.Message = behindBars(drawing.Message)
	}
	drawing.Lead, drawing.Message = md.Unmarked(drawing.Lead), c.readable(drawing.Message)
	return drawing, err
}

// IsBoard reports a card that must always be on show.
func (c *Call) IsBoard(key outbox.Key) bool {
	kind, known := c.runner.kinds[key.Kind]
	return known && kind.retired() != nil
}

// Retire makes a board's message say that it is no longer followed, and unpins it.
func (c *Call) Retire(board *outbox.Card, replaced bool) {
	if !board.Out() {
		return
	}
	farewell := chat.Post{Message: c.runner.kinds[board.Key.Kind].retired()(replaced)}
	left := &outbox.Card{Key: plainCard.NewKey(0), Place: board.Place, Sent: board.Sent, Pinned: board.Pinned}
	plainCard.keep(c, left, farewell)
	c.Outbox.Touch(left.Key)
}
