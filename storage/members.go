package storage

// Member is a user's id.
type Member string

// ScopesOf returns the scopes that a member has joined and not left.
func (s *Store) ScopesOf(m Member) ([]Scope, error) {
	var scopes []Scope
	err := s.view(func(t *txn) { scopes = names[Scope](t, memberPrefix(m)) })
	return scopes, err
}

func memberPrefix(m Member) []byte {
	return appendField([]byte{memberIndex}, m)
}

func (t *txn) join(scope Scope, members []Member) {
	for _, m := range members {
		if key := memberSection.named(scope, string(m)); t.get(key) == nil {
			t.put(key, nil)
			t.put(append(memberPrefix(m), scope...), nil)
		}
	}
}

func (t *txn) leave(scope Scope, members []Member) {
	for _, m := range members {
		t.delete(memberSection.named(scope, string(m)))
		t.delete(append(memberPrefix(m), scope...))
	}
}
