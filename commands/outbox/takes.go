package outbox

// Each take of a card has a key of its own, so a request that is still on its way for the old message
// is never mistaken for one about the new.

func takesTag(key Key) Tag {
	key.Take = 0
	return Tag("takes-" + key.String())
}

// Newest names the latest take of a card.
func (b *Box) Newest(key Key) Key {
	key.Take = len(b.Tagged(takesTag(key)))
	return key
}

// Retake gives the key for a new take of a card, and has the message of the last one deleted.
func (b *Box) Retake(key Key) Key {
	key = b.Newest(key)
	old := b.Get(key)
	if old == nil {
		return key
	}
	old.Superseded = true
	old.Revision++
	b.Put(old)
	b.Touch(key)
	key.Take++
	b.Tag(key, takesTag(key))
	return key
}
