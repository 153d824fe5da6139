package combat

import (
	"scionbot/engine/character"
)

// Profile is all that a fight asks of a sheet or a stat block, before wounds and effects.
type Profile interface {
	Track() character.Track
	Dodge(epicDV bool) Sum
	// Parry is the best parry without the dropped weapons, and false if there is none.
	Parry(epicDV, bareHands bool, dropped []string) (Sum, bool)
	Soak(t character.DamageType) (natural Sum, armor int)
	Hardness() character.ByType
	JoinBattle() Pool
	Reflexes() (epicWits, dexterity int)
	// Arm is the named weapon in hand; the empty name is the usual one.
	Arm(weapon string) (Arm, error)
	// Grips are the ways to grapple, the best first.
	Grips() []Arm
	Resist(against Resistance) Pool
}

// Resistance is a roll that a target makes against an attack.
type Resistance string

// The resisting rolls.
const (
	KeepWeapon Resistance = "strength"
	KeepFeet   Resistance = "balance"
	Struggle   Resistance = "clinch"
)

// Arm is a weapon together with the ratings of whoever wields it.
type Arm struct {
	Name    string
	Attack  Pool
	Ability character.Ability
	// Damage lacks only the threshold and the 1 that every hit adds.
	Damage                             Pool
	Type                               character.DamageType
	Speed                              int
	Strength                           int
	Close, Piercing, Autofire, Firearm bool
}

const (
	grappleSpeed = 6
	defaultSpeed = 5
)
