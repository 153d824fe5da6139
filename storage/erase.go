package storage

import "time"

func (t *txn) erase(scope Scope) {
	t.unbind(scope, names[Channel](t, channelSection.prefix(scope)))
	t.leave(scope, names[Member](t, memberSection.prefix(scope)))
	h := t.head(scope)
	t.setTimer(&h, time.Time{})
	t.deleteAll(scopePrefix(scope))
	t.markErased(scope)
}

// forget drops every copy of a scope's past that its owner cannot rewrite.
func (t *txn) forget(scope Scope) {
	t.deleteAll(receiptSection.prefix(scope))
	t.markErased(scope)
}

// markErased leaves work for Scrub.
func (t *txn) markErased(scope Scope) {
	t.header.unscrubbed++
	t.noticed = append(t.noticed, scope)
}
