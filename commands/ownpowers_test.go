package commands_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
)

// own defines a knack from the lines given, and gives it to someone.
func (tb *table) own(who, name string, lines ...string) *table {
	tb.Helper()
	tb.define(name, "source = \"Epic Wits\"\n"+strings.Join(lines, "\n")).has("power.name=" + name)
	return tb.learn(who, name)
}

const thorns = `effects = [{ do = "harm", amount = "levels", to = "lethal", when = "struck" }]`

func TestARiderNeverSetsOffAnother(t *testing.T) {
	tb := duel(t).own("Kara", "Thorns", thorns)
	tb.do("gm: /power add as:Jotun name:Thorns", "gm: /power use as:Jotun name:Thorns", "alice: /power use name:Thorns")
	tb.apply("7x4 2x5  7x5 2x7", "alice: /attack target:Jotun").strike("levels=4").says("Thorns → Kara: takes 4 lethal")
	tb.sheet("Jotun").has("sheet.damage.L=4")
	tb.sheet("Kara").has("sheet.damage.L=4")
}

func TestARiderFollowsALateDefence(t *testing.T) {
	tb := duel(t).learn("Kara", "Roll With It").learn("Kara", "Solipsistic Well-Being")
	tb.own("Jotun", "Leech", `trigger = "passive"`, `effects = [
		{ do = "heal", amount = "levels", when = "wounding", user = true },
		{ do = "dice", amount = "-levels", when = "wounding" }]`)
	tb.do("gm: /adjust who:Jotun damage:1L", "gm: /enemy edit name:Jotun health:20 attack:0+8s damage:0L+6s")
	tb.apply("2x2", "gm: /attack as:Jotun target:Kara").strike("levels=3")
	tb.sheet("Jotun").has("sheet.damage.L=0")
	tb.sheet("Kara").has("sheet.effects.0.amount=-3")
	// One level is still as much as it had to heal.
	tb.do("alice: /power use name:Roll With It").strike("levels=1")
	tb.sheet("Jotun").has("sheet.damage.L=0")
	tb.sheet("Kara").has("sheet.effects.0.amount=-1")
	tb.do("alice: /power use name:Solipsistic Well-Being").strike("levels=0")
	tb.sheet("Jotun").has("sheet.damage.L=1")
	tb.sheet("Kara").has("sheet.effects.len=0")
}

func TestSummonsTakeOnlyTheSeatsThatAreFree(t *testing.T) {
	tb := duel(t).own("Kara", "Swarm", "speed = 3",
		`effects = [{ do = "summon", amount = 99, stats = { attack = 4, damage = 1, health = 1 } }]`)
	tb.seat("Kara=0", "Jotun=1").do("alice: /power use name:Swarm")
	tb.do("gm: /round resolve force:true").says("summons 48").has("battle.seats.len=50")
	tb.do("alice: /attack as:Swarm 48 target:Jotun").strike("dice=4")
	tb.do("alice: /power end name:Swarm")
	tb.wheelIs("Jotun=1 Kara=3")
}

func TestAPowersAttackIsDefendedRerolledAndRefunded(t *testing.T) {
	tb := duel(t).own("Jotun", "Bolt", "legend = 2", `target = "foe"`, `roll = "Wits + Occult"`,
		`effects = [{ do = "attack", amount = "Sky", to = "lethal", on = "ranged" }]`)
	tb.refuses("gm: /power use as:Jotun name:Bolt target:Kara", "no Legend")
	tb.do("gm: /enemy edit name:Jotun legend:3")
	// A stat block rolls its attack pool, and its Sky is Legend - 1.
	tb.roll("7x8 2x2  2x4", "gm: /power use as:Jotun name:Bolt target:Kara").strike("dice=10 dv=7 raw=4")
	tb.do("alice: /legend-reroll part:defense").strike("hit=false")
	tb.roll("7x10", "gm: /legend-reroll as:Jotun").strike("hit=true raw=4")
	tb.sheet("Jotun").forGM().says("(6/")
	tb.do("gm: /round withdraw who:Jotun")
	tb.sheet("Jotun").forGM().says("(8/")
	tb.sheet("Kara").has("sheet.legend_points=9")
}

func TestALimitComesBackWithAnAttackThatNeverHappens(t *testing.T) {
	tb := duel(t).learn("Kara", "Solipsistic Well-Being")
	tb.do("gm: /attack as:Jotun target:Kara", "alice: /power use name:Solipsistic", "gm: /round withdraw who:Jotun")
	tb.do("alice: /power use name:Solipsistic").says("It waits")
}

func TestALimitCountsAUseThatIsOnlyPosted(t *testing.T) {
	tb := duel(t).learn("Kara", "Warrior Ideal").seat("Kara=0", "Jotun=9")
	tb.do("alice: /power use name:Warrior Ideal")
	tb.refuses("alice: /act kind:misc power:Warrior Ideal", "once a battle")
}

func TestABoonLeavesAPostedAttackWithItsRelic(t *testing.T) {
	tb := duel(t).learn("Kara", "Mortal Stroke").seat("Kara=0", "Jotun=1")
	tb.do("alice: /attack target:Jotun", "alice: /power use name:Mortal Stroke").strike("type=A")
	tb.do("gm: /gear remove as:Kara name:War charm", "gm: /round resolve force:true").strike("type=L")
	tb.sheet("Kara").has("sheet.legend_points=9", "sheet.willpower_points=5")
}

func TestAMaskedFoesNumbersStayOutOfAPowersResult(t *testing.T) {
	tb := duel(t).learn("Kara", "Engender Love").learn("Kara", "Chill the Blood")
	tb.do("gm: /enemy edit name:Jotun legend:11 visibility:masked")
	tb.roll("2x4", "alice: /power use name:Chill the Blood target:Jotun").has("roll.difficulty=<nil>").lacks("11")
	tb.roll("7x4", "alice: /power use name:Engender Love target:Jotun").says("resists").lacks("MDV", "rolled")
	tb.do("gm: /enemy edit name:Jotun visibility:open")
	tb.roll("7x4", "alice: /power use name:Engender Love target:Jotun").says("Assumed for Jotun: MDV 8.")
}

func TestATypedModifierIsPlayedAsAnEffect(t *testing.T) {
	tb := duel(t).learn("Kara", "Untouchable Opponent")
	tb.do("alice: /power add name:Untouchable Opponent ticks:500").says("+2 DV for 500 ticks")
	tb.do("alice: /power use name:Untouchable Opponent").says("+2 DV, for 500 ticks")
	tb.sheet("Kara").has("sheet.dodge=9")
	tb.do("alice: /power end name:Untouchable", "alice: /power add name:Untouchable Opponent amount:0").lacks("ticks")
}

func TestRenamingAPowerKeepsItInPlay(t *testing.T) {
	tb := duel(t).own("Kara", "Blurr", `once = "scene"`, `effects = [{ do = "dv", amount = 2 }]`)
	tb.own("Kara", "Haze")
	tb.do("alice: /power use name:Blurr")
	rename := func(to string) reply {
		form := tb.do("gm: /power define name:Blurr").Form
		return tb.press("gm", form.ID, map[string]string{"name": to, "definition": form.Inputs[0].Value})
	}
	rename("haze").refused("already")
	rename("Blur").has("power.name=Blur")
	tb.sheet("Kara").has("sheet.dodge=9", "sheet.effects.0.name=Blur").lacks("Blurr")
	tb.refuses("alice: /power use name:Blur", "once a scene")
	tb.do("gm: /power undefine name:Blur").says("stays on 1 sheet")
	tb.sheet("Kara").has("sheet.dodge=7")
}

func TestABadNewPartIsRefusedByLine(t *testing.T) {
	tb := duel(t)
	for effect, why := range map[string]string{
		`do = "attack", amount = 3, to = "lethal"`:                     "needs the power's roll",
		`do = "attack", on = "afar"`:                                   "on is close, ranged, area",
		`do = "harm", amount = "levels", to = "lethal"`:                "levels is known only",
		`do = "harm", amount = 1, to = "lethal", by = "close"`:         "by is for",
		`do = "harm", amount = 1, to = "lethal", when = "hit"`:         "when is",
		`do = "dv", amount = 1, when = "struck", by = "swords"`:        "'swords' is none",
		`do = "summon", when = "struck"`:                               "cannot wait for a hit",
		`do = "summon", what = "followers"`:                            "needs choose",
		`do = "summon", stats = { wings = 2 }`:                         "no key wings",
		`do = "dots", amount = "wounds", on = "Strength", live = true`: "takes no live",
		`do = "speed", amount = 1, rolled = true`:                      "takes no rolled",
		`do = "lend", on = "Flight of Fancy"`:                          "not in the catalogue",
		`do = "rider"`:                                                 "not a primitive",
	} {
		text := "source = \"Sky\"\neffects = [\n{ do = \"dv\", amount = 2 },\n{ " + effect + " },\n]"
		tb.define("Bad", text).refused("Line 4", why)
	}
}

func TestTheManualsExamplesCanBeDefined(t *testing.T) {
	manual, err := os.ReadFile("../docs/own-powers.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllSubmatch(manual, -1)
	if len(examples) < 5 {
		t.Fatalf("the manual has %d examples", len(examples))
	}
	tb := duel(t)
	for _, example := range examples {
		tb.define("Example", string(example[1])).has("power.automated=true")
	}
}

func TestTheGMsPanelOffersAFoesPowers(t *testing.T) {
	tb := newTable(t).withKara().withLeon()
	tb.do("gm: /enemy add name:Harpy count:2 attack:0+9s legend:3")
	tb.do("gm: /power add as:Harpy name:Body Armor, Levin Fury")
	tb.seat("Kara=0", "Leon=0", "Harpy 1=1", "Harpy 2=1")
	panel := tb.choose("gm", tb.do("gm: /turn"), "Every Harpy")
	// One that takes no turn is used at once.
	tb.choose("gm", panel, "Body Armor").says("Harpy 1, 2 use Body Armor", "+3 soak")
	panel = tb.choose("gm", tb.choose("gm", tb.do("gm: /turn"), "Harpy 2").lacks("Body Armor"), "Levin Fury")
	posted := tb.click("gm", panel.says("Harpy 2 → Leon (Levin Fury)").Message, "Post for all")
	posted.under("strikes.1", "dv=4 raw=21 type=L")
	tb.sheet("Harpy 2").has("sheet.stats.legend_points=5", "sheet.soak.L=3")
}

func TestAPanelGivesTheOddsOfAPowersAttack(t *testing.T) {
	tb := duel(t).own("Kara", "Bolt", `target = "foe"`, `roll = "Wits"`,
		`effects = [{ do = "attack", amount = 9, to = "lethal" }]`)
	tb.seat("Kara=0", "Jotun=1").do("gm: /enemy edit name:Jotun dv:0")
	// Three dice hit DV 0 unless all miss, which is 0.6 cubed.
	tb.choose("alice", tb.do("alice: /turn"), "Bolt").has("panel.odds.chance=0.784")
}

func TestAPowerOfSeveralPartsIsNamedOnce(t *testing.T) {
	tb := duel(t).learn("Kara", "Heavenly Flare")
	tb.do("gm: /enemy add name:Ghoul count:3")
	tb.roll("7", "alice: /power use name:Heavenly Flare target:Ghoul")
	if shown := tb.sheet("Ghoul").text(); strings.Count(shown, "Heavenly Flare") != 1 {
		t.Error(shown)
	}
}
