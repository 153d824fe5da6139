package commands_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scionbot/commands/chat"
	"scionbot/engine/power"
)

// A powerTrial is a short play of one power, from testdata/powers. Its numbers are worked from the power's rules.
//
// "== Aegis: 1L 1W" names the power, which Kara has, and the price of its first use. In the lines that follow,
// "use" uses it, a name shows that sheet, and a command is typed by Kara's player unless it names another.
// Dice in brackets are rolled first, and all others show 2. Checks follow "=>".
type powerTrial struct {
	name, price string
	lines       []string
}

// trialCast joins a trial that mentions it.
// Kara has Legend 8, 3 in each Attribute, Dodge 7, Parry 3 and soak 3B/2L. Her Axe is 6 dice, and 8 of damage.
var trialCast = []struct {
	name  string
	setUp []string
}{
	// Dodge 4 and soak 1B/1L each, at Legend 3.
	{"Leon", []string{"bob: /character create name:Leon parent:Ares", "bob: /character set traits:dex 3, athletics 2"}},
	{"Tova", []string{"cy: /character create name:Tova parent:Tyr", "cy: /character set traits:dex 3, athletics 2"}},
	// Its blow deals Kara 4 lethal levels.
	{"Jotun", []string{
		"gm: /enemy add name:Jotun dv:2 soak:3 health:30 attack:0+10s damage:0L+6s strength:2 mdv:2 legend:3",
	}},
	{"Knight", []string{"gm: /enemy add name:Knight dv:2 soak:6 armor:4 legend:2"}},
	{"Archer", []string{"gm: /enemy add name:Archer attack:0+10s ranged:true"}},
	{"Sven", []string{"gm: /enemy add name:Sven attack:0+1s legend:1"}},
	{"Door", []string{"gm: /enemy add name:Door object:true hardness:12 soak:4 health:99"}},
	{"Rock", []string{"alice: /gear weapon name:Rock ability:thrown accuracy:0 damage:2B tags:ranged"}},
	{"Spear", []string{"alice: /gear weapon name:Spear ability:thrown accuracy:0 damage:3L tags:ranged"}},
	{"Gun", []string{"alice: /gear weapon name:Gun ability:marksmanship accuracy:0 damage:4B tags:firearm"}},
}

func powerTrials(t *testing.T) (trials []powerTrial) {
	t.Helper()
	for _, file := range []string{"knacks", "boons", "pantheons"} {
		text, err := os.ReadFile("testdata/powers/" + file + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		for _, entry := range strings.Split(string(text), "\n== ")[1:] {
			lines := strings.Split(strings.TrimSpace(entry), "\n")
			name, price, _ := strings.Cut(lines[0], ": ")
			isComment := func(line string) bool { return strings.HasPrefix(line, "#") }
			trials = append(trials, powerTrial{name, price, slices.DeleteFunc(lines[1:], isComment)})
		}
	}
	return trials
}

func TestEveryPlayedPowerHasATrial(t *testing.T) {
	trials := powerTrials(t)
	for _, d := range power.Catalogue() {
		tried := func(trial powerTrial) bool { return strings.TrimSuffix(trial.name, " for Melee") == d.Name }
		if d.Automated() != slices.ContainsFunc(trials, tried) {
			t.Errorf("%s: the bot plays it is %t, and it has a trial is not", d.Name, d.Automated())
		}
	}
}

func TestEachPowerKeepsItsRules(t *testing.T) {
	t.Parallel()
	for _, trial := range powerTrials(t) {
		t.Run(trial.name, func(t *testing.T) { trial.play(newTable(t)) })
	}
}

func (p powerTrial) play(tb *table) {
	tb.do(
		"gm: /campaign start name:Ragnarok",
		"alice: /character create name:Kara parent:Thor",
		"gm: /award to:Kara legend:8",
		"alice: /character set traits:str 3, dex 3, sta 3, cha 3, man 3, app 3, per 3, int 3, wits 3, "+
			"athletics 2, brawl 2, marksmanship 2, melee 2, thrown 2",
		"alice: /gear weapon name:Axe ability:melee accuracy:1 damage:5L defense:1 speed:5",
	)
	for _, member := range trialCast {
		if strings.Contains(strings.Join(p.lines, " "), member.name) {
			tb.do(member.setUp...)
		}
	}
	run := trialRun{table: tb.learn("Kara", p.name), powerTrial: p}
	for _, line := range p.lines {
		run.step(line)
	}
}

// trialRun is a trial under way.
type trialRun struct {
	*table
	powerTrial
	// pending is the newest card that can be applied.
	pending chat.Message
}

var trialLine = regexp.MustCompile(`^(?:\[(.*?)\] )?(.*?)(?: => (.*))?$`)

func (r *trialRun) step(line string) {
	parts := trialLine.FindStringSubmatch(line)
	r.load(parts[1] + " 2x200")
	verb, rest, _ := strings.Cut(parts[2], " ")
	var got reply
	switch {
	case verb == "use":
		got = r.use(rest)
	case verb == "apply":
		got = r.click("gm", r.pending, "Apply")
	case verb == "set":
		got = r.do("alice: /character set traits:" + rest)
	case verb == "learn":
		r.learn("Kara", rest)
	case verb == "seat":
		r.seat(strings.Fields(rest)...)
	case verb == "wheel":
		r.wheelIs(rest)
	case verb == "approve":
		r.approveSpent(rest)
	case verb[0] == '/':
		got = r.try("alice: " + parts[2])
	case strings.HasSuffix(verb, ":"):
		got = r.try(parts[2])
	default:
		got = r.sheet(parts[2])
	}
	if slices.ContainsFunc(got.Buttons, func(b chat.Button) bool { return b.Label == "Apply" }) {
		r.pending = got.Message
	}
	if got.Refused && !strings.HasPrefix(parts[3], "refused") {
		r.Fatalf("%s\nwas refused: %s", line, got.text())
	}
	for check := range strings.FieldsFuncSeq(parts[3], func(c rune) bool { return c == ';' }) {
		got.check(strings.TrimSpace(check))
	}
}

// use also checks the price of the first use that is accepted.
func (r *trialRun) use(options string) reply {
	line := fmt.Sprintf("alice: /power use name:%s %s", r.name, options)
	if r.price == "" {
		return r.try(line)
	}
	points := func() (legend, willpower float64) {
		sheet := r.sheet("Kara")
		return sheet.at("sheet.legend_points").(float64), sheet.at("sheet.willpower_points").(float64)
	}
	hadLegend, hadWillpower := points()
	got := r.try(line)
	if got.Refused {
		return got
	}
	legend, willpower := points()
	paid := strings.Fields(fmt.Sprintf("%gL %gW", hadLegend-legend, hadWillpower-willpower))
	if paid := strings.Join(slices.DeleteFunc(paid, func(s string) bool { return s[0] == '0' }), " "); paid != r.price {
		r.Errorf("it cost %s, not %s", paid, r.price)
	}
	r.price = ""
	return got
}

// approveSpent approves a sheet, Kara's by default, that has no free Ability dots left.
func (r *trialRun) approveSpent(name string) {
	if name == "" {
		name = "Kara"
	}
	r.do(
		"gm: /character set as:"+name+" traits:animal ken 5, command 5, empathy 5, fortitude 5, presence 5, stealth 5",
		"gm: /character approve force:true xp-left:20 name:"+name,
	)
}

// check takes "says ...", "refused ..." or a pair. A pair's path may leave out the sheet, strike or roll.
func (r reply) check(check string) {
	r.t.Helper()
	switch verb, words, _ := strings.Cut(check, " "); verb {
	case "says":
		r.says(words)
		return
	case "refused":
		r.refused(words)
		return
	}
	path, _, _ := strings.Cut(check, "=")
	for _, subject := range []string{"sheet.", "strikes.0.", "roll."} {
		if head, _, _ := strings.Cut(path, "."); r.at(subject+head) != nil {
			r.has(subject + check)
			return
		}
	}
	r.has(check)
}
