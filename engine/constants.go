package engine

import (
	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/sheetfile"
)

// Choice is a decision that the rules leave to an attacker after the roll.
type Choice = combat.Choice

// Part is the piece of a roll or an attack on which Legend is spent.
type Part = combat.Part

// The parts. OnAttack also means a plain roll; the last three belong to the target.
const (
	OnAttack = combat.OnAttack
	OnDamage = combat.OnDamage
	OnDV     = combat.OnDV
	OnSoak   = combat.OnSoak
	OnResist = combat.OnResist
)

// Chances are exact odds: of passing or hitting, the mean successes or levels, and of felling the target.
type Chances = combat.Chances

// Attacks is the Kind of an attack.
const Attacks = combat.Strikes

// Lapse is why an action never happens.
type Lapse = combat.Lapse

// The reasons why an action never happens.
const (
	LapseDown     = combat.IsDown
	LapseHeld     = combat.IsHeld
	LapseDisarmed = combat.IsDisarmed
	LapseNoTarget = combat.NoTarget
	LapseInactive = combat.IsInactive
	LapseNoPower  = combat.NoPower
	LapseNoClinch = combat.NoClinch
)

// Limits that a front end may state in advance.
const (
	MaxName      = names.MaxLength
	MaxNumber    = combat.MaxNumber
	MaxAmount    = combat.MaxAmount
	MaxTick      = combat.MaxTick
	MaxSeats     = combat.MaxSeats
	MaxStuntDice = combat.MaxStuntDice
	MaxLegend    = character.MaxLegend
	MaxEpic      = 11
)

// Section is a part of a sheet that one box of a form holds as text.
type Section = character.Section

// The sections.
const (
	Attributes  = character.SectionAttributes
	Abilities   = character.SectionAbilities
	Epics       = character.SectionEpics
	Virtues     = character.SectionVirtues
	Birthrights = character.SectionBirthrights
	Powers      = character.SectionPowers
	Weapons     = character.SectionWeapons
	Armor       = character.SectionArmor
)

// LedgerEntry is XP gained or, below 0, spent.
type LedgerEntry = character.LedgerEntry

// MaxSheetBytes is the largest sheet file that is read.
const MaxSheetBytes = sheetfile.MaxBytes

// UnusedLine is a line of a file, or a part of one, that was not read as anything.
type UnusedLine = sheetfile.Line
