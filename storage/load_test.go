package storage

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"sync"
	"testing"
)

var tallies = []Scope{"t1", "t2", "t3", "t4"}

func tally(n Entry) []byte { return fmt.Appendf(nil, "%-500d", n) }

// startLoad has each tally scope count upwards, writing the count to every kind of
// place in one change. It returns once each has committed.
func startLoad(t *testing.T, s *Store, acknowledge func(Scope, Entry)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var started, running sync.WaitGroup
	for _, scope := range tallies {
		started.Add(1)
		start := sync.OnceFunc(started.Done)
		running.Go(func() {
			for ctx.Err() == nil {
				n := must(s.Load(scope)).Last + 1
				must(n, s.Commit(Change{
					Scope: scope, At: noon, Entry: tally(n), ReceiptID: fmt.Sprint(n), Receipt: tally(n),
					Writes:  []Write{{Key: "a", Value: tally(n)}, {Key: "z", Value: tally(n)}},
					Notices: []Notice{{Merge: "board", Value: tally(n)}},
				}))
				acknowledge(scope, n)
				start()
			}
		})
	}
	started.Wait()
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return stop
}

// checkTallies fails if an acknowledged change is lost, or any is half applied.
func checkTallies(t *testing.T, s *Store, acknowledged map[Scope]Entry) {
	t.Helper()
	boards := map[Scope][]byte{}
	for _, n := range must(s.Notices()) {
		boards[n.Scope] = n.Value
	}
	for _, scope := range tallies {
		snapshot := must(s.Load(scope))
		n := snapshot.Last
		if n < acknowledged[scope] {
			t.Fatalf("%s ends at %d, but %d was acknowledged", scope, n, acknowledged[scope])
		}
		same(t, "records", snapshot.Records, Records{"a": tally(n), "z": tally(n)})
		same(t, "log", entries(s.Log(scope, n)), []LogEntry{{Number: n, Value: tally(n)}})
		same(t, "step", must(s.Steps(scope))[0].Entry, n)
		same(t, "receipt", must(s.Receipt(scope, fmt.Sprint(n))), tally(n))
		same(t, "next receipt", must(s.Receipt(scope, fmt.Sprint(n+1))), nil)
		same(t, "board", boards[scope], tally(n))
	}
}

const victimFile = "SCIONBOT_TEST_VICTIM_FILE"

// newVictim runs the present test again in a process of its own, on a data file.
func newVictim(t *testing.T, path string) *exec.Cmd {
	victim := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^"+t.Name()+"$")
	victim.Env, victim.Stderr = append(os.Environ(), victimFile+"="+path), os.Stderr
	return victim
}

// beVictim commits, erases and scrubs until it is killed.
func beVictim(t *testing.T, path string) {
	s := must(Open(path, Options{}))
	startLoad(t, s, func(scope Scope, n Entry) { fmt.Println(scope, n) })
	fmt.Println("started 0")
	for n := 0; ; n++ {
		id := fmt.Sprintf("%d/%d.", os.Getpid(), n)
		succeed(t, s.Commit(set("doomed", "secret", secret+id)))
		succeed(t, s.Commit(Change{Scope: "doomed", Erase: true, Writes: []Write{{Key: "erased", Value: []byte(id)}}}))
		succeed(t, s.Scrub())
	}
}

func TestKillsUnderLoadLoseNothing(t *testing.T) {
	if path := os.Getenv(victimFile); path != "" {
		beVictim(t, path)
	}
	path, r := newPath(t), seeded(1)
	for range trials(8, 200) {
		victim := newVictim(t, path)
		output := must(victim.StdoutPipe())
		succeed(t, victim.Start())
		acknowledged := killAfter(t, victim.Process, output, r.IntN(60))
		_ = victim.Wait()

		s := must(Open(path, Options{}))
		checkTallies(t, s, acknowledged)
		if id := valueOf(s, "doomed", "erased"); id != "" {
			same(t, "erased secret in the file", inFile(path, secret+id), false)
		}
		succeed(t, s.Close())
	}
}

// killAfter kills the victim some commits after it has started, and reads it out.
func killAfter(t *testing.T, victim *os.Process, output io.Reader, commits int) map[Scope]Entry {
	acknowledged := map[Scope]Entry{}
	for lines := bufio.NewScanner(output); lines.Scan(); {
		var scope Scope
		var n Entry
		if _, err := fmt.Sscan(lines.Text(), &scope, &n); err != nil {
			t.Fatalf("the victim said: %s", lines.Text())
		}
		acknowledged[scope] = n
		if _, started := acknowledged["started"]; started {
			if commits--; commits == -1 {
				succeed(t, victim.Kill())
			}
		}
	}
	same(t, "lived until killed", commits < 0, true)
	return acknowledged
}
