package calls

import (
	"scionbot/engine"
	"scionbot/engine/combat"
)

// Race is the other side of an extended call that has both a rival and a difficulty. Each side adds up its own
// successes, and the first to reach the difficulty at the end of a pass wins.
type Race struct {
	Pool combat.PoolRoll `json:"pool"`
	// Rolled holds the successes of its roll for each pass. None is ever rolled again.
	Rolled []int `json:"rolled,omitempty"`
}

// totalsAfter gives what the band and the other side of a race have after so many passes.
func (call *Call) totalsAfter(passes int) (band, rival int) {
	rolls := map[combat.ActorID]int{}
	for _, a := range call.Answers {
		if rolls[a.Actor]++; rolls[a.Actor] <= passes {
			band += a.Successes
		}
	}
	for _, successes := range call.Race.Rolled[:min(passes, len(call.Race.Rolled))] {
		rival += successes
	}
	return band, rival
}

// lastPass is the pass that decided a race or, if none has, the one that is open. A reroll can make it an earlier one.
func (call *Call) lastPass() (pass int, decided bool) {
	open := call.Pass()
	for pass = 1; pass < open; pass++ {
		if band, rival := call.totalsAfter(pass); max(band, rival) >= call.Needs {
			return pass, true
		}
	}
	return open, false
}

// keepUp has the other side of a race roll for a pass that has opened.
func (call *Call) keepUp(c *engine.Campaign) {
	if call.Race == nil || call.Closed {
		return
	}
	for pass, decided := call.lastPass(); !decided && len(call.Race.Rolled) < pass; pass, decided = call.lastPass() {
		rolled := c.World.Unrecorded(c.World.Actors.Get(call.Rival.Actor), call.Race.Pool)
		call.Race.Rolled = append(call.Race.Rolled, rolled.Successes)
	}
}

// score is how a call whose rolls add up stands.
type score struct {
	// total is the band's. Rival is the other side's, in a race.
	total, rival int
	// decided means that no more rolls are needed.
	decided, passed bool
}

func (call *Call) score() (s score) {
	if call.Race == nil {
		s.total = call.Total()
		s.passed = s.total >= call.Needs
		s.decided = s.passed && call.Kind == Extended
		return s
	}
	var pass int
	pass, s.decided = call.lastPass()
	s.total, s.rival = call.totalsAfter(pass)
	s.passed = (s.decided || call.Closed) && s.total >= max(call.Needs, s.rival)
	return s
}
