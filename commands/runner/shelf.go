package runner

import (
	"iter"

	"scionbot/storage"
)

// shelf lets the engine read a campaign's shelf. A read fails only if the file is damaged or closed,
// so it panics as a damaged record does, and nothing is saved.
type shelf struct {
	store *storage.Store
	scope storage.Scope
}

func (s shelf) Fetch(key string) []byte {
	value, err := s.store.Fetch(s.scope, storage.Key(key))
	if err != nil {
		panic(err)
	}
	return value
}

func (s shelf) Back(prefix string) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for shelved, err := range s.store.BrowseBack(s.scope, storage.Key(prefix), "") {
			if err != nil {
				panic(err)
			}
			if !yield(string(shelved.Key), shelved.Value) {
				return
			}
		}
	}
}
