package character

import "slices"

// Track is a health track: the penalty of each box, as a positive number.
type Track []int

// mortalTrack ends with Incapacitated.
var mortalTrack = Track{0, 1, 1, 2, 2, 4, 4}

// State says whether someone is up or down.
type State string

// The states. Death is the GM's call, and so is not one of them.
const (
	Standing    State = "standing"
	Unconscious State = "unconscious"
	Dying       State = "dying"
	// Broken is for an object, in place of either.
	Broken State = "broken"
)

// BlockTrack is the track of a stat block with so many boxes.
func BlockTrack(health int) Track {
	if extra := health - len(mortalTrack); extra >= 0 {
		return append(make(Track, extra, health), mortalTrack...)
	}
	return slices.Clone(mortalTrack[len(mortalTrack)-max(health, 1):])
}

// Track is the sheet's boxes, which Epic Stamina eases and then adds to.
func (s *Sheet) Track() Track {
	epic := s.Epics[Stamina]
	switch {
	case epic >= 4:
		return make(Track, len(mortalTrack)+EpicSuccesses(epic))
	case epic == 3:
		return make(Track, len(mortalTrack))
	}
	track := slices.Clone(mortalTrack)
	for i, penalty := range track {
		if penalty <= epic {
			track[i] = 0
		}
	}
	return track
}

// Hurt adds levels to wounds. While they overflow the track, two bashing become one lethal,
// and then the lightest are dropped. With 0 levels it refits wounds to a track that shrank.
func (track Track) Hurt(wounds ByType, t DamageType, levels int) ByType {
	*wounds.at(t) += max(levels, 0)
	pairs := min(max(wounds.Total()-len(track), 0), wounds.B/2)
	wounds.B -= 2 * pairs
	wounds.L += pairs
	for _, lightest := range damageTypes {
		wounds = wounds.Heal(lightest, wounds.Total()-len(track))
	}
	return wounds
}

// Heal takes away up to so many levels of one type.
func (b ByType) Heal(t DamageType, levels int) ByType {
	*b.at(t) = max(b.Of(t)-max(levels, 0), 0)
	return b
}

// Penalty is that of the last filled box.
func (track Track) Penalty(wounds ByType) int {
	filled := min(wounds.Total(), len(track))
	if filled <= 0 {
		return 0
	}
	return track[filled-1]
}

// State is Standing until the track is full.
func (track Track) State(wounds ByType) State {
	switch {
	case wounds.Total() < len(track):
		return Standing
	case wounds.B > 0:
		return Unconscious
	}
	return Dying
}
