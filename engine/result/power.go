package result

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/power"
)

// PowerPlayed is one use of a power. Its text is plain.
type PowerPlayed struct {
	Who     string    `json:"who"`
	Name    string    `json:"name"`
	Mode    string    `json:"mode,omitempty"`
	Targets []string  `json:"targets,omitempty"`
	Touched []Touched `json:"touched,omitempty"`
	Notes   []string  `json:"notes,omitempty"`
	// Pose is set where no roll or action carries it.
	Pose   string        `json:"pose,omitempty"`
	Author combat.UserID `json:"-"`
}

// Touched is what a power did to someone.
type Touched struct {
	Name   string   `json:"name"`
	Resist *Tally   `json:"resist,omitempty"`
	Lines  []string `json:"lines"`
}

// Power tells a use, or gives nil for none.
func (au *Audience) Power(user *combat.Actor, u *combat.Use) *PowerPlayed {
	if u == nil || user == nil {
		return nil
	}
	played := &PowerPlayed{Who: au.Name(combat.TargetOf(user)), Name: u.Name, Mode: u.Mode, Notes: useNotes(user, u)}
	for _, t := range u.Touches {
		target := au.World.Actors.Get(t.Target.Actor)
		if target == nil || au.Hides(engine.Unseen(target)) {
			continue
		}
		if !t.Aside && target != user {
			played.Targets = append(played.Targets, target.Name)
		}
		touched := Touched{
			Name:   target.Name,
			Resist: au.tally(target, au.World.Resisting(t)),
			Lines:  au.touchLines(user, target, t),
		}
		if len(touched.Lines) > 0 {
			played.Touched = append(played.Touched, touched)
		}
	}
	return played
}

func useNotes(user *combat.Actor, u *combat.Use) (notes []string) {
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	d := &power.Definition{}
	if p, err := user.Sheet.Power(u.Name); err == nil {
		d = combat.Playing(p, u.Mode)
	}
	note(u.ForGM, strings.TrimSpace(d.Text+" The GM applies this."))
	note(u.ForGM && d.Automated() && d.Target.NeedsName(), "With target:, the bot does.")
	note(u.Played && d.Trigger == power.Passive && d.Automated(), "It is always in force.")
	note(d.Does(power.Question), "Ask with /karma.")
	note(u.Waiting, "It waits for the next "+awaits[d.Trigger]+".")
	note(
		slices.ContainsFunc(u.Paid, func(p combat.Payment) bool { return p.Waiver }),
		"The Associated waiver is spent.",
	)
	note(u.Overused != "", fmt.Sprintf("This is past its limit of once a %s.", u.Overused))
	note(d.CostNote != "", "Its cost: "+d.CostNote+". Pay any more with extra-legend:.")
	return notes
}

var awaits = map[power.Trigger]string{
	power.WhenHit:    "hit",
	power.WithAttack: "attack",
	power.JoinBattle: "Join Battle",
	power.OnRoll:     "roll that fits",
}

func (au *Audience) touchLines(user, target *combat.Actor, t combat.Touch) (lines []string) {
	switch {
	case t.Immune:
		return []string{"unaffected"}
	case t.Verdict == power.Resisted:
		lines = []string{"resists"}
	case t.Resist != nil && len(t.Did) == 0:
		lines = []string{"fails to resist"}
	}
	for _, e := range t.Did {
		rule, _ := e.Modifier.Stat.Rule()
		ofPoints := e.Modifier.Stat == power.LegendPoints || e.Modifier.Stat == power.WillpowerPoints
		// An amount can give away the ratings that it was worked out from, or the points that someone holds.
		if rule.Counts &&
			au.Hides(
				engine.RatingsHidden(user) && target == user ||
					ofPoints && target.Sheet != nil && engine.RatingsHidden(target),
			) {
			lines = append(lines, "affected")
			continue
		}
		lines = append(lines, EffectLine(target, e))
	}
	return slices.DeleteFunc(lists.Distinct(lines), func(line string) bool { return line == "" })
}

// EffectLine says what an effect does, and for how long if that is not the scene.
func EffectLine(bearer *combat.Actor, e combat.Effect) string {
	lasts := map[power.Span]string{power.Game: "for the game", power.Always: "until ended", power.NextTurn: "until its user's next turn"}[e.Lasts]
	return Joined(
		effectWords(e, fmt.Sprintf("%+d", bearer.Amount(e.Modifier))),
		lasts,
		counted(e.Turns, "action"),
		counted(e.Attacks, "attack"),
		prefixed("for ", Counted(e.Modifier.Ticks, "tick", "ticks")),
		IfSome(e.BuyOff, "unless they pay %d Willpower with /effect remove"),
	)
}

func counted(n int, what string) string {
	if n == 1 {
		return "for 1 " + what
	}
	return IfSome(n, "for %d "+what+"s")
}

// effectWords puts an effect with a signed amount into words.
func effectWords(e combat.Effect, amount string) string {
	on, plain := string(e.On), strings.TrimPrefix(amount, "+")
	where := func(word string) string {
		if on == "" {
			return ""
		}
		return " " + word + " " + on
	}
	dice := " dice"
	if amount == "+1" || amount == "-1" {
		dice = " die"
	}
	words, known := map[power.Primitive]string{
		power.Dice: amount + dice + where("on"), power.Successes: amount + " successes" + where("on"),
		power.Damage: amount + " damage" + where("on"), power.DV: amount + " DV", power.Dodge: amount + " Dodge",
		power.Soak: amount + " soak" + where("against"), power.Hardness: "Hardness " + plain + where("against"),
		power.Attackers: amount + dice + " to attackers", power.Easier: plain + " less difficulty" + where("on"),
		power.Convert: cmp.Or(on, "damage") + " becomes " + e.To.Name(), power.Pierce: "piercing" + where("on"),
		power.Shatter: "half an object's Hardness", power.Negate: "no damage", power.Condition: on, power.Prevent: "blocks " + on,
		power.Dots: amount + " " + on, power.Boxes: amount + " health", power.Dash: "Dash × " + plain, power.HalfPrice: "half XP for " + on,
		power.Bank: amount + dice + " put by", power.First: "acts first", power.Question: "one question",
		power.LegendPoints: amount + " Legend", power.WillpowerPoints: amount + " Willpower", power.Heal: "heals " + plain,
		power.Harm: "takes " + plain + " " + e.To.Name(), power.Rewound: plain + " " + on + " becomes " + e.To.Name(),
	}[e.Modifier.Stat]
	if !known {
		return ""
	}
	return words
}

// PowerEntry describes a power. Its text is plain.
type PowerEntry struct {
	Name      string `json:"name"`
	Source    string `json:"source"`
	Level     int    `json:"level"`
	Legend    int    `json:"legend"`
	Willpower int    `json:"willpower"`
	Automated bool   `json:"automated"`
	Text      string `json:"text,omitempty"`
	// Facts are its cost, timing, roll and the like. Does is what the bot does with it.
	Facts []Item   `json:"facts"`
	Does  []string `json:"does,omitempty"`
	Doubt string   `json:"doubt,omitempty"`
	// Own marks the table's own definition.
	Own bool `json:"own,omitempty"`
}

// Describe gives the entry of a power as a sheet holds it.
func Describe(p character.Power) PowerEntry {
	d := combat.Playing(p, "")
	entry := PowerEntry{
		Name: p.Name, Source: p.Source(), Level: p.Level, Legend: p.Cost.Legend, Willpower: p.Cost.Willpower,
		Automated: d.Automated() || p.Modifier.Stat != "", Own: p.Own != nil, Does: lists.Map(d.Effects, formulaLine),
	}
	if whole := p.Definition(); whole != nil {
		entry.Text, entry.Doubt, d.Duration = whole.Text, whole.Doubt, whole.Duration
	}
	if m := p.Modifier; m.Stat != "" {
		entry.Does = []string{
			formulaLine(
				power.Effect{
					Do:     m.Stat,
					Amount: power.Formula(strings.Trim(IfSome(m.Amount, "%d + ")+epicOf(m), "+ ")),
				},
			),
		}
	}
	when := cmp.Or(string(d.Trigger), cmp.Or(IfSome(d.Speed, "as an action of Speed %d"), "on use"))
	entry.Facts = slices.DeleteFunc([]Item{
		{"Cost", CostLine(p)},
		{"Works", Joined(when, prefixed("once a ", string(d.Once)))},
		{"Modes", cmp.Or(Joined(d.ModeNames()...), prefixed("any ", string(d.Choose)))},
		{"Roll", Joined(string(d.Roll), prefixed("difficulty ", string(d.Difficulty)))},
		{
			"Resisted by",
			Joined(
				string(d.Resist),
				prefixed("needing ", string(d.ResistNeeds)),
				prefixed("Willpower spent: ", string(d.BuyOff)),
			),
		},
		{"Legend", Joined(rank(d.Resisters, " may resist"), rank(d.Immune, " is immune"))},
		{"Amount", prefixed("at most ", string(d.MostAmount))},
		{"Lasts", d.Duration},
	}, func(i Item) bool { return i.Line == "" })
	return entry
}

func epicOf(m character.Modifier) string {
	if m.PerDot == "" {
		return ""
	}
	return m.PerDot.Epic()
}

func rank(r power.Rank, what string) string {
	return map[power.Rank]string{power.Equal: "equal or higher" + what, power.Higher: "higher" + what}[r]
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

func formulaLine(e power.Effect) string {
	amount, negative := strings.CutPrefix(string(e.Amount), "-")
	if strings.ContainsFunc(amount, func(r rune) bool { return r > '9' }) {
		amount = "(" + amount + ")"
	}
	sign := "+"
	if negative {
		sign = "-"
	}
	effect := combat.Effect{Modifier: character.Modifier{Stat: e.Do}, On: e.On, To: combat.DamageType(e.To)}
	line := Joined(effectWords(effect, sign+amount), prefixed("if ", string(e.When)))
	if e.User {
		line += ", on you"
	}
	if e.Mode != "" {
		return e.Mode + ": " + line
	}
	return line
}
