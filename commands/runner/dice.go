package runner

import (
	"sync"

	"scionbot/commands/gamelog"
	"scionbot/engine/dice"
)

// sharedDice lets every campaign draw from one source.
type sharedDice struct {
	mu     sync.Mutex
	source dice.Source
}

func (s *sharedDice) Face(sides int) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.source.Face(sides)
}

// countedDice notes the d10s that one command rolls, for the log's statistics.
type countedDice struct {
	source dice.Source
	faces  gamelog.Faces
}

func (c *countedDice) Face(sides int) int {
	face := c.source.Face(sides)
	if sides == len(c.faces) {
		c.faces[face-1]++
	}
	return face
}
