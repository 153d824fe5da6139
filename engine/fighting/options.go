package fighting

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/result"
)

// Option is one thing that a panel lets its user choose. Its text is plain.
type Option struct {
	Key    OptionKey `json:"-"`
	Name   string    `json:"name"`
	Hint   string    `json:"hint,omitempty"`
	Chosen bool      `json:"chosen,omitempty"`

	kind optionKind
	// typed is what a command would say for it.
	typed string
}

// optionKind is the first character of an option's key.
type optionKind string

const (
	weaponOption    optionKind = "w"
	actionOption    optionKind = "a"
	powerOption     optionKind = "p"
	maneuverOption  optionKind = "m"
	specialtyOption optionKind = "s"
	virtueOption    optionKind = "v"
	willpowerOption optionKind = "l"
	deedOption      optionKind = "d"
	interruptOption optionKind = "i"
	groupOption     optionKind = "g"
)

// keyOf outlasts any change to the list that the option is in.
func keyOf(kind optionKind, typed string) OptionKey {
	const base, fourDigits = 36, 36 * 36 * 36 * 36
	return OptionKey(
		string(kind) + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(names.Fold(typed)))%fourDigits), base),
	)
}

func newOption(kind optionKind, typed, name, hint string) Option {
	return Option{Key: keyOf(kind, typed), Name: name, Hint: hint, kind: kind, typed: typed}
}

func actorKey(id combat.ActorID) OptionKey { return OptionKey(strconv.Itoa(int(id))) }

// choose marks the first option with one of the keys, tried in order, and returns it.
// Failing them all it is the first option.
func choose(options []Option, keys ...OptionKey) Option {
	for _, key := range keys {
		if i := slices.IndexFunc(options, func(o Option) bool { return o.Key == key }); i >= 0 {
			options[i].Chosen = true
			return options[i]
		}
	}
	if len(options) == 0 {
		return Option{}
	}
	return choose(options, options[0].Key)
}

// targetsOf lists whom an actor could attack: the other side in wheel order, then objects, then its own side.
func targetsOf(c *engine.Campaign, a *combat.Actor, b *combat.Battle) []*combat.Actor {
	known := c.KnownWhere(func(*combat.Actor) bool { return true })
	candidates := known
	if b != nil {
		candidates = lists.Map(
			c.World.Wheel(b),
			func(s *combat.Seat) *combat.Actor { return c.World.Actors.Get(s.Actor) },
		)
		candidates = lists.Distinct(append(candidates, c.World.Actors.Where((*combat.Actor).Object)...))
	}
	candidates = slices.DeleteFunc(slices.Clone(candidates), func(t *combat.Actor) bool {
		return t == a || t.Down() || t.Guest() || !slices.Contains(known, t)
	})
	rank := func(t *combat.Actor) int {
		switch {
		case t.Object():
			return 1
		case sameSide(a, t):
			return 2
		}
		return 0
	}
	slices.SortStableFunc(candidates, func(x, y *combat.Actor) int { return cmp.Compare(rank(x), rank(y)) })
	return candidates
}

func sameSide(a, b *combat.Actor) bool { return (a.Owner == "") == (b.Owner == "") }

// plainActions are those that a panel offers, since they need nothing typed.
var plainActions = []combat.Kind{combat.Guard, combat.Aim, combat.Dash, combat.Recover}

// weaponOptions lists an actor's attacks that are at hand.
func weaponOptions(a *combat.Actor) (options []Option) {
	if a.Block != nil {
		return append(
			[]Option{newOption(weaponOption, "", "Attack", fmt.Sprintf("%s, Speed %d", a.Block.Damage, a.Block.Speed))},
			lists.Map(a.Block.Weapons, func(w combat.BlockWeapon) Option {
				return newOption(weaponOption, w.Name, w.Name, result.BlockWeaponLine(w))
			})...)
	}
	if a.Sheet == nil {
		return nil
	}
	for _, w := range a.Rated().Arms() {
		if !slices.Contains(a.Dropped, w.Name) {
			options = append(options, newOption(weaponOption, w.Name, w.Name, result.WeaponLine(w)))
		}
	}
	return options
}

func actOptions() []Option {
	return lists.Map(plainActions, func(kind combat.Kind) Option {
		rule, _ := kind.Rule()
		return newOption(actionOption, string(kind), rule.Title, fmt.Sprintf("Speed %d. %s", rule.Speed, rule.Summary))
	})
}

// extraOptions lists what an actor could add to an attack with a weapon, the likeliest first.
func extraOptions(a *combat.Actor, weapon string) (options []Option) {
	if s := a.Sheet; s != nil {
		options = paidOptions(s)
		if arm, err := a.Profile().Arm(weapon); err == nil {
			specialties := lists.Map(s.Specialties[arm.Ability], func(name string) Option {
				return newOption(specialtyOption, name, name, "Specialty: +1 success")
			})
			options = append(specialties, options...)
		}
	}
	for _, m := range combat.ManeuverRules[1:] {
		if !m.Unstoppable {
			options = append(
				options,
				newOption(
					maneuverOption,
					string(m.Name),
					m.Title,
					result.IfSome(m.Difficulty, "Difficulty +%d. ")+m.Summary,
				),
			)
		}
	}
	return options
}

func paidOptions(s *character.Sheet) (options []Option) {
	if s.Points.Willpower > 0 {
		options = append(options, newOption(willpowerOption, "", "Willpower", "1 Willpower: +1 success"))
		for _, v := range s.VirtueNames() {
			if s.Points.Channels[v] < s.Virtues[v] {
				options = append(
					options,
					newOption(virtueOption, string(v), string(v), fmt.Sprintf("1 Willpower: +%d dice", s.Virtues[v])),
				)
			}
		}
	}
	if !s.Points.DeedSpent {
		options = append(
			options,
			newOption(deedOption, "", "Legendary Deed", fmt.Sprintf("Once a game: +%d successes", s.Legend)),
		)
	}
	return options
}

func interruptOptions(b *combat.Battle, seat *combat.Seat, queued int) []Option {
	if last, _ := seat.Last.Rule(); last.Interruptible && queued == 0 && seat.Tick > b.Tick {
		return []Option{
			newOption(
				interruptOption,
				"",
				"Interrupt",
				fmt.Sprintf("Break off your %s, and act on tick %d", last.Title, b.Tick),
			),
		}
	}
	return nil
}
