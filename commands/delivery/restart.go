package delivery

import (
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/storage"
)

// An edit is not saved before it is made, as a post is. Its notice stands in for that: if the bot stops in
// mid-edit, the notice is still waiting at the next start, and Discord may or may not have made the edit.

// leftOver gives the notices that an earlier run did not settle, by campaign.
func leftOver(store *storage.Store) map[storage.Scope][]storage.Notice {
	pending, _ := store.Notices() // A store that cannot be read fails the first delivery.
	byScope := map[storage.Scope][]storage.Notice{}
	for _, n := range pending {
		byScope[n.Scope] = append(byScope[n.Scope], n)
	}
	return byScope
}

// doubtLeftOver forgets what each card that a left-over notice names was showing, so that it is sent again.
func (b *batch) doubtLeftOver() error {
	if len(b.leftOver) == 0 {
		return nil
	}
	return b.runner.Amend(b.scope, nil, func(fresh *runner.Call) {
		for _, n := range b.leftOver {
			for _, key := range outbox.NamedBy(n, fresh.State.Watched) {
				if card := fresh.Outbox.Get(key); card != nil && card.Shows != 0 {
					card.Shows = 0
					fresh.Outbox.Put(card)
				}
			}
		}
	})
}
