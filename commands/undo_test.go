package commands_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestUndoOfAKillingBlow(t *testing.T) {
	tb := duel(t).seat("Jotun=0", "Kara=1")
	tb.do("alice: /orders defend-above:0", "alice: /attack target:Jotun willpower:true")
	tb.roll("10x10  7x22", "gm: /attack as:Jotun target:Kara")
	before := tb.sheet("Kara").text()
	first := tb.do("gm: /round resolve").says("Kara is down")
	tb.refuses("alice: /undo", "GM")
	tb.do("gm: /undo").says("Undone: Round 1")
	if after := tb.sheet("Kara").text(); after != before {
		t.Errorf("the sheet was\n%s\nand is\n%s", before, after)
	}
	tb.wheelIs("Jotun=0 Kara=1")
	tb.do("alice: /log show").says("Round 1 (undone)", "Kara is down")
	if again := tb.roll("", "gm: /round resolve"); again.text() != first.text() {
		t.Errorf("with the same dice it went\n%s", again.text())
	}
}

func TestUndoNamesTheChangeThatBuiltOnIt(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /adjust who:Jotun damage:1L", "gm: /adjust who:Kara damage:1L", "gm: /adjust who:Jotun damage:2B")
	tb.refuses("gm: /undo entry:6", "entry 8", "built on it")
	tb.do("gm: /undo entry:7")
	tb.refuses("gm: /undo entry:7", "undone already")
	tb.do("gm: /undo", "gm: /undo")
	tb.sheet("Jotun").under("sheet", "damage.L=0 damage.B=0")
	tb.do("alice: /attack target:Jotun")
	tb.refuses("gm: /undo entry:5", "Kara attacks Jotun", "built on it")
	tb.refuses("gm: /undo entry:1", "cannot be undone")
	tb.refuses("gm: /undo entry:99", "not in the log")
}

func TestUndoTakesTheNewestChangeOfItsOwnThread(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /adjust who:Jotun damage:1L")
	tb.in("cellar", "main").do("gm: /adjust who:Kara damage:1L")
	tb.in("main", "").do("gm: /undo").says("Jotun")
	tb.sheet("Kara").under("sheet", "damage.L=1")
}

// Battles at random undo the commands of a fight. These are the rest.
func TestEveryOtherChangeCanBeUndone(t *testing.T) {
	tb := duel(t)
	tb.do(
		"gm: /character create name:Mayor npc:true",
		"alice: /character create name:Spare",
		"alice: /character use name:Kara",
		"alice: /macro save name:hit pool:3",
		"alice: /power add name:Holy Rampage",
		"gm: /character approve name:Kara force:true",
		"gm: /stunt award",
		"alice: /adjust legend:-3",
		"alice: /roll pool:3",
	)
	for line := range strings.Lines(`bob: /character create name:Leon
alice: /character set as:Spare traits:str 5
alice: /character describe name:Kára calling:Ferrywoman
alice: /character use name:Spare
alice: /character delete name:Spare
gm: /character approve name:Spare force:true
gm: /character delete name:Kara
alice: /gear weapon name:Knife
alice: /gear armor name:Mail soak:3
alice: /gear birthright name:Ring dots:2
alice: /gear remove name:Axe
alice: /power add name:Holy Bound
alice: /power remove name:Holy Rampage
alice: /xp spend trait:Wits
alice: /stunt exchange legend:2
alice: /resist deed:true
alice: /macro save name:miss pool:1
alice: /macro delete name:hit
gm: /award xp:5 legend:5
gm: /enemy add name:Imp count:4
gm: /enemy edit name:Jotun health:2
gm: /enemy remove name:Jotun
gm: /campaign set setting:epic_dv value:off
gm: /battle start
gm: /joinbattle as:band
gm: /scene end`) {
		before := tb.game()
		if tb.do(strings.TrimSpace(line)); cmp.Equal(before, tb.game()) {
			t.Errorf("%s changed nothing", line)
		}
		if tb.undo(); !cmp.Equal(before, tb.game()) {
			t.Errorf("%s was not undone: %s", line, cmp.Diff(before, tb.game()))
		}
	}
}

// undo types a bare /undo, and confirms it if asked.
func (tb *table) undo() reply {
	tb.Helper()
	r := tb.try("gm: /undo")
	if r.Refused {
		r = tb.click("gm", r.Message, "Undo it anyway")
	}
	return r
}

func TestUndoAsksBeforeItDeletesASheetOrPassesAPost(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /undo").says("Leon: ratings set")
	tb.refuses("gm: /undo", "delete the sheet of Leon")
	tb.refuses("gm: /undo entry:6", "delete the sheet of Leon")
	tb.undo().says("Undone: Leon joins the band")

	tb.do("gm: /adjust who:Jotun damage:1L", "alice: /say text:A typo")
	tb.refuses("gm: /undo", "newest post here (Kara)", "Jotun: adjusted")
	tb.do("gm: /undo entry:10")
}

func TestAnUndoCanBeTakenBack(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /adjust who:Jotun damage:1L")
	tb.roll("7x9 2x20", "alice: /attack target:Jotun damage:12L")
	before := tb.game()
	attack := tb.do("gm: /undo")
	wound := tb.do("gm: /undo").says("Jotun: adjusted")
	tb.restart()
	drawn := tb.dice.drawn
	tb.click("alice", wound.Message, "Redo").refused("GM")
	tb.click("gm", wound.Message, "Redo").says("Redone: Jotun: adjusted")
	tb.click("gm", wound.Message, "Redo").refused("taken back already")
	tb.click("gm", attack.Message, "Redo").says("Redone: Kara attacks")
	if !cmp.Equal(before, tb.game()) || tb.dice.drawn != drawn {
		t.Errorf("the redo rolled dice, or left: %s", cmp.Diff(before, tb.game()))
	}
	tb.do("alice: /log show kind:rolls").lacks("(undone)")
	tb.do("gm: /undo").says("Undone: Kara attacks")
}

func TestARedoNeverOverwritesWhatCameAfterTheUndo(t *testing.T) {
	tb := duel(t)
	undone := tb.do("gm: /adjust who:Jotun damage:1L", "gm: /undo")
	tb.do("gm: /adjust who:Jotun damage:2B")
	tb.click("gm", undone.Message, "Redo").refused("entry 8", "built on it")
	tb.do("gm: /undo")
	tb.click("gm", undone.Message, "Redo")
	tb.sheet("Jotun").under("sheet", "damage.L=1 damage.B=0")
}

func TestUndoRefusesWhatItCannotDoAlone(t *testing.T) {
	tb := newTable(t)
	tb.do("gm: /joinbattle pool:5", "gm: /battle end", "gm: /campaign start name:Ragnarok")
	tb.do("gm: /enemy add name:Hound count:2", "gm: /enemy remove name:Hound", "alice: /character create name:hound")
	tb.refuses("gm: /undo entry:5", "another now has the name hound")
	tb.do("alice: /character describe name:Kara", "bob: /character create name:Hound")
	tb.refuses("gm: /undo entry:7", "another now has the name Hound")

	tb.do("gm: /battle start", "gm: /enemy add name:Rat")
	tb.in("cellar", "main").do("gm: /battle bring")
	tb.in("main", "").do("gm: /battle start")
	tb.refuses("gm: /undo entry:11", "now has another")
}
