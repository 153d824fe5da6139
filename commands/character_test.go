package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"scionbot/commands/chat"
)

func TestAGuidedCharacterTakesEightSteps(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	created := tb.do("alice: /character create name:Kara calling:Ferry pilot")
	pantheons := tb.click("alice", created.Message, "Choose a parent")
	gods := tb.click("alice", pantheons.Message, "Aesir")
	child := tb.click("alice", gods.Message, "Thor").says("18 Attribute dots")
	ratings := tb.click("alice", child.Message, "Edit ratings").Form
	rated := tb.press("alice", ratings.ID, map[string]string{
		"attributes": "str 4, dex 4, sta 4, cha 3, man 2, app 2, per 3, int 2, wits 3",
		"abilities": "melee 4 (Axes), athletics 4, awareness 3, brawl 3, control 3, " +
			"integrity 3, presence 3, survival 3, fortitude 4",
		"epics":       "epic str 2, epic sta 2, epic dex 2, epic cha 2, Sky 2",
		"virtues":     "Courage 4, Loyalty 3, Endurance 2, Order 1",
		"birthrights": "Storm Ring 2 (relic: Sky)\nRaven 3 (guide)",
	}).says("Left to spend: 45 XP")
	powers := tb.click("alice", rated.Message, "Powers and gear").Form
	done := tb.press(
		"alice",
		powers.ID,
		map[string]string{"powers": "Holy Rampage, Sky's Grace", "weapons": "Axe", "armor": "Oilskin: soak 1"},
	)

	tb.click("bob", child.Message, "Edit ratings").refused("not yours")
	tb.click("alice", done.Message, "Approve").refused("GM")
	tb.click("gm", done.Message, "Approve")
	tb.sheet("Kara").under("sheet", "problems.len=0 xp=45 approved=true dodge=8 soak.A=3").
		says("Dodge DV 8 = half of (Dexterity 4 + Athletics 4 + Legend 3) + Epic Dexterity 2")
}

func TestASlipInAFormLosesNothing(t *testing.T) {
	tb := duel(t)
	typed := map[string]string{"attributes": "str 5", "abilities": "meele 3"}
	slip := tb.press("alice", tb.do("alice: /character edit").Form.ID, typed)
	slip.refused("abilities box", "Melee")
	tb.sheet("Kara").under("sheet", "attributes.0.dots=4")
	again := tb.click("alice", slip.Message, "Mend it").Form
	if again.Inputs[0].Value != "str 5" || again.Inputs[1].Value != "meele 3" {
		t.Errorf("the form came back as %+v", again.Inputs)
	}
}

func TestApproval(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /character set traits:str 6").says("⚠")
	tb.refuses("alice: /xp spend trait:Melee", "still a draft")
	tb.refuses("gm: /character approve name:Kara", "Strength")
	tb.do("gm: /character approve name:Kara force:true")
	tb.refuses("alice: /character set traits:dex 5", "/xp spend")
	tb.refuses("alice: /character delete name:Kara", "only the GM")
	tb.refuses("alice: /xp spend trait:Strength", "5")
	tb.do("gm: /character set as:Kara traits:str 5")
}

func (tb *table) spendFreeDots() *table {
	tb.do(
		"alice: /character set traits:cha 5, man 5, occult 5, stealth 5, survival 5, larceny 1, "+
			"epic cha 2, epic per 2, epic wits 1, Courage 4, Loyalty 3, Endurance 2, Order 1",
		"alice: /gear birthright name:Ring dots:5",
	)
	return tb
}

func TestBuyingWithXP(t *testing.T) {
	tb := duel(t)
	tb.spendFreeDots().do("gm: /award legend:4", "gm: /character approve name:Kara xp-left:40")
	for _, c := range []struct{ trait, left string }{
		{"Melee", "xp=37"}, {"Wits", "xp=31"}, {"Epic Dexterity", "xp=21"},
		{"Endurance", "xp=15 willpower=6"}, {"Marksmanship (Bows)", "xp=12"},
	} {
		tb.do("alice: /xp spend trait:" + c.trait)
		tb.sheet("Kara").under("sheet", c.left)
	}
	tb.refuses("alice: /xp spend trait:Epic Dexterity", "Legend")
	asked := tb.do("alice: /gear birthright name:Raven kind:guide dots:2")
	tb.sheet("Kara").under("sheet", "xp=12").says("Epic Dexterity 3: −10 XP")
	tb.click("alice", asked.Message, "Consent").refused("GM")
	tb.click("gm", asked.Message, "Consent")
	tb.sheet("Kara").under("sheet", "xp=6 birthrights.1.name=Raven")
}

func TestDemigodAndGodBonusesComeOnce(t *testing.T) {
	tb := duel(t)
	tb.spendFreeDots().do(
		"gm: /character approve name:Kara xp-left:0",
		"gm: /award legend:5",
		"gm: /award legend:4",
		"gm: /award legend:5",
	)
	tb.sheet("Kara").under("sheet", "xp=45 unspent.attributes=9 unspent.power=10 unspent.birthrights=5")
	tb.do("alice: /xp spend trait:Wits", "gm: /award legend:9")
	tb.sheet("Kara").under("sheet", "xp=90 unspent.attributes=17 unspent.power=20 unspent.birthrights=10")
}

func TestBoonsNeedTheirRelic(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /character set traits:Sky 1", "alice: /power add name:Gust source:Sky level:1 legend:1")
	tb.refuses("alice: /power use name:Gust", "relic")
	tb.do("alice: /gear birthright name:Ring kind:relic purviews:Sky", "alice: /power use name:Gust")

	tb.refuses("alice: /gear birthright name:Laurel kind:relic mimics:Arete 3", "2")
	tb.do(
		"alice: /gear birthright name:Laurel kind:relic mimics:Arete 2",
		"alice: /power add name:Excel source:Arete level:2 legend:1 relic:Laurel",
	)
	tb.refuses("alice: /power use name:Excel waive:true", "Laurel")
	tb.do("alice: /power use name:Excel", "alice: /gear remove name:Laurel").says("Excel: removed")
}

func TestOnePlayerMayHaveSeveralCharacters(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /character create name:Ylva", "alice: /roll pool:1").under("roll", "who=Ylva")
	tb.do("alice: /roll pool:1 as:kara").under("roll", "who=Kara")
	tb.seat("Kara=0").do("alice: /roll pool:1").under("roll", "who=Kara")
	tb.in("tavern", "main").do("alice: /roll pool:1").under("roll", "who=Ylva")
	tb.refuses("bob: /character use name:Kara", "Kara")
}

func TestAGodWith100PowersFitsInPages(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /award legend:12", "alice: /character set traits:epic sta 11, epic wits 11")
	screen := tb.do("alice: /sheet").Body
	for i := range 100 {
		tb.do(fmt.Sprintf("alice: /power add name:The knack that bears the number %03d source:Epic Wits legend:3", i))
	}
	if now := tb.do("alice: /sheet").Body; now != screen {
		t.Errorf("the powers changed the one screen of /sheet from:\n%s\nto:\n%s", screen, now)
	}
	page, whole := tb.do("alice: /character show").under("sheet", "boxes=63"), ""
	for {
		if whole += page.Body; len([]rune(page.Body)) > 4096 {
			t.Errorf("a page has %d characters", len([]rune(page.Body)))
		}
		if !strings.Contains(fmt.Sprint(page.Buttons), "Next page") {
			break
		}
		page = tb.click("alice", page.Message, "Next page")
	}
	if n := strings.Count(whole, "The knack that"); n != 100 {
		t.Errorf("the pages show %d powers", n)
	}
}

func TestASheetMovesBetweenCampaignsAsAFile(t *testing.T) {
	home, away := duel(t), newTable(t)
	file := home.do("alice: /character export").Files[0].Data
	away.do("gm: /campaign start")
	notepad := "\ufeff" + strings.ReplaceAll(string(file), "\n", "\r\n")
	read := away.upload("alice: /character import", []byte(notepad)).says("not saved yet")
	away.refuses("alice: /character show", "no character")
	away.click("bob", read.Message, "Save").refused()
	away.click("alice", read.Message, "Save")
	if want, got := home.sheet("Kara").text(), away.sheet("Kara").text(); got != want {
		t.Errorf("the sheet was\n%s\nand is\n%s", want, got)
	}
	away.upload("alice: /character import", make([]byte, 256<<10+1)).refused("256 KiB")
	away.upload("alice: /character import", []byte("\x89PNG\r\n\x1a\n\x00\x00")).refused("text")
	away.upload("alice: /character import", []byte(strings.Replace(string(file), "= 4", "= four", 1))).refused("ine ")
}

func TestAPastedSheetShowsWhatWasNotRead(t *testing.T) {
	tb := newTable(t)
	form := tb.do("gm: /campaign start", "alice: /character import").Form
	read := tb.press(
		"alice",
		form.ID,
		map[string]string{"sheet": "[b]Name:[/b] Ylva\nStrength: 3 | Dexterity ●●●●○\n" +
			"Likes long walks\nDodge DV 9"},
	)
	read.says("Line 3: Likes long walks")
	tb.click("alice", read.Message, "Save").under("sheet", "name=Ylva dodge=4")
}

func TestTheReadyMadeCharactersAreLegal(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	offered := tb.service.Complete(tb.request("alice: /character import ready-made:"))
	for _, name := range offered {
		tb.click("alice", tb.do("alice: /character import ready-made:"+name).Message, "Save")
		tb.do("gm: /character approve name:" + name)
	}
	if len(offered) != 3 {
		t.Errorf("the ready-made characters are %v", offered)
	}
}

func TestAFormChangesOnlyWhatItsUserChanged(t *testing.T) {
	tb := duel(t)
	send := func(form *chat.Form, typed map[string]string) reply {
		for _, input := range form.Inputs {
			if _, changed := typed[input.Name]; !changed {
				typed[input.Name] = input.Value
			}
		}
		return tb.press("alice", form.ID, typed)
	}
	form := tb.do("alice: /character edit part:powers").Form
	tb.do("gm: /gear weapon as:Kara name:Gungnir damage:9L", "gm: /gear armor as:Kara name:Mail soak:2")
	send(form, map[string]string{"weapons": "Knife"})
	tb.sheet("Kara").says("Gungnir", "Knife", "Mail").lacks("Axe:")

	form = tb.do("alice: /character edit").Form
	tb.do("gm: /character set as:Kara traits:str 5, melee 5")
	asked := send(form, map[string]string{"attributes": "str 2, dex 2"})
	asked.refused("has changed since", "Strength 5")
	send(tb.click("alice", asked.Message, "Mend it").Form, map[string]string{})
	tb.sheet("Kara").under("sheet", "attributes.0.dots=2").says("●●●●● Melee")
}

func TestAnAggravatedValueLeftOutIsTheArmoursLethal(t *testing.T) {
	tb := duel(t)
	tb.do("alice: /gear armor name:Jacket soak:2B/1L")
	if file := string(tb.do("alice: /character export").Files[0].Data); !strings.Contains(file, "2B/1L/1A") {
		t.Errorf("the export is:\n%s", file)
	}
	tb.do("gm: /enemy add name:Knight soak:5B/3L armor:2B/2L").under("sheet", "soak.A=2").forGM().says("rmour 2")
	tb.do("gm: /enemy edit name:Knight armor:1B/1L").under("sheet", "soak.A=1")
	tb.do("gm: /enemy edit name:Knight soak:5B/3L/0A").under("sheet", "soak.A=0")
}

func TestDyingAndUnconsciousSetByHandPutAnyoneDown(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	tb.do("gm: /adjust who:Jotun condition:unconscious").says("Now unconscious")
	tb.do("gm: /adjust who:Jotun condition:dying").says("Now dying")
	tb.wheelIs("Kara=0")
	tb.do("gm: /adjust who:Kara condition:prone").lacks("Now")
	tb.do("gm: /battle end")
	tb.sheet("Jotun").under("sheet", "state=dying dodge=0 conditions.len=1")
}
