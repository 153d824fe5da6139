package result

import (
	"cmp"
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/power"
)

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
		Automated: d.Automated(), Own: p.Own != nil, Does: does(d),
	}
	if whole := p.Definition(); whole != nil {
		entry.Text, entry.Doubt, d.Duration = whole.Text, whole.Doubt, whole.Duration
	}
	when := cmp.Or(Joined(IfSome(d.Speed, "as an action of Speed %d"), string(d.Trigger)), "on use")
	resisted := Joined(
		string(d.Resist), prefixed("needing ", string(d.ResistNeeds)), prefixed("Willpower spent: ", string(d.BuyOff)),
	)
	kept := ""
	if d.Kept {
		kept = "ends when you are down or use it again"
	}
	entry.Facts = slices.DeleteFunc([]Item{
		{"Cost", CostLine(p)},
		{"Works", Joined(when, prefixed("while ", string(d.While)), prefixed("once a ", string(d.Once)))},
		{"Only on", string(d.Only)},
		{"Modes", cmp.Or(Joined(d.ModeNames()...), prefixed("any ", string(d.Choose)))},
		{"Roll", Joined(string(d.Roll), prefixed("difficulty ", string(d.Difficulty)))},
		{"Resisted by", resisted},
		{"Legend", Joined(rank(d.Resisters, " may resist"), rank(d.Immune, " is immune"))},
		{"Amount", prefixed("at most ", string(d.MostAmount))},
		{"Lasts", Joined(d.Duration, kept)},
	}, func(i Item) bool { return i.Line == "" })
	return entry
}

// does lists what the bot does with a power. Where the modes differ by their values, it gives each mode its numbers.
func does(d *power.Definition) (lines []string) {
	byValue := func(e power.Effect) bool { return e.Amount.Uses(power.ModeValue) }
	if !slices.ContainsFunc(d.Effects, byValue) {
		return lists.Map(d.Effects, formulaLine)
	}
	for _, mode := range d.ModeNames() {
		var parts []string
		for _, e := range d.In(mode).Effects {
			if e.Mode, e.Amount = "", e.Amount.With(power.ModeValue, d.ValueOf(mode)); e.Amount != "0" {
				parts = append(parts, formulaLine(e))
			}
		}
		lines = append(lines, mode+": "+Joined(parts...))
	}
	return lines
}

func rank(r power.Rank, what string) string {
	return map[power.Rank]string{power.Equal: "equal or higher" + what, power.Higher: "higher" + what}[r]
}
