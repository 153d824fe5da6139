package bot

import (
	"sync"

	"scionbot/commands/chat"
)

// remembered is how many finished interactions are known again on sight.
// An older repeat is left to the service's receipts, and to Discord's refusal of a second answer.
const remembered = 4096

// ledger knows which interactions are under way, and which have just been answered.
type ledger struct {
	mu       sync.Mutex
	running  map[chat.InteractionID]entry
	finished map[chat.InteractionID]bool
	// order is a ring of the keys of finished, and oldest is its next place.
	order  [remembered]chat.InteractionID
	oldest int
}

type entry struct {
	channel chat.ChannelID
	done    chan struct{}
}

func newLedger() *ledger {
	return &ledger{running: map[chat.InteractionID]entry{}, finished: map[chat.InteractionID]bool{}}
}

// open enters an interaction, unless it is a repeat, and returns how many others are under way.
func (l *ledger) open(id chat.InteractionID, channel chat.ChannelID) (backlog int, fresh bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if _, running := l.running[id]; running || l.finished[id] {
		return 0, false
	}
	l.running[id] = entry{channel: channel, done: make(chan struct{})}
	return len(l.running) - 1, true
}

func (l *ledger) close(id chat.InteractionID) {
	l.mu.Lock()
	defer l.mu.Unlock()
	close(l.running[id].done)
	delete(l.running, id)
	delete(l.finished, l.order[l.oldest])
	l.finished[id], l.order[l.oldest] = true, id
	l.oldest = (l.oldest + 1) % remembered
}

// underWay returns a channel for each interaction running in a place, which closes when it is answered.
func (l *ledger) underWay(channel chat.ChannelID) []<-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	var list []<-chan struct{}
	for _, e := range l.running {
		if e.channel == channel {
			list = append(list, e.done)
		}
	}
	return list
}
