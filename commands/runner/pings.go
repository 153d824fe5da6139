package runner

import (
	"slices"
	"time"

	"scionbot/commands/chat"
	"scionbot/commands/outbox"
)

// Ping declares a kind of message that mentions those whom something is waiting for.
// Each is deleted once that has been done. W says what it is.
type Ping[W any] struct {
	Kind outbox.Kind
	// Waits reports whether the thing is still to be done, and gives the buttons with which to do it.
	Waits func(c *Call, ping Pinged[W]) (buttons []chat.Button, waits bool)
	// Unlinked leaves out the link to the card of the reply that caused it.
	Unlinked bool
}

// Pinged is one ping.
type Pinged[W any] struct {
	Key   outbox.Key    `json:"-"`
	Wait  W             `json:"wait"`
	Users []chat.UserID `json:"users"`
	// Lead is one line of Markdown.
	Lead string `json:"lead,omitempty"`
	// Closed means that it has been answered in a way which the records do not show.
	Closed bool `json:"closed,omitempty"`
}

func (p Pinged[W]) stands() bool { return !p.Closed && len(p.Users) > 0 }

func (p Ping[W]) card() Card[Pinged[W]] {
	return Card[Pinged[W]]{
		Kind:     p.Kind,
		Texts:    func(ping *Pinged[W]) []*string { return []*string{&ping.Lead} },
		Mentions: func(ping *Pinged[W]) *[]chat.UserID { return &ping.Users },
		Draw: func(c *Call, _ outbox.Key, ping Pinged[W]) Drawing {
			if !ping.stands() {
				return Drawing{Gone: true}
			}
			buttons, waits := p.Waits(c, ping)
			if !waits {
				return Drawing{Gone: true}
			}
			post := chat.Post{Pings: ping.Users, Lead: ping.Lead, Message: chat.Message{Buttons: buttons}}
			return Drawing{Post: post, Live: true, ButtonsOnly: true}
		},
	}
}

// Send posts pings once the change is saved. One that waits for nothing is only news, and stays in the channel.
func (p Ping[W]) Send(c *Call, wait W, posts ...chat.Post) { p.SendAfter(c, 0, wait, posts...) }

// SendAfter is Send for pings that are held back for a while, in case they are answered meanwhile.
func (p Ping[W]) SendAfter(c *Call, delay time.Duration, wait W, posts ...chat.Post) {
	p.retireAnswered(c)
	for _, post := range posts {
		ping := Pinged[W]{Wait: wait, Users: post.Pings, Lead: post.Lead}
		if _, waits := p.Waits(c, ping); !waits {
			c.Send(post)
			continue
		}
		card := &outbox.Card{Key: p.card().NewKey(0), Place: c.placeOf(post.Place)}
		p.card().keep(c, card, ping)
		if !p.Unlinked {
			c.linking = append(c.linking, card)
		}
		if delay > 0 {
			c.Outbox.Hold(card.Key, c.Now, c.Now.Add(delay))
			continue
		}
		c.Outbox.Watched.Set(card.Key, true)
		c.Outbox.Post(card.Key)
	}
}

// retireAnswered keeps the list of watched cards short while Discord is out of reach, and no delivery trims it.
// It looks only now and then, since it has to draw every ping.
func (p Ping[W]) retireAnswered(c *Call) {
	const many = 20
	if n := len(c.Outbox.Watched.Of(p.Kind)); n > 0 && n%many == 0 && !slices.Contains(c.trimmed, p.Kind) {
		c.trimmed = append(c.trimmed, p.Kind)
		p.CloseWhere(c, func(ping Pinged[W]) bool {
			_, waits := p.Waits(c, ping)
			return !waits
		})
	}
}

// Standing lists the pings of the kind that have not been closed or deleted, oldest first.
func (p Ping[W]) Standing(c *Call) (pings []Pinged[W]) {
	for _, key := range c.Outbox.Watched.Of(p.Kind) {
		if ping, exists := p.card().Kept(c, key); exists && ping.stands() {
			ping.Key = key
			pings = append(pings, ping)
		}
	}
	return pings
}

// CloseWhere deletes the pings that have become needless, though what they wait for may still be open.
func (p Ping[W]) CloseWhere(c *Call, needless func(Pinged[W]) bool) {
	for _, ping := range p.Standing(c) {
		if needless(ping) {
			ping.Closed = true
			p.card().Revise(c, ping.Key, ping, false)
			c.Outbox.Watched.Set(ping.Key, false)
		}
	}
}

func (p Ping[W]) name() outbox.Kind { return p.Kind }

func (Ping[W]) retired() func(bool) chat.Message { return nil }

func (p Ping[W]) draw(c *Call, card *outbox.Card) (Drawing, error) { return p.card().draw(c, card) }

func (p Ping[W]) forget(card *outbox.Card, user chat.UserID) error {
	return p.card().forget(card, user)
}
