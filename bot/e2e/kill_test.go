package e2e

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"

	"scionbot/bot/standin"
)

// tally is a campaign whose GM keeps awarding 1 XP, which changes two sheets and the log at once.
type tally struct {
	channel *standin.Channel
	awarded int
	// unanswered is the award that was under way when the load stopped.
	unanswered *standin.Exchange
}

func (h *host) openTallies(n int) (tallies []*tally) {
	for range n {
		channel := h.Guild().Channel("table")
		tallies = append(tallies, &tally{channel: channel})
		h.open(channel)
		// Each award would edit a draft's card, and that traffic is not what is being counted.
		h.gm.Type(channel, "/character approve name:Ylva force:true").WaitFor("approved")
		h.gm.Type(channel, "/character approve name:Kara force:true").WaitFor("approved")
	}
	for _, tally := range tallies {
		h.Await("the cards to settle",
			func() bool { return len(tally.channel.Messages().Containing("Sheet approved")) == 2 })
	}
	return tallies
}

// load keeps every campaign busy until interrupt returns, which is called once so many awards are answered.
func (h *host) load(tallies []*tally, answers int, interrupt func()) {
	var players sync.WaitGroup
	var answered atomic.Int64
	stop := make(chan struct{})
	for _, tally := range tallies {
		players.Go(func() {
			for {
				tally.unanswered, _ = h.gm.TryType(tally.channel, "/award xp:1")
				select {
				case <-tally.unanswered.Answered():
					tally.awarded++
					answered.Add(1)
				case <-stop:
					return
				}
			}
		})
	}
	h.Await("answers under load", func() bool { return answered.Load() >= int64(answers) })
	interrupt()
	close(stop)
	players.Wait()
}

var xpLeft = regexp.MustCompile(`Birthright dots, (\d+) XP`)

// saved is how many awards a campaign holds. Both sheets must have every one.
func (h *host) saved(channel *standin.Channel) int {
	h.t.Helper()
	xp := func(name string) int {
		sheet := h.gm.Type(channel, "/character show name:"+name).WaitFor("Left to spend").Text()
		n, _ := strconv.Atoi(xpLeft.FindStringSubmatch(sheet)[1])
		return n
	}
	kara, ylva := xp("Kara"), xp("Ylva")
	if kara != ylva {
		h.t.Fatalf("an award is half applied: %d XP and %d", kara, ylva)
	}
	return kara - 45
}

func TestKillsUnderLoadLoseNothing(t *testing.T) {
	t.Parallel()
	h, random := newHost(t, standin.Options{SkipOpenAPI: true}).start(), rand.New(rand.NewPCG(1, 1))
	tallies, inDoubt := h.openTallies(8), 0
	for range trials(5, 200) {
		h.load(tallies, 1+random.IntN(60), h.kill)
		h.start()
		for _, tally := range tallies {
			saved := h.saved(tally.channel)
			if saved != tally.awarded && saved != tally.awarded+1 {
				t.Fatalf("%d awards were acknowledged, and %d are saved", tally.awarded, saved)
			}
			// Delivered again, an award that got no answer must have happened exactly once.
			if tally.unanswered.Took() == 0 {
				inDoubt += saved - tally.awarded
				tally.unanswered.Repeat()
				tally.unanswered.Wait()
				if saved = h.saved(tally.channel); saved != tally.awarded+1 {
					t.Fatalf("after a repeat of award %d, %d are saved", tally.awarded+1, saved)
				}
			}
			tally.awarded = saved
		}
		h.Forget()
	}
	h.stop()
	h.run(0, "is sound", "check")
	t.Logf("%d awards were saved but not answered", inDoubt)
}

func TestStoppingUnderLoadAnswersAllThatItSaved(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{SkipOpenAPI: true}).start()
	tallies := h.openTallies(8)
	h.load(tallies, 40, h.stop)
	h.start()
	for _, tally := range tallies {
		if tally.unanswered.Took() > 0 {
			tally.awarded++
		}
		if saved := h.saved(tally.channel); saved != tally.awarded {
			t.Errorf("%d awards were answered, and %d are saved", tally.awarded, saved)
		}
	}
}
