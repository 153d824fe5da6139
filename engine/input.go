package engine

import (
	"scionbot/engine/internal/input"
)

// Limits on what users write, in characters.
const (
	MaxNote = input.MaxNote
	MaxPose = input.MaxPose
)

// Boost is what a player adds to a roll as they make it.
type Boost = input.Boost

// Modifier is what an effect or a power does to a number, as typed. With no Ticks it lasts the scene.
type Modifier = input.Modifier

// Modifiable lists the numbers that a Modifier can change.
func Modifiable() []string { return input.Modifiable() }
