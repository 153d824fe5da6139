package channels

import (
	"slices"

	"scionbot/commands/button"
)

// When a backup is put back, ids are given out a second time. So a button says at what point in the campaign's
// history it was made, and which run of the bot wrote that point. If the file now has another run there,
// the button is from play that was lost.

// Point is a place in a campaign's history.
// Neither number ever goes down, and no change that gives out an id leaves both alone.
type Point struct {
	Entries int `json:"entries,omitempty"`
	IDs     int `json:"ids,omitempty"`
}

func (p Point) sum() int { return p.Entries + p.IDs }

// Run is one run of the bot, which wrote all that comes after a point until the next Run.
type Run struct {
	Name  button.Run `json:"name"`
	After Point      `json:"after,omitzero"`
}

const (
	mostRuns = 24
	// anyRun stands for the oldest runs, once there are too many to list.
	anyRun button.Run = "*"
)

// Begin notes that a run is about to write after a point.
func (s *State) Begin(run button.Run, now Point) {
	if len(s.Runs) > 0 && s.Runs[len(s.Runs)-1].Name == run {
		return
	}
	s.Runs = append(s.Runs, Run{run, now})
	if len(s.Runs) > mostRuns {
		s.Runs = slices.Delete(s.Runs, 1, 2)
		s.Runs[0].Name = anyRun
	}
}

// writer is the run that wrote a point, and empty for format 1.
func (s *State) writer(wrote func(after Point) bool) (run button.Run) {
	for _, r := range s.Runs {
		if wrote(r.After) {
			run = r.Name
		}
	}
	return run
}

// Stamp is what ties a button that is made at a point to this campaign, and to this history of it.
func (s *State) Stamp(now Point) button.Stamp {
	return button.Stamp{Epoch: s.Epoch, Run: s.runAt(now.sum()), Point: now.sum()}
}

func (s *State) runAt(sum int) button.Run {
	return s.writer(func(after Point) bool { return after.sum() < sum })
}

// InHistory reports whether a button of this campaign was made in the history that the file now holds.
func (s *State) InHistory(press button.Press, now Point) bool {
	if press.Point > 0 {
		run := s.runAt(press.Point)
		return press.Point <= now.sum() && (run == press.Run || run == anyRun)
	}
	// A button of format 1 has no point, but can name only what format 1 wrote.
	if len(s.Runs) > 0 {
		now = s.Runs[0].After
	}
	switch press.Verb {
	case "inbox", "log", "secret", "undo", "working", "reworded":
		return press.ID <= now.Entries
	case "pasted":
		return true // Its number names nothing.
	}
	return press.ID <= now.IDs
}
