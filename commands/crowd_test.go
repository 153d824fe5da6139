package commands_test

import (
	"runtime"
	"sync"
	"testing"

	"scionbot/commands"
	"scionbot/storage"
)

// heardDice report each face that is drawn.
type heardDice chan struct{}

func (d heardDice) Face(int) int {
	d <- struct{}{}
	return 7
}

func TestCommandsThatWaitForTheDiskHoldUpNoOthers(t *testing.T) {
	crowd := 4 * runtime.GOMAXPROCS(0)
	rolled, resume := make(heardDice), make(chan struct{})
	tb := newTable(t)
	tb.options = storage.Options{BeforeCommit: func() error { <-resume; return nil }}
	tb.restart()
	tb.service = commands.New(commands.Config{Store: tb.store, Dice: rolled})

	var wg sync.WaitGroup
	for i := range crowd {
		request := tb.in(channelOf(i), "").request("alice: /roll pool:1")
		wg.Go(func() { tb.send(request).has("roll.successes=1") })
	}
	for range crowd {
		<-rolled
	}
	tb.in("main", "").try("bob: /roll pool:201").says("200")
	close(resume)
	wg.Wait()
}
