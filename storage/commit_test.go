package storage

import (
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

func awaitWaiting(s *Store, n int) {
	for waiting := 0; waiting < n; runtime.Gosched() {
		s.waitingMu.Lock()
		waiting = len(s.waiting)
		s.waitingMu.Unlock()
	}
}

func TestAStalledCommitBlocksNoReadAndThoseWaitingShareTheNext(t *testing.T) {
	stalled, resume, commits := make(chan struct{}), make(chan struct{}), 0
	s := openAt(t, newPath(t), Options{BeforeCommit: func() error {
		if commits++; commits == 1 {
			close(stalled)
			<-resume
		}
		return nil
	}})
	changes := make([]Change, 20)
	for i := range changes {
		changes[i] = set(Scope(strconv.Itoa(i+1)), "kara", "well")
		changes[i].Notices = []Notice{{Value: []byte("ping")}}
	}
	changes[5].Undoes = 99
	changes[9].Writes = append(changes[9].Writes, Write{Key: Key(strings.Repeat("k", 40000)), Value: []byte{1}})

	var callers sync.WaitGroup
	results := make([]error, len(changes))
	for i, c := range changes {
		callers.Go(func() { results[i] = s.Commit(c) })
		<-stalled
	}
	awaitWaiting(s, len(changes)-1)
	same(t, "answers during the stall", ask(s, noon), newModel().answers(noon))
	close(resume)
	callers.Wait()

	same(t, "physical commits", commits, 2)
	same(t, "notices", len(must(s.Notices())), len(changes)-2)
	for i, c := range changes {
		want := Snapshot{Records{"kara": []byte("well")}, 1}
		if i == 5 || i == 9 {
			want = Snapshot{Records: Records{}}
		}
		same(t, "snapshot", must(s.Load(c.Scope)), want)
		same(t, "succeeded", results[i] == nil, want.Last == 1)
	}
}

func TestAFailedCommitChangesNothing(t *testing.T) {
	var disk error
	s := openAt(t, newPath(t), Options{BeforeCommit: func() error { return disk }})
	r, m := seeded(3), newModel()
	for range 30 {
		c := r.change(m)
		disk = syscall.ENOSPC
		failWith(t, s.Commit(c), ErrFull)
		disk = syscall.EIO
		same(t, "a faulty disk counts as full", errors.Is(s.Commit(c), ErrFull), false)
		same(t, "answers", ask(s, noon), m.answers(noon))

		disk = nil
		m.commit(c)
		succeed(t, s.Commit(c))
	}
}

func TestReadsUnderLoadSeeWholeCommitsAndNeverGoBack(t *testing.T) {
	s := newStore(t)
	startLoad(t, s, func(Scope, Entry) {})
	for seen := Entry(0); seen < 300; runtime.Gosched() {
		snapshot := must(s.Load(tallies[0]))
		same(t, "went back", snapshot.Last < seen, false)
		seen = snapshot.Last
		same(t, "records", snapshot.Records, Records{"a": tally(seen), "z": tally(seen)})
	}
}

func TestCallersKeepTheirBytes(t *testing.T) {
	s, c := newStore(t), set("c", "kara", "well")
	succeed(t, s.Commit(c))
	clear(c.Writes[0].Value)
	clear(must(s.Load("c")).Records["kara"])
	same(t, "record", valueOf(s, "c", "kara"), "well")
}

func TestSenselessChangesAreRefused(t *testing.T) {
	s := newStore(t)
	mentions(t, s.Commit(Change{}), "needs a scope")
	mentions(t, s.Commit(Change{Scope: "c", Rewrite: []LogEntry{{}}}), "start at 1")
	succeed(t, s.Commit(set("c", "kara", "hurt")))
	succeed(t, s.Commit(Change{Scope: "c", Undoes: 1}))
	mentions(t, s.Commit(Change{Scope: "c", Undoes: 1}), "no undo step")
	succeed(t, s.Close())
	mentions(t, s.Commit(set("c", "kara", "hurt")), "not open")
}

func TestAnImportedLogGoesOnFromItsHighestNumber(t *testing.T) {
	s, log := newStore(t), make([]LogEntry, trials(3000, 200_000))
	for i := range log {
		log[i] = LogEntry{Entry(2 * (len(log) - i)), []byte(strconv.Itoa(i)), i%7 == 0}
	}
	for range 2 {
		succeed(t, s.Commit(Change{Scope: "c", Erase: true, Rewrite: log, Entry: []byte("imported")}))
	}
	log = slices.Insert(log, 0, LogEntry{Number: log[0].Number + 1, Value: []byte("imported")})
	same(t, "log backwards", entries(s.LogBack("c", 0)), log)
	slices.Reverse(log)
	same(t, "log", entries(s.Log("c", 1)), log)

	// Scrub waits for readers, so it would hang if a transaction were still open.
	for e, err := range s.Log("c", 3) {
		succeed(t, s.Scrub())
		same(t, "entry", must(e, err), log[1])
		break
	}
}

func TestSweepDropsDayOldReceiptsInBatches(t *testing.T) {
	commits := 0
	s := openAt(t, newPath(t), Options{BeforeCommit: func() error { commits++; return nil }})
	const receipts = 1200
	scope := func(i int) Scope { return someScopes[i%len(someScopes)] }
	succeed(t, s.update(func(t *txn) {
		for i := range receipts {
			t.putReceipt(scope(i), strconv.Itoa(i), noon.Add(time.Duration(i)*time.Second), []byte("result"))
		}
	}))
	for _, wantCommits := range []int{4, 0} {
		commits = 0
		succeed(t, s.Sweep(noon.Add(24*time.Hour+999*time.Second)))
		same(t, "commits", commits, wantCommits)
	}
	for i := range receipts {
		same(t, "kept", must(s.Receipt(scope(i), strconv.Itoa(i))) != nil, i > 999)
	}
}
