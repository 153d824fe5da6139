package storage

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

const secret = "PLANTED-SECRET"

func inFile(path, text string) bool { return bytes.Contains(must(os.ReadFile(path)), []byte(text)) }

// plant puts the secret in every place that a scope can keep it, keys included,
// between neighbours that share its pages.
func plant(t *testing.T, s *Store, scope Scope) (redaction Change) {
	redaction = Change{Scope: scope, Forget: true, Leave: []Member{secret}, Unbind: []Channel{secret}}
	for i := range 60 {
		key, text := Key(fmt.Sprint(secret, i%20)), []byte(strings.Repeat(secret, 1+i*i/4))
		succeed(t, s.Commit(Change{
			Scope: scope, At: noon, Writes: []Write{{Key: key, Value: text}}, Entry: text,
			ReceiptID: fmt.Sprint(i), Receipt: text, Wake: &noon, Join: []Member{secret}, Bind: []Channel{secret},
			Notices: []Notice{{Value: text}, {Merge: secret, Value: text}},
		}))
		succeed(t, s.Commit(set(pick(seeded(uint64(i)), []Scope{"a", "a neighbour with a long name"}), "kara", "well")))
		redaction.Writes = append(redaction.Writes, Write{Key: key})
		redaction.Rewrite = append(redaction.Rewrite, LogEntry{Number: Entry(i + 1), Value: []byte("redacted")})
		redaction.DropSteps = append(redaction.DropSteps, Entry(i+1))
	}
	for _, notice := range must(s.NoticesOf(scope)) {
		redaction.Settled = append(redaction.Settled, notice.ID)
	}
	return redaction
}

func TestScrubRemovesDeletedBytesFromTheFile(t *testing.T) {
	for _, how := range []string{"erase", "forget", "erase and die", "erase under load"} {
		t.Run(how, func(t *testing.T) {
			s, removal := newStore(t), Change{Scope: secret, Erase: true}
			if how == "forget" {
				removal = plant(t, s, "campaign")
			} else {
				plant(t, s, secret)
			}
			succeed(t, s.Commit(removal))
			same(t, "in the file before scrubbing", inFile(s.path, secret), true)

			switch how {
			case "erase and die":
				s = reopen(t, s)
			case "erase under load":
				stop := startLoad(t, s, func(Scope, Entry) {})
				for range 20 {
					succeed(t, s.Scrub())
					succeed(t, s.Commit(Change{Scope: "other", Erase: true}))
				}
				stop()
				checkTallies(t, s, nil)
			default:
				succeed(t, s.Scrub())
			}
			same(t, "in the file", inFile(s.path, secret), false)
			same(t, "in a new backup", inFile(must(s.Backup(t.TempDir(), noon, 1)), secret), false)
			same(t, "neighbour", valueOf(s, "a", "kara"), "well")
		})
	}
}

func TestDeletedWordsLeaveTheFileWithTheirReceipt(t *testing.T) {
	s, words := newStore(t), []byte(strings.Repeat(secret, 500))
	post := Write{Key: "post/1", Value: words}
	succeed(t, s.Commit(Change{Scope: "c", At: noon, Shelve: []Write{post}, ReceiptID: "1", Receipt: words}))
	succeed(t, s.Commit(Change{Scope: "c", Shelve: []Write{{Key: post.Key}}}))
	succeed(t, s.Sweep(noon.Add(23*time.Hour)))
	same(t, "in the file within a day", inFile(s.path, secret), true)
	succeed(t, s.Sweep(noon.Add(24*time.Hour)))
	same(t, "in the file after a day", inFile(s.path, secret), false)
}
