package storage

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"

	"scionbot/storage/internal/pages"
)

// playedFile returns a well-used file without its blank tail, and what it holds.
func playedFile(t *testing.T, changes int) ([]byte, answers) {
	t.Helper()
	r, m, s := seeded(7), newModel(), newStore(t)
	for range changes {
		c := r.change(m)
		c.Erase, c.Forget = false, false
		m.commit(c)
		succeed(t, s.Commit(c))
	}
	var size int64
	succeed(t, s.db.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil }))
	succeed(t, s.Close())
	return must(os.ReadFile(s.path))[:size], m.answers(noon)
}

// openDamaged demands a refusal that leaves the file alone, or else a store that
// has lost nothing and takes writes. It reports whether the file was refused.
func openDamaged(t *testing.T, path string, file []byte, want answers) bool {
	t.Helper()
	succeed(t, os.WriteFile(path, file, 0o600))
	s, err := Open(path, Options{Use: Live})
	if err != nil {
		failWith(t, err, ErrDamaged)
		same(t, "file untouched", bytes.Equal(must(os.ReadFile(path)), file), true)
		return true
	}
	same(t, "answers", ask(s, noon), want)
	succeed(t, s.Commit(Change{Scope: someScopes[0], Erase: true}))
	succeed(t, s.Close())
	must(Check(path))
	return false
}

func flip(r chance, span []byte) { span[r.IntN(len(span))] ^= 1 << r.IntN(8) }

func somePage(r chance, file []byte) []byte {
	return file[r.IntN(len(file)/pages.Size)*pages.Size:][:pages.Size]
}

func TestRandomCorruptionIsRefusedOrHarmless(t *testing.T) {
	harms := []func(r chance, file []byte) []byte{
		func(r chance, file []byte) []byte { flip(r, file); return file },
		func(r chance, file []byte) []byte { flip(r, somePage(r, file)[:64]); return file },
		func(r chance, file []byte) []byte { flip(r, file[r.IntN(2)*pages.Size:][:80]); return file },
		func(r chance, file []byte) []byte { clear(somePage(r, file)); return file },
		func(r chance, file []byte) []byte { copy(somePage(r, file), somePage(r, file)); return file },
		func(r chance, file []byte) []byte { return file[:r.IntN(len(file))] },
	}
	sound, want := playedFile(t, 150)
	path, refused := filepath.Join(t.TempDir(), "scionbot.db"), 0
	for i := range trials(25, 200) {
		if openDamaged(t, path, harms[i%len(harms)](seeded(uint64(i)), slices.Clone(sound)), want) {
			refused++
		}
	}
	t.Logf("%d of %d refused, the rest harmless", refused, trials(25, 200))
	same(t, "some refused", refused > 0, true)
}

// Random flips seldom hit the few bytes that hold the tree together.
func TestFlipsInPageStructureAreRefusedOrHarmless(t *testing.T) {
	sound, want := playedFile(t, 40)
	path, r := filepath.Join(t.TempDir(), "scionbot.db"), seeded(1)
	for range trials(100, 10000) {
		file := slices.Clone(sound)
		flip(r, somePage(r, file)[:pick(r, []int{16, 64, 256})])
		openDamaged(t, path, file, want)
	}
}

func TestEitherMetaPageDamagedIsRefused(t *testing.T) {
	sound, want := playedFile(t, 5)
	for id := range 2 {
		file := slices.Clone(sound)
		file[id*pages.Size+64] ^= 1
		same(t, "refused", openDamaged(t, filepath.Join(t.TempDir(), "scionbot.db"), file, want), true)
	}
}

// tamper edits a closed file behind the store's back.
func tamper(t *testing.T, path string, edit func(*bolt.Tx) error) {
	t.Helper()
	db := must(bolt.Open(path, 0o600, &bolt.Options{PageSize: pages.Size}))
	succeed(t, errors.Join(db.Update(edit), db.Close()))
}

func TestWellFormedButWrongContentsAreRefused(t *testing.T) {
	kara, leon := recordKey("c", "kara"), recordKey("c", "leon")
	for name, edit := range map[string]func(*bolt.Bucket) error{
		"missing": func(b *bolt.Bucket) error { return b.Delete(kara) },
		"stale":   func(b *bolt.Bucket) error { return b.Put(kara, seal(kara, []byte("unhurt"))) },
		"swapped": func(b *bolt.Bucket) error {
			k, l := bytes.Clone(b.Get(kara)), bytes.Clone(b.Get(leon))
			return errors.Join(b.Put(kara, l), b.Put(leon, k))
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := must(Open(newPath(t), Options{}))
			succeed(t, s.Commit(set("c", "kara", "hurt")))
			succeed(t, s.Commit(set("c", "leon", "well")))
			succeed(t, s.Close())
			tamper(t, s.path, func(tx *bolt.Tx) error { return edit(tx.Bucket(gameBucket)) })
			_, err := Check(s.path)
			failWith(t, err, ErrDamaged)
		})
	}
}

func TestDamageWhileOpenIsAnError(t *testing.T) {
	for name, harm := range map[string]func(file []byte, at int){
		"flipped bit": func(file []byte, at int) { file[at] ^= 1 },
		"page header": func(file []byte, at int) { binary.NativeEndian.PutUint64(file[at/pages.Size*pages.Size:], 0) },
	} {
		t.Run(name, func(t *testing.T) {
			s := must(Open(newPath(t), Options{}))
			defer s.Close()
			planted := Write{Key: "kara", Value: fmt.Appendf(nil, "%-2000s", "planted")}
			succeed(t, s.Commit(Change{Scope: "c", Writes: []Write{planted}}))
			file := must(os.ReadFile(s.path))
			for at := range file {
				if bytes.HasPrefix(file[at:], []byte("planted")) {
					harm(file, at)
				}
			}
			must(s.file.WriteAt(file, 0))

			_, err := s.Load("c")
			failWith(t, err, ErrDamaged)
			failWith(t, s.Commit(set("c", "kara", "new")), ErrDamaged)
			_, err = s.Backup(t.TempDir(), noon, 1)
			failWith(t, err, ErrDamaged)
		})
	}
}
