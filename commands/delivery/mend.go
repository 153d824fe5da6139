package delivery

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"time"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/commands/wheel"
)

const (
	// longestCap is how long Discord may put off a card's edits before the card counts as one that cannot be edited.
	longestCap = 3 * time.Minute
	// pinAgainAfter is how long a card that could not be pinned is left alone.
	pinAgainAfter = time.Hour
)

// mending is the work on one card: the difference between its drawing and what Discord last accepted.
type mending struct {
	*batch
	card    *outbox.Card
	drawing runner.Drawing
	// unsaved means that the disk may not know which message the card is.
	unsaved bool
}

// mend makes one card's message right. Only a card whose turn it is to be posted, or a board, gets a new message.
func (b *batch) mend(ctx context.Context, key outbox.Key, itsTurn bool) (err error) {
	if err := b.letGo(); err != nil {
		return err
	}
	if b.release = b.runner.Traffic.Claim(b.scope, key, b.runner.Now()); b.release == nil {
		return errLater
	}
	sighted := b.runner.Traffic.Sightings(b.scope)[key] != nil
	if sighted {
		b.call = nil // A reply may have shown the card since the campaign was read.
	}
	if err := b.load(); err != nil {
		return err
	}
	m := mending{batch: b, card: b.call.Outbox.Get(key)}
	if m.card == nil || !b.runner.Serves(m.card.Place.Guild) {
		return nil
	}
	m.unsaved = sighted || !m.card.Out()
	if m.drawing, err = b.call.Draw(m.card); err != nil {
		return err
	}
	return m.reconcile(ctx, itsTurn)
}

// letGo gives up the card that was last mended. If that took a request, its outcome is saved first, so that whoever
// changes the card next knows what Discord has accepted.
func (b *batch) letGo() error {
	if b.release != nil {
		defer b.release()
		b.release = nil
	}
	if b.requests == b.requestsSaved {
		return nil
	}
	b.call, b.requestsSaved = nil, b.requests
	return b.save()
}

func (m mending) reconcile(ctx context.Context, itsTurn bool) error {
	if err := m.resolveDoubt(ctx); err != nil {
		return err
	}
	card, isBoard := m.card, m.call.IsBoard(m.card.Key)
	if m.drawing.Gone {
		return m.remove(ctx)
	}
	if !card.Out() && (itsTurn || isBoard && m.drawing.Live || card.Stranded && card.News) {
		if err := m.post(ctx); err != nil {
			return err
		}
	}
	if card.Out() && card.Shows != m.drawing.Checksum() {
		if err := m.edit(ctx, isBoard); err != nil {
			return err
		}
	}
	if err := m.pin(ctx); err != nil {
		return err
	}
	m.finish(isBoard)
	return nil
}

// resolveDoubt finds out how an earlier attempt ended, so that nothing is shown twice.
func (m mending) resolveDoubt(ctx context.Context) error {
	doubt := m.card.Doubt
	switch {
	case doubt == nil:
		return nil
	case m.card.Out():
		m.learn(m.card, func(card *outbox.Card) { card.Doubt, card.Shows = nil, 0 })
		return nil
	}
	sought := chat.Sought{Answering: doubt.Answering, Since: doubt.Since, Taken: m.taken}
	if doubt.Post != nil {
		sought.Post = *doubt.Post
	} else {
		sought.Post, _ = m.firstPost()
	}
	m.requests++
	found, err := m.courier.Find(ctx, sought)
	if found.ID != "" {
		m.noteSent(found, doubt.Shows)
	}
	if hopeless(err) {
		return nil // The history cannot be read, which leaves only the nonce to guard against a repeat.
	}
	return err
}

func (m mending) taken(id chat.MessageID) bool {
	return len(m.call.Outbox.Tagged(outbox.MessageTag(id))) > 0
}

func (m mending) noteSent(sent chat.Sent, shows outbox.Checksum) {
	key, epoch := m.card.Key, m.call.State.Epoch
	m.learn(m.card, func(card *outbox.Card) { card.NoteSent(sent, shows) })
	posted := *m.card
	m.learnt = append(m.learnt, func(fresh *runner.Call) {
		switch {
		case fresh.State.Epoch == epoch:
			fresh.Outbox.Tag(key, outbox.MessageTag(sent.ID))
		case fresh.IsBoard(key):
			fresh.Retire(&posted, false) // Its campaign was deleted while it was on its way.
		}
	})
}

// outbound is the drawing, ready to send.
func (m mending) outbound() chat.Post {
	post := m.drawing.Post
	post.Message = m.call.Outbound(post.Message)
	return post
}

// firstPost is what the card is posted as, and the drawing that this stands for.
func (m mending) firstPost() (chat.Post, outbox.Checksum) {
	post, shows := m.outbound(), m.drawing.Checksum()
	if opening := m.card.Opening; opening != nil {
		post.Message, shows = m.call.Outbound(opening.Message), opening.Shows
	}
	if about := m.call.Outbox.Get(m.card.About); about != nil && about.Place.Channel == post.Place.Channel {
		post.Link = about.Sent.ID
	}
	return post, shows
}

// post gives the card a message. The attempt is on disk first, so that after a crash the channel is looked at.
func (m mending) post(ctx context.Context) (err error) {
	const nonceLength = 16
	post, shows := m.firstPost()
	attempt := &outbox.Doubt{Since: m.runner.Now().UTC(), Post: new(post), Shows: shows}
	attempt.Nonce = rand.Text()[:nonceLength]
	if earlier := m.card.Doubt; earlier != nil {
		attempt.Since, attempt.Nonce = earlier.Since, cmp.Or(earlier.Nonce, attempt.Nonce)
	}
	m.learn(m.card, func(card *outbox.Card) { card.Doubt = attempt })
	if err := m.save(); err != nil {
		return err
	}
	if post.Message.Picture, err = m.picture(m.card.Wheel); err != nil {
		return err
	}
	post.Nonce = attempt.Nonce
	m.requests++
	sent, err := m.courier.Post(ctx, post)
	switch {
	case hopeless(err):
		return m.giveUp(ctx, m.card, err)
	case err == nil:
		m.noteSent(sent, shows)
		m.mended(channels.Trouble{Channel: post.Place.Channel})
	}
	return err
}

func (b *batch) picture(w *wheel.Wheel) (*chat.File, error) {
	if w == nil {
		return nil, nil
	}
	b.painters <- struct{}{}
	defer func() { <-b.painters }()
	return view.Picture(w)
}

// edit changes the card's message. If that cannot be done, a card that must be seen is posted again.
func (m mending) edit(ctx context.Context, isBoard bool) (err error) {
	if m.unsaved {
		// After a crash the message would be looked for by its first text, which it is about to lose.
		m.learn(m.card, func(card *outbox.Card) { card.Shows = 0 })
		if err := m.save(); err != nil {
			return err
		}
	}
	m.requests++
	if m.drawing.ButtonsOnly {
		err = m.courier.SetButtons(ctx, m.card.Sent, m.outbound().Message)
	} else {
		err = m.courier.Edit(ctx, m.card.Sent, m.outbound())
	}
	mustBeSeen := isBoard && m.drawing.Live || m.card.News
	switch {
	case err != nil && !hopeless(err) && (!m.longCapped(err) || !mustBeSeen):
		m.learn(m.card, func(card *outbox.Card) { card.Shows = 0 }) // Discord may have acted on it all the same.
		return err
	case err != nil && mustBeSeen:
		return m.replace(ctx, isBoard)
	case err != nil && !errors.Is(err, chat.ErrGone):
		if err := m.giveUp(ctx, m.card, err); err != nil {
			return err
		}
	}
	shows := m.drawing.Checksum()
	m.learn(m.card, func(card *outbox.Card) { card.Shows, card.CappedSince = shows, time.Time{} })
	return nil
}

// longCapped notes that Discord is putting off the card's edits, and reports whether that has gone on too long.
func (m mending) longCapped(err error) bool {
	if !errors.Is(err, chat.ErrEditsCapped) {
		return false
	}
	now := m.runner.Now()
	if m.card.CappedSince.IsZero() {
		m.learn(m.card, func(card *outbox.Card) { card.CappedSince = now.UTC() })
	}
	return now.Sub(m.card.CappedSince).Abs() >= longestCap
}

// replace gives the card a new message, in place of one that cannot be edited.
func (m mending) replace(ctx context.Context, isBoard bool) (err error) {
	if isBoard {
		old := *m.card
		m.learnt = append(m.learnt, func(fresh *runner.Call) { fresh.Retire(&old, true) })
	}
	// Should this attempt fail, the card is a stranded one with news, and so is posted at the next.
	m.learn(m.card, func(card *outbox.Card) {
		card.LoseMessage()
		card.Stranded, card.Replaced = true, !isBoard
	})
	if m.drawing, err = m.call.Draw(m.card); err != nil {
		return err
	}
	return m.post(ctx)
}

// pin pins or unpins the card's message, as its drawing asks.
func (m mending) pin(ctx context.Context) error {
	card, wanted, now := m.card, m.drawing.Pinned, m.runner.Now()
	if !card.Out() || card.Pinned == wanted || wanted && now.Sub(card.PinFailed).Abs() < pinAgainAfter {
		return nil
	}
	m.requests++
	err := m.courier.Pin(ctx, card.Sent, wanted)
	trouble := channels.Trouble{Channel: card.Place.Channel, Pinning: true}
	switch {
	case err != nil && !hopeless(err):
		return err
	case err != nil && wanted:
		m.learn(card, func(card *outbox.Card) { card.PinFailed = now.UTC() })
		m.troubled(trouble)
		return nil
	case wanted:
		m.mended(trouble)
	}
	m.learn(card, func(card *outbox.Card) { card.Pinned = wanted })
	return nil
}

// remove deletes the card's message, if it has one, and forgets the card.
func (m mending) remove(ctx context.Context) error {
	if m.card.Out() {
		m.requests++
		err := m.courier.Delete(ctx, m.card.Sent)
		if hopeless(err) {
			err = m.giveUp(ctx, m.card, err)
		}
		if err != nil {
			return err
		}
	}
	key, revision := m.card.Key, m.card.Revision
	m.learnt = append(m.learnt, func(fresh *runner.Call) {
		card := fresh.Outbox.Get(key)
		if card == nil || card.Revision == revision {
			fresh.Outbox.Drop(key)
			return
		}
		// It was changed meanwhile, and may be wanted after all.
		card.LoseMessage()
		fresh.Outbox.Put(card)
		fresh.Outbox.Post(key)
	})
	return nil
}

// finish files a card whose message is as right as it can be made: as watched, as resting, or as forgotten.
func (m mending) finish(isBoard bool) {
	card, live := m.card, m.drawing.Live
	key, revision := card.Key, card.Revision
	if !card.Out() && !card.Stranded && !isBoard {
		return // It has yet to be posted.
	}
	done := m.drawing.Settled || isBoard && !live
	if !done && !card.News && card.Asker == nil && live == m.call.State.Watched.Has(key) {
		return
	}
	m.learnt = append(m.learnt, func(fresh *runner.Call) {
		card := fresh.Outbox.Get(key)
		switch {
		case card == nil || card.Revision != revision:
			// It was changed meanwhile, so another notice is waiting for it.
		case done:
			fresh.Outbox.Drop(key)
		default:
			card.News, card.Asker = false, nil
			fresh.Outbox.Put(card)
			fresh.Outbox.Watched.Set(key, live)
		}
	})
}
