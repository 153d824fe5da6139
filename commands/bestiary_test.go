package commands_test

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"scionbot/engine/bestiary"
	"scionbot/engine/character"
	"scionbot/engine/fighting"
)

// quickBand is four quick-built Scions of one Legend, with 100 XP to spend for each rank above the third.
func quickBand(t testing.TB, legend int) *table {
	tb := newTable(t)
	tb.do("gm: /campaign start")
	for i, god := range []string{"Thor", "Athena", "Horus", "Ogoun"} {
		user := fmt.Sprint("player", i)
		draft := tb.do(fmt.Sprintf("%s: /character create name:Child of %s parent:%[2]s", user, god))
		tb.click("gm", tb.click(user, draft.Message, "Quick build").Message, "Approve")
		if legend > 3 {
			tb.do(fmt.Sprintf("gm: /award to:Child of %s legend:%d xp:%d", god, legend, 100*(legend-3)))
			tb.click(user, tb.click(user, draft.Message, "Quick build").Message, "Build it").says("has grown")
		}
	}
	return tb
}

var suitsLine = regexp.MustCompile(`([A-Z][A-Za-z' -]+?)\W*(\d+) for four Scions of Legend (\d+)`)

// A fight is fair if the band wins it three times in four, in two to six rounds, and someone in the band may well fall.
func TestAReadyMadeEnemySuitsTheBandThatItNames(t *testing.T) {
	suited := map[int]int{}
	for _, line := range suitsLine.FindAllStringSubmatch(quickBand(t, 3).do("gm: /enemy list").text(), -1) {
		name := line[1]
		count, _ := strconv.Atoi(line[2])
		legend, _ := strconv.Atoi(line[3])
		if suited[legend]++; count > 12 {
			t.Errorf("%d of %s are suggested", count, name)
		}
		if suited[legend] != 3 && os.Getenv("SCIONBOT_LONG") == "" {
			continue // Each takes hundreds of fights.
		}
		t.Run(name, func(t *testing.T) {
			tb := quickBand(t, legend)
			tb.do(fmt.Sprintf("gm: /enemy add name:Foe count:%d like:%s", count, name))
			var forecast struct{ Odds fighting.FightOdds }
			tb.do("gm: /odds with:band, Foe").into(&forecast)
			odds := forecast.Odds
			hurts := slices.ContainsFunc(odds.Falls[:4], func(f fighting.Fall) bool { return f.Chance >= 0.25 })
			if odds.Wins < 0.75 || odds.Rounds < 2 || odds.Rounds > 6 || !hurts {
				t.Errorf("%d against a band of Legend %d is no fair fight: %+v", count, legend, odds)
			}
		})
	}
	if min(suited[3], suited[6], suited[10]) < 3 {
		t.Errorf("too few foes suit some bands: %v", suited)
	}
}

func TestEveryReadyMadeEnemyHasALegendAndFromDemigodUpPowers(t *testing.T) {
	for _, e := range bestiary.All {
		legend, powers := e.Block.Legend, len(e.Block.Powers)
		if legend == 0 || legend >= 5 && powers == 0 || powers > 3 {
			t.Errorf("%s has Legend %d and %d powers", e.Name, legend, powers)
		}
	}
}

func TestQuickBuildIsLegalForEveryGodInThreeSteps(t *testing.T) {
	for _, pantheon := range character.Pantheons() {
		tb := newTable(t)
		tb.do("gm: /campaign start")
		for i, god := range character.Gods(pantheon) {
			user := fmt.Sprint("player", i)
			draft := tb.do(fmt.Sprintf("%s: /character create name:Heir %d parent:%s", user, i, god))
			tb.click("gm", tb.click(user, draft.Message, "Quick build").Message, "Approve")
			tb.sheet(fmt.Sprint("Heir ", i)).under("sheet", "problems.len=0 approved=true")
		}
	}
}

func BenchmarkForecastOfFifteen(b *testing.B) {
	tb := quickBand(b, 3)
	tb.do("gm: /enemy add name:Foe count:11 like:Ash Hound")
	for b.Loop() {
		tb.do("gm: /odds with:band, Foe")
	}
}

func TestAPastedStatBlockIsSeatedInTwoCommands(t *testing.T) {
	tb := duel(t)
	form := tb.do("gm: /enemy import").Form
	pasted := "Bog Hag\nDV 5, soak 3L/6B/1A, Health: -0/-1/-1/-2/-4/Incap\nClaws: attack 9, damage 6L, speed 4"
	tb.click("gm", tb.press("gm", form.ID, map[string]string{"text": pasted}).Message, "Save")
	tb.do("gm: /enemy show name:Bog Hag").says("DV 5", "6B/3L/1A", "6 health boxes").forGM().says("6L", "Speed 4")
	tb.do("gm: /battle start with:band, Bog Hag").says("Bog Hag")
}

func TestEveryReadyMadeEnemySurvivesExportAndImport(t *testing.T) {
	tb := quickBand(t, 3)
	for _, line := range suitsLine.FindAllStringSubmatch(tb.do("gm: /enemy list").text(), -1) {
		tb.do("gm: /enemy add name:Old " + line[1] + " like:" + line[1])
	}
	file := tb.do("gm: /enemy export").Files[0]
	other := newTable(t)
	other.do("gm: /campaign start")
	other.click("gm", other.upload("gm: /enemy import", file.Data).Message, "Save")
	if again := other.do("gm: /enemy export").Files[0]; string(again.Data) != string(file.Data) {
		t.Errorf("exported:\n%s\nand then:\n%s", file.Data, again.Data)
	}
}
