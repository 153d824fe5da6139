package fighting

import (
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
	// quick marks a power that takes no turn.
	quick bool
	// typed is what a command would say for it.
	typed string
}

// OptionKey names one option of a panel, in few enough characters for a control's id.
type OptionKey string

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
	secondOption    optionKind = "n"
	groupOption     optionKind = "g"
)

// keyOf outlasts any change to the list that the option is in.
func keyOf(kind optionKind, typed string) OptionKey {
	const base, fourDigits = 36, 36 * 36 * 36 * 36
	sum := crc32.ChecksumIEEE([]byte(names.Fold(typed))) % fourDigits
	return OptionKey(string(kind) + strconv.FormatUint(uint64(sum), base))
}

func newOption(kind optionKind, typed, name, hint string) Option {
	return Option{Key: keyOf(kind, typed), Name: name, Hint: hint, kind: kind, typed: typed}
}

func actorKey(id combat.ActorID) OptionKey { return OptionKey(strconv.Itoa(int(id))) }

// chooseOnly marks the first option with one of the keys, tried in order, and returns it. It may find none.
func chooseOnly(options []Option, keys ...OptionKey) Option {
	for _, key := range keys {
		if i := slices.IndexFunc(options, func(o Option) bool { return o.Key == key }); i >= 0 {
			options[i].Chosen = true
			return options[i]
		}
	}
	return Option{}
}

// choose is chooseOnly that falls back on the first option.
func choose(options []Option, keys ...OptionKey) Option {
	if len(options) == 0 {
		return Option{}
	}
	return chooseOnly(options, append(keys, options[0].Key)...)
}

// plainActions are those that need no target, roll or words.
var plainActions = []combat.Kind{combat.Guard, combat.Aim, combat.Dash, combat.Recover}

// weaponOptions lists an actor's attacks that are at hand.
func weaponOptions(a *combat.Actor) (options []Option) {
	if a.Block != nil {
		usual := fmt.Sprintf("%s, Speed %d", a.Block.Damage, a.Block.Speed)
		options = append(options, newOption(weaponOption, "", "Attack", usual))
		for _, w := range a.Block.Weapons {
			options = append(options, newOption(weaponOption, w.Name, w.Name, result.BlockWeaponLine(w)))
		}
		return options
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

func actOption(kind combat.Kind) Option {
	rule, _ := kind.Rule()
	return newOption(actionOption, string(kind), rule.Title, fmt.Sprintf("Speed %d. %s", rule.Speed, rule.Summary))
}

// actOptions lists what an actor could do in a battle besides attack or use a power.
func actOptions(c *engine.Campaign, a *combat.Actor, b *combat.Battle) []Option {
	const anything = "Speed 5. A trick, a leap, a word. Describe it, with a roll if it needs one."
	options := []Option{newOption(actionOption, string(combat.Misc), "Something else", anything)}
	options = append(options, lists.Map(plainActions, actOption)...)
	options = append(options, actOption(combat.Coordinate))
	called := c.World.Actions.Any(func(posted *combat.Action) bool {
		if posted.Kind != combat.Coordinate || posted.Battle != b.ID || posted.Actor == a.ID {
			return false
		}
		return sameSide(a, c.World.Actors.Get(posted.Actor))
	})
	if called {
		const hint = "Fall in with your ally's Coordinate Assault. It is your last action of the round."
		options = append(options, newOption(actionOption, string(combat.Assault), "Join the assault", hint))
	}
	return options
}

// extraOptions lists what an actor could add to an attack with a weapon, the likeliest first.
func extraOptions(a *combat.Actor, weapon string) (options []Option) {
	if s := a.Sheet; s != nil {
		if arm, err := a.Profile().Arm(weapon); err == nil {
			for _, name := range s.Specialties[arm.Ability] {
				options = append(options, newOption(specialtyOption, name, name, "Specialty: +1 success"))
			}
		}
		options = append(options, paidOptions(s)...)
	}
	options = append(options, newOption(secondOption, "", "Second attack", "On the same target: -4 dice, DV -2"))
	for _, m := range combat.ManeuverRules[1:] {
		if !m.Unstoppable {
			hint := result.IfSome(m.Difficulty, "Difficulty +%d. ") + m.Summary
			options = append(options, newOption(maneuverOption, string(m.Name), m.Title, hint))
		}
	}
	return options
}

// secondTargetOptions offers a second attack on each foe but the first target.
func secondTargetOptions(a *combat.Actor, targets []*combat.Actor, first string) (options []Option) {
	for _, t := range targets {
		if isFoe(a, t) && t.Name != first {
			const hint = "One roll for both targets: -4 dice, DV -2"
			options = append(options, newOption(secondOption, t.Name, "Also attack "+t.Name, hint))
		}
	}
	return options
}

func paidOptions(s *character.Sheet) (options []Option) {
	if s == nil {
		return nil
	}
	if s.Points.Willpower > 0 {
		options = append(options, newOption(willpowerOption, "", "Willpower", "1 Willpower: +1 success"))
		for _, v := range s.VirtueNames() {
			if s.Points.Channels[v] < s.Virtues[v] {
				hint := "1 Willpower: +" + result.Counted(s.Virtues[v], "die", "dice")
				options = append(options, newOption(virtueOption, string(v), string(v), hint))
			}
		}
	}
	if !s.Points.DeedSpent {
		hint := "Once a game: +" + result.Counted(s.Legend, "success", "successes")
		options = append(options, newOption(deedOption, "", "Legendary Deed", hint))
	}
	return options
}

func interruptOptions(b *combat.Battle, seat *combat.Seat, queued int) []Option {
	last, _ := seat.Last.Rule()
	if !last.Interruptible || queued > 0 || seat.Tick <= b.Tick {
		return nil
	}
	hint := fmt.Sprintf("Break off your %s, and act on tick %d", last.Title, b.Tick)
	return []Option{newOption(interruptOption, "", "Interrupt", hint)}
}
