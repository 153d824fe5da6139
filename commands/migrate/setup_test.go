package migrate

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scionbot/storage"
)

const here = "channel"

// upgraded commits changes that hold an older release's JSON, and then runs every step.
func upgraded(t testing.TB, changes ...storage.Change) *storage.Store {
	t.Helper()
	store := storeWith(t, changes...)
	if err := upgradeDatabase(store); err != nil {
		t.Fatal(err)
	}
	return store
}

func storeWith(t testing.TB, changes ...storage.Change) *storage.Store {
	t.Helper()
	store := must(storage.Open(filepath.Join(t.TempDir(), "scionbot.db"), storage.Options{}))
	t.Cleanup(func() { _ = store.Close() })
	for _, change := range changes {
		change.Scope = here
		if err := store.Commit(change); err != nil {
			t.Fatal(err)
		}
	}
	return store
}

// wrote is a change with a log entry, and so with an undo step. Keys and values take turns.
func wrote(entry string, keysAndValues ...string) storage.Change {
	change := storage.Change{Entry: []byte(entry)}
	for i := 0; i < len(keysAndValues); i += 2 {
		write := storage.Write{Key: storage.Key(keysAndValues[i]), Value: []byte(keysAndValues[i+1])}
		change.Writes = append(change.Writes, write)
	}
	return change
}

func recordIn(store *storage.Store, key storage.Key) []byte {
	return must(store.Load(here)).Records[key]
}

func sameJSON(t testing.TB, got []byte, want string) {
	t.Helper()
	var a, b any
	if json.Unmarshal(got, &a) != nil || json.Unmarshal([]byte(want), &b) != nil || !cmp.Equal(a, b) {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
