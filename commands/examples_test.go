package commands_test

import (
	"regexp"
	"strings"
	"testing"

	"scionbot/commands"
	"scionbot/commands/command"
)

// exampleTable has everyone and everything that the examples name.
func exampleTable(t *testing.T) *table {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Draugr count:2 dv:2 attack:5 damage:4L")
	return tb
}

const (
	seatAll    = "gm: /battle start with:band, Jotun, Draugr"
	strikeKara = "gm: /attack as:Jotun target:Kara"
	addNote    = "alice: /note add title:The ferryman text:He was bribed."
	addKnacks  = "alice: /power add name:Charmer, Holy Rampage, Untouchable Opponent"
)

// beforeExample gives the steps that a command's example takes for granted. Whoever types the last types it too.
var beforeExample = map[string][]string{
	"resist":           {"alice: /character set traits:Loyalty 3"},
	"macro delete":     {"alice: /macro save name:sneak pool:dex+stealth"},
	"act":              {seatAll, "alice: /sheet"},
	"amend":            {"alice: /attack target:Jotun", "gm: /inbox"},
	"scene cast":       {"carol: /character create name:Mira", "gm: /scene start name:The Ferry with:Kara, Leon"},
	"battle move":      {seatAll},
	"battle place":     {seatAll, "alice: /sheet"},
	"note edit":        {addNote},
	"note delete":      {addNote},
	"note reveal":      {addNote},
	"battle remove":    {seatAll},
	"legend-reroll":    {strikeKara, "alice: /sheet"},
	"deed":             {strikeKara, "alice: /sheet"},
	"stunt exchange":   {"gm: /stunt award amount:5", "gm: /adjust who:Kara legend:-3 willpower:-1", "alice: /sheet"},
	"power remove":     {addKnacks},
	"power use":        {addKnacks},
	"power end":        {addKnacks, "alice: /power use name:Untouchable Opponent"},
	"effect add":       {"gm: /inbox"},
	"effect remove":    {"gm: /effect add name:Battle Cry who:Jotun"},
	"character create": {"alice: /character describe name:Runa"},
	"enemy add":        {"gm: /enemy remove name:Jotun"},
	"post edit":        {"alice: /say text:Hold the gate."},
	"xp spend":         {"gm: /character approve name:Kara force:true xp-left:99", "alice: /character show"},
	"karma": {
		"alice: /gear birthright name:Beads dots:1 mimics:Samsara 1", "alice: /power add name:Karma relic:Beads",
	},
}

func TestEveryCommandsExampleWorksAsTyped(t *testing.T) {
	for _, f := range commands.Features {
		for _, c := range f.Commands {
			if info := c.Info(); info.Example != "" {
				t.Run(info.Name, func(t *testing.T) { typeExample(t, info) })
			}
		}
	}
}

func typeExample(t *testing.T, info command.Info) {
	tb, user := exampleTable(t), "alice"
	if info.Declaration().GM {
		user = "gm"
	}
	for _, step := range beforeExample[info.Name] {
		tb.load("7x60")
		tb.do(step)
		user, _, _ = strings.Cut(step, ":")
	}
	line := user + ": /" + info.Name + " " + info.Example
	switch info.Name {
	case "campaign start":
		tb.in("elsewhere", "").do(line)
	case "campaign import":
		file := tb.do("gm: /campaign export").Files[0]
		tb.in("elsewhere", "").upload("gm: /campaign import", file.Data).says("Ragnarok")
	case "power undefine":
		tb.define("Raven's Eye", `source = "Epic Perception"`)
		fallthrough
	default:
		tb.do(line)
	}
}

func (tb *table) pasteItsOwnHint(command string) reply {
	form := tb.do("gm: " + command).Form
	box := form.Inputs[0]
	return tb.press("gm", form.ID, map[string]string{box.Name: box.Hint}).lacks("Not used")
}

func TestTheImportFormsReadTheirOwnExamples(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	tb.click("gm", tb.pasteItsOwnHint("/enemy import").lacks("Not found").Message, "Save").
		under("sheet", "name=Jotun dodge=4 soak.B=5 soak.L=3 boxes=12").
		under("sheet", "stats.attack.dice=10 stats.damage=8B stats.speed=6")
	tb.pasteItsOwnHint("/character import").says("Kara", "2 of 9", "Swords").
		under("read", "attributes.0.dots=3 attributes.1.dots=3 abilities.0.name=Melee abilities.0.dots=3")
}

var offeredExamples = regexp.MustCompile(`(?:as in|such as|type it as|Try) (.+?)\.(?:\s|$)`)

// Each row provokes a refusal, and then types what that offers into the place marked by %.
func TestWhatARefusalOffersAsAnExampleWorks(t *testing.T) {
	for _, c := range []struct{ mistake, retry, parts string }{
		{"alice: /roll pool:7+", "alice: /roll pool:%", ", | or "},
		{"alice: /roll pool:(6+4))d10", "alice: /roll pool:%", ""},
		{"alice: /roll pool:dex-melee", "alice: /roll pool:%", ""},
		{"alice: /roll pool:0d6", "alice: /roll pool:%", ""},
		{"alice: /roll pool:1d1", "alice: /roll pool:%", ""},
		{"alice: /roll pool:epic dex+melee", "alice: /roll pool:%", ""},
		{"carol: /roll pool:dex", "carol: /roll pool:%", ""},
		{"carol: /roll pool:7 specialty:Axes", "carol: /roll pool:%", ""},
		{"alice: /character set traits:,", "alice: /character set traits:%", ""},
		{"alice: /character set traits:4 str", "alice: /character set traits:%", ""},
		{"alice: /character set traits:wits", "alice: /character set traits:%", ""},
		{"alice: /character set traits:sta 4 (tough)", "alice: /character set traits:%", ""},
		{"alice: /roll pool:5 virtue:Courage", "alice: %", ""},
		{"alice: /gear weapon name:Oar", "alice: /gear weapon name:Oar damage:%", ""},
		{"alice: /gear weapon name:Oar damage:6", "alice: /gear weapon name:Oar damage:%", ""},
		{"alice: /gear weapon name:Oar damage:L", "alice: /gear weapon name:Oar damage:%", ", | or "},
		{"alice: /gear birthright name:Beads mimics:Arete", "alice: /gear birthright name:Beads mimics:%", ""},
		{"gm: /adjust who:Kara", "gm: /adjust who:Kara %", ", | or "},
		{"gm: /enemy edit name:Jotun", "gm: /enemy edit name:Jotun %", " or "},
		{"gm: /hazard who:Kara damage:3L difficulty:2", "gm: /hazard who:Kara damage:3L difficulty:2 resist:%", ""},
		{"gm: /odds with:Jotun", "gm: /odds %", ""},
	} {
		tb := exampleTable(t)
		refusal := tb.try(c.mistake)
		offer := offeredExamples.FindStringSubmatch(refusal.text())
		if !refusal.Refused || offer == nil {
			t.Errorf("%s offers no example in: %s", c.mistake, refusal.text())
			continue
		}
		examples := []string{strings.Split(offer[1], ", or ")[0]}
		if c.parts != "" {
			examples = regexp.MustCompile(c.parts).Split(offer[1], -1)
		}
		for _, example := range examples {
			tb.do(strings.Replace(c.retry, "%", example, 1))
		}
	}
}

func TestWhatAnImportsRefusalOffersIsRead(t *testing.T) {
	tb := exampleTable(t)
	for command, want := range map[string][]string{
		"gm: /enemy import":                {"DV 4", "5B/3L", "12 health", "8B", "Speed 6"},
		"gm: /character import name:Stray": {"2 of 9", "Swords"},
	} {
		offer := offeredExamples.FindStringSubmatch(tb.upload(command, []byte("Dear GM")).text())
		tb.upload(command, []byte(strings.Replace(offer[1], " or ", ", ", 1))).says(want...).lacks("Not used")
	}
}

func TestTheSheetsFormsTakeTheirOwnExamples(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	draft := tb.do("alice: /character create name:Kara")
	opened := 0
	for _, b := range draft.Buttons {
		form := tb.press("alice", b.ID, nil).Form
		if form == nil {
			continue
		}
		typed := map[string]string{}
		for _, box := range form.Inputs {
			typed[box.Name] = box.Hint
		}
		if sent := tb.press("alice", form.ID, typed); sent.Refused {
			t.Errorf("%s refuses its own examples: %s", b.Label, sent.text())
		}
		opened++
	}
	if opened < 2 {
		t.Errorf("only %d forms were tried", opened)
	}
}
