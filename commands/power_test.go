package commands_test

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/powers"
	"scionbot/engine/result"
	"scionbot/storage"
)

// learn gives someone a power, and the relic that it needs.
func (tb *table) learn(who, name string) *table {
	tb.Helper()
	source, _ := tb.do("gm: /power show name:" + strings.Split(name, " for ")[0]).at("power.source").(string)
	if !strings.HasPrefix(source, "Epic") {
		tb.do(fmt.Sprintf("gm: /gear birthright as:%s name:%s charm kind:relic dots:1 purviews:%[2]s", who, source))
	}
	tb.do("gm: /power add as:" + who + " name:" + name)
	return tb
}

func TestPowersAgainstAHit(t *testing.T) {
	t.Parallel()
	// Unanswered, it is 10 successes against DV 7 for 9 lethal.
	for name, want := range map[string]string{
		"Solipsistic Well-Being": "levels=0", "Safely Interred": "levels=0", "Fire Immunity": "levels=0",
		"Frost Immunity": "levels=0", "Sky's Grace": "levels=0", "Water Breathing": "levels=0",
		"Shield of Righteousness": "levels=0", "Damage Conversion": "type=B levels=8",
		"Roll With It": "soak=5", "Greenskin": "soak=4", "Body Armor": "soak=6",
	} {
		for _, applied := range []bool{false, true} {
			tb := duel(t).learn("Kara", name)
			tb.load("7x22")
			hit := tb.do("gm: /attack as:Jotun target:Kara").strike("levels=9")
			if applied {
				tb.click("gm", hit.Message, "Apply")
			}
			tb.do("alice: /power use name:" + name).strike(want).says(name)
		}
	}
}

func TestADefendButtonPaysOnce(t *testing.T) {
	tb := duel(t).learn("Kara", "Damage Conversion")
	tb.load("7x22")
	hit := tb.do("gm: /attack as:Jotun target:Kara")
	tb.click("alice", hit.Message, "Damage Conversion").strike("type=B")
	tb.click("alice", hit.Message, "Damage Conversion").refused("already")
	tb.do("gm: /round withdraw who:Jotun")
	tb.sheet("Kara").has("sheet.legend_points=9")
}

func TestAFailedPowerWorksOnItsReroll(t *testing.T) {
	tb := duel(t).learn("Kara", "Heal / Infect")
	tb.do("alice: /character set traits:medicine 1")
	tb.roll("2x4", "alice: /power use name:Heal target:Jotun mode:infect").says("takes 1 bashing")
	tb.roll("7x3 2", "alice: /legend-reroll").says("takes 4 bashing")
	tb.sheet("Jotun").has("sheet.damage.B=4")
}

func TestInactiveLosesItsTurns(t *testing.T) {
	tb := duel(t).learn("Kara", "Paralyzing Confusion").seat("Kara=0", "Jotun=1")
	tb.do("gm: /enemy edit name:Jotun legend:2")
	tb.load("7 2x30")
	tb.do("alice: /act kind:misc power:Paralyzing Confusion target:Jotun", "gm: /attack as:Jotun target:Kara")
	tb.do("gm: /round resolve").says("is inactive").has("strikes.len=0")
	tb.sheet("Jotun").lacks("inactive")
}

func TestAPowerFromThePanel(t *testing.T) {
	tb := duel(t).withLeon().learn("Kara", "Tidal Interference").learn("Kara", "Self-Healing")
	tb.seat("Kara=0", "Jotun=1", "Leon=2").do("gm: /adjust who:Kara damage:3B")
	healing := tb.choose("alice", tb.do("alice: /turn"), "Self-Healing")
	tb.submit(healing, map[string]string{"amount": "2", "pose": "She breathes."}).says("heals 2", "She breathes.")
	tb.load("7x4")
	tide := tb.choose("alice", tb.do("alice: /turn"), "Tidal Interference")
	posted := tb.submit(tide, map[string]string{"amount": "3"})
	posted.has("actions.0.title=Tidal Interference", "actions.0.target=Jotun")
	tb.do("gm: /round resolve force:true").says("Jotun: -3 DV")
}

func (tb *table) define(name, text string) reply {
	request := tb.request("gm: /power define name:" + name)
	request.Uploads = map[string]chat.File{"file": {Name: "p.toml", Data: []byte(text)}}
	return tb.send(request)
}

func TestDefiningAPower(t *testing.T) {
	tb := duel(t).learn("Kara", "Untouchable Opponent")
	asPasted := "\ufeff[\"Mine\"]\r\nsource = “Epic Dexterity”\r\nlegend = 2\r\n" +
		"effects = [{ do = \"dv\", amount = \"2 * Epic Dexterity + 1\" }]"
	tb.define("untouchable opponent", asPasted).has("power.legend=2")
	tb.do("alice: /power use name:Untouchable")
	tb.sheet("Kara").has("sheet.dodge=12", "sheet.legend_points=7")

	before := tb.records()
	for text, why := range map[string]string{
		"source = \"Sky\"\n\neffects = [{ do = \"fly\" }]":                    `Line 3: 'fly' is not a primitive`,
		"source = \"Sky\"\nlegend = 999":                                      "Line 2: legend runs from 0 to 144",
		"source = \"Sky\"\neffects = [\n{ do = \"dv\", amount = 500 },\n]":    "Line 3",
		"source = \"Sky\"\nmost_amount = \"amount + 1\"":                      "loop",
		"source = \"Sky\"\ncots = 1":                                          "Line 2: there is no key cots",
		"source = \"Sky\"\nlegend = \"one\"":                                  "Line 2",
		"source = \"Sky\"\ntrigger = \"passive\"\n[[effects]]\ndo = \"harm\"": "Line 4: harm does not work",
		"source = \"Sky\"\n" + strings.Repeat("# x\n", 1100):                  "at most 4000",
	} {
		tb.define("Bad", text).refused(why)
	}
	if diff := cmp.Diff(before, tb.records()); diff != "" {
		t.Error(diff)
	}
}

func TestEveryEntryCanBeDefinedAgain(t *testing.T) {
	t.Parallel()
	tb := duel(t)
	for _, p := range catalogue() {
		if p.Automated || len(p.Name)%8 == 0 {
			form := tb.do("gm: /power define name:Copy like:" + p.Name).Form
			typed := map[string]string{"name": "Copy", "definition": form.Inputs[0].Value}
			tb.press("gm", form.ID, typed).has(fmt.Sprint("power.automated=", p.Automated))
		}
	}
}

func TestThePowerListIsCurrent(t *testing.T) {
	page, source := "# Powers\n\n<!-- Generated from the catalogue by: go test ./commands -update -->\n\n"+
		"The bot plays those marked ✓. It charges and rolls for the rest, and the GM applies them. "+
		"`/power show` has the details, and says where\n"+
		"the fan references behind an entry are thin or disagree; none was checked against a rulebook. "+
		"To change one, [write your own](own-powers.md).\n", ""
	for _, p := range catalogue() {
		if p.Source != source {
			source = p.Source
			page += "\n## " + source + "\n\n| Power | Cost | Does |\n|---|---|---|\n"
		}
		page += fmt.Sprintf(
			"| %s%s%s | %s | %s |\n",
			map[bool]string{true: fmt.Sprint(p.Level, ". ")}[p.Level > 0],
			p.Name,
			map[bool]string{true: " ✓"}[p.Automated],
			p.Facts[0].Line,
			p.Text,
		)
	}
	isCurrent(t, "../docs/powers.md", page)
}

var entryName = regexp.MustCompile(`(?m)^\["(.+)"\]$`)

// catalogue describes every power of the base game, in the order of its files.
var catalogue = sync.OnceValue(func() (all []result.PowerEntry) {
	campaign := engine.Open(storage.Records{}, engine.Caller{}, nil)
	for _, file := range []string{"knacks", "boons", "pantheons"} {
		text, err := os.ReadFile("../engine/power/catalogue/" + file + ".toml")
		for _, name := range entryName.FindAllStringSubmatch(string(text), -1) {
			entry, missing := powers.Show(campaign, name[1])
			all, err = append(all, entry), errors.Join(err, missing)
		}
		if err != nil {
			panic(err)
		}
	}
	return all
})

func TestAMistakenDefinitionComesBackToBeMended(t *testing.T) {
	tb := duel(t)
	form := tb.do("gm: /power define name:Tide Sense like:Subliminal Warning").Form
	typed := form.Inputs[0].Value + "\nbogus = 1"
	refusal := tb.press("gm", form.ID, map[string]string{"name": "Tide Sense", "definition": typed})
	refusal.says("bogus")
	if again := tb.click("gm", refusal.Message, "Put it right").Form; again.Inputs[0].Value != typed {
		t.Errorf("it came back as %q", again.Inputs[0].Value)
	}
}

func TestASheetsPowersAreReadAndUsedByTapping(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("alice: /power add name:Holy Rampage", "alice: /power add name:Cat's Grace")
	list := tb.click("alice", tb.do("alice: /sheet").Message, "Powers")
	if hint := list.Selects[0].Choices[0].Hint; !strings.Contains(hint, "Hardness") {
		t.Errorf("the list says %q of Holy Rampage", hint)
	}
	if always := tb.choose("alice", list, "Cat's Grace"); strings.Contains(fmt.Sprint(always.Buttons), "Use it") {
		t.Error("a power that is always on is offered for use")
	}
	if other := tb.choose("bob", list, "Holy Rampage"); strings.Contains(fmt.Sprint(other.Buttons), "Use it") {
		t.Error("someone else's power is offered for use")
	}
	entry := tb.choose("alice", list, "Holy Rampage").says("Cost: 1 Legend", "Hardness")
	tb.click("bob", entry.Message, "Use it").refused("cannot use")
	panel := tb.click("alice", entry.Message, "Use it")
	tb.submit(panel, map[string]string{"pose": "She eyes the gate."}).says("Kara uses Holy Rampage", "eyes the gate")
	tb.do("alice: /power remove name:Holy Rampage")
	tb.choose("alice", list, "Holy Rampage").refused("no longer")
}
