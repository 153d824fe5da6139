package character

import (
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// freeVirtues is the ratings that creation gives.
var freeVirtues = []int{4, 3, 2, 1}

// Virtue finds one that the sheet has.
func (s *Sheet) Virtue(typed string) (Virtue, error) {
	held := s.VirtueNames()
	if len(held) == 0 {
		return "", refusal.New("This sheet has no Virtues yet; set them first, as in /character set traits:Courage 4.")
	}
	i, err := names.Pick("Virtue", typed, printed(held))
	if err != nil {
		return "", err
	}
	return held[i], nil
}

// Channel counts one use of a Virtue that is now worth so many dice. The Willpower point is paid apart.
func (s *Sheet) Channel(v Virtue, dice int) error {
	if s.Points.Channels[v] >= dice {
		return refusal.New("%s %d has no channels left this game; they come back when the GM refreshes the campaign.",
			v, dice)
	}
	put(&s.Points.Channels, v, s.Points.Channels[v]+1)
	return nil
}

// paidVirtueDots gives the level of each dot past the free ratings,
// which save the most when the highest goes to the highest Virtue.
func (s *Sheet) paidVirtueDots() []int {
	var levels []int
	for i, v := range s.VirtueNames() {
		for level := freeVirtue(i) + 1; level <= s.Virtues[v]; level++ {
			levels = append(levels, level)
		}
	}
	return levels
}

func freeVirtue(rank int) int {
	if rank >= len(freeVirtues) {
		return 0
	}
	return freeVirtues[rank]
}
