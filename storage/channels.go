package storage

// Channel is a channel's or a thread's id.
type Channel string

// ScopeOf returns the scope of the first of the channels that is bound to one.
func (s *Store) ScopeOf(channels ...Channel) (Scope, bool, error) {
	var scope Scope
	err := s.view(func(t *txn) {
		for _, channel := range channels {
			scope = Scope(t.get(channelKey(channel)))
			if scope != "" {
				return
			}
		}
	})
	if err != nil {
		return "", false, err
	}
	return scope, scope != "", nil
}

func channelKey(channel Channel) []byte {
	return append([]byte{channelIndex}, channel...)
}

func (t *txn) bind(scope Scope, channels []Channel) {
	for _, channel := range channels {
		if former := Scope(t.get(channelKey(channel))); former != "" && former != scope {
			t.delete(channelSection.named(former, string(channel)))
		}
		t.put(channelKey(channel), []byte(scope))
		t.put(channelSection.named(scope, string(channel)), nil)
	}
}

func (t *txn) unbind(scope Scope, channels []Channel) {
	for _, channel := range channels {
		if t.delete(channelSection.named(scope, string(channel))) {
			t.delete(channelKey(channel))
		}
	}
}
