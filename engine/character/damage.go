package character

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// The largest numbers that may be typed.
const (
	maxDamageDice = 200
	maxNumber     = 999
)

// DamageType is bashing, lethal or aggravated.
type DamageType string

// The damage types, as players write them.
const (
	Bashing    DamageType = "B"
	Lethal     DamageType = "L"
	Aggravated DamageType = "A"
)

// damageTypes runs from lightest to worst.
var damageTypes = []DamageType{Bashing, Lethal, Aggravated}

// Name is the type in full, such as "lethal".
func (t DamageType) Name() string {
	switch t {
	case Bashing:
		return "bashing"
	case Lethal:
		return "lethal"
	}
	return "aggravated"
}

func damageTypeOf(folded string) (DamageType, bool) {
	for _, t := range damageTypes {
		if folded != "" && strings.HasPrefix(t.Name(), folded) {
			return t, true
		}
	}
	return "", false
}

// Damage is a damage pool, such as 6L+2s.
type Damage struct {
	Dice int        `json:"dice"`
	Auto int        `json:"auto,omitempty"`
	Type DamageType `json:"type"`
}

var damagePattern = regexp.MustCompile(`^\+? ?(\d+) ?([a-z]*)(?: ?\+ ?(\d+) ?s)?$`)

// ParseDamage reads 6L, "6 lethal", +5L or 6L+2s.
func ParseDamage(typed string) (Damage, error) {
	m := damagePattern.FindStringSubmatch(names.Fold(typed))
	if m == nil {
		return Damage{}, refusal.New("Cannot read %s as damage; type it as 6L, 3B, 4A or 6L+2s.", names.Quote(typed))
	}
	t, ok := damageTypeOf(m[2])
	if !ok {
		return Damage{}, refusal.New("Damage %s needs a type: B for bashing, L for lethal or A for aggravated, "+
			"as in 6L.", names.Quote(typed))
	}
	d := Damage{Dice: number(m[1]), Auto: number(m[3]), Type: t}
	return d, d.check()
}

func (d Damage) check() error {
	switch {
	case d.Type != Bashing && d.Type != Lethal && d.Type != Aggravated:
		return refusal.New("Damage needs a number and a type, such as 6L, 3B or 4A.")
	case d.Dice < 0 || d.Dice > maxDamageDice:
		return refusal.New("Damage runs from 0 to %d dice.", maxDamageDice)
	case d.Auto < 0 || d.Auto > maxNumber:
		return refusal.New("Damage may have from 0 to %d automatic successes.", maxNumber)
	}
	return nil
}

func (d Damage) String() string {
	if d.Auto > 0 {
		return fmt.Sprintf("%d%s+%ds", d.Dice, d.Type, d.Auto)
	}
	return fmt.Sprintf("%d%s", d.Dice, d.Type)
}

// number reads digits that a pattern has matched. None is 0, and too many is past every limit.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 32)
	return int(n)
}

// ByType has one number for each damage type: soak, hardness or wounds.
type ByType struct {
	B int `json:"B"`
	L int `json:"L"`
	A int `json:"A"`
}

var (
	everyTypePattern = regexp.MustCompile(`^\+?(\d+)$`)
	oneTypePattern   = regexp.MustCompile(`^\+?(\d+) ?([a-z]+)[ /,;]*`)
)

// ParseByType reads 3, for every type, or 5B/3L/1A in any order. A type left out is 0.
// What is the thing being read, such as "soak".
func ParseByType(what, text string) (ByType, error) {
	rest := names.Fold(text)
	if m := everyTypePattern.FindStringSubmatch(rest); m != nil {
		n := number(m[1])
		return ByType{n, n, n}, ByType{n, n, n}.check(what)
	}
	unreadable := refusal.New("Cannot read %s as %s; type 3 for every type, or 5B/3L/1A.", names.Quote(text), what)
	var b, seen ByType
	for rest != "" || seen.Total() == 0 {
		m := oneTypePattern.FindStringSubmatch(rest)
		if m == nil {
			return ByType{}, unreadable
		}
		t, ok := damageTypeOf(m[2])
		if !ok {
			return ByType{}, unreadable
		}
		if seen.Of(t) > 0 {
			return ByType{}, refusal.New("%s gives %s %s twice; give each type once.",
				names.Quote(text), t.Name(), what)
		}
		*b.at(t), *seen.at(t) = number(m[1]), 1
		rest = rest[len(m[0]):]
	}
	return b, b.check(what)
}

var aggravatedPattern = regexp.MustCompile(`^\+?\d+$|\d ?a`)

// GivesAggravated reports whether a text that ParseByType reads has a number for aggravated damage, even 0.
func GivesAggravated(text string) bool { return aggravatedPattern.MatchString(names.Fold(text)) }

func (b ByType) check(what string) error {
	if min(b.B, b.L, b.A) < 0 || max(b.B, b.L, b.A) > maxNumber {
		return refusal.New("Each number of %s runs from 0 to %d.", what, maxNumber)
	}
	return nil
}

func (b ByType) String() string { return fmt.Sprintf("%dB/%dL/%dA", b.B, b.L, b.A) }

// Of gives the number for one type.
func (b ByType) Of(t DamageType) int { return *b.at(t) }

// Total adds the three numbers.
func (b ByType) Total() int { return b.B + b.L + b.A }

func (b *ByType) at(t DamageType) *int {
	switch t {
	case Bashing:
		return &b.B
	case Lethal:
		return &b.L
	}
	return &b.A
}
