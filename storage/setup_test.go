package storage

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

// trials is how often a random test repeats: more when SCIONBOT_LONG=1.
func trials(quick, long int) int {
	if os.Getenv("SCIONBOT_LONG") == "1" {
		return long
	}
	return quick
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func failWith(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func newPath(t testing.TB) string { return filepath.Join(t.TempDir(), "data", "scionbot.db") }

func newStore(t testing.TB) *Store { return openAt(t, newPath(t), Options{}) }

// openAt opens a store whose file must still be sound when the test ends.
func openAt(t testing.TB, path string, o Options) *Store {
	t.Helper()
	s, err := Open(path, o)
	succeed(t, err)
	t.Cleanup(func() {
		succeed(t, s.Close())
		_, err := Check(path)
		succeed(t, err)
	})
	return s
}

func reopen(t testing.TB, s *Store) *Store {
	t.Helper()
	succeed(t, s.Close())
	return openAt(t, s.path, Options{})
}

func set(scope Scope, key Key, value string) Change {
	return Change{Scope: scope, At: noon, Writes: []Write{{Key: key, Value: []byte(value)}}, Entry: []byte(value)}
}

func valueOf(s *Store, scope Scope, key Key) string {
	return string(must(s.Load(scope)).Records[key])
}

func filesIn(dir string) (names []string) {
	for _, file := range must(os.ReadDir(dir)) {
		names = append(names, file.Name())
	}
	return names
}
