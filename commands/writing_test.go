package commands_test

import (
	"fmt"
	"testing"

	"scionbot/commands/chat"
)

func TestBracketsOfDifferentKindsShareOneResult(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=9")
	r := tb.roll("7 7 2  2x9", "alice: /say text:She looks, and swings. [[3]] [[attack Jotun]]")
	r.has("rolls.0.successes=2", "strikes.0.hit=false")
}

func TestAGMWithNoCharacterNarrates(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /say text:The tide is out.").has("voice.name=Narrator")
	tb.refuses("bob: /say text:Hello.", "no character")
}

// post sends an ordinary message.
func (tb *table) post(user, text string) reply {
	tb.Helper()
	request := tb.from(user)
	request.Kind = chat.MessageRequest
	request.Post = chat.Written{ID: chat.MessageID("own" + request.ID), At: tb.now, Text: text, Author: request.User.ID}
	return tb.send(request)
}

func TestQuotedAndOrdinaryBracketsAreProse(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=9")
	for _, text := range []string{
		"> I swing. [[attack Jotun]]", "So:\n>>> I swing.\n[[attack Jotun]]", "`[[7]]`", "[[OOC: back in 2 days]]",
		"[[KEEP OUT]]", "[[for the record]]", "[[]]", "[[...]]", "[[see you all tomorrow at 9]]",
	} {
		if r := tb.post("alice", text); r.Title+r.Body != "" {
			t.Errorf("%q was answered: %s", text, r.text())
		}
	}
	tb.post("alice", "> I swing. [[attack Jotun]]\nNot yet. [[3]]").has("roll.dice=3", "strikes=<nil>")
	tb.do("alice: /say text:It says [[KEEP OUT]]. [[2]]").says("KEEP OUT").has("roll.dice=2")
}

func TestANearMissInBracketsIsPointedOut(t *testing.T) {
	tb := duel(t)
	for text, hint := range map[string]string{
		"[[atack Jotun]]": "attack?", "[[gaurd]]": "guard?", "[[dex athlettics]]": "Athletics",
		"[[strenght]]": "Strength", "[[dex and athletics]]": "and", "[[my dex+melee]]": "my",
	} {
		tb.post("alice", text).refused(hint)
	}
}

func TestWordsAfterAPoolAreItsNote(t *testing.T) {
	tb := duel(t)
	dice := fmt.Sprint("roll.dice=", tb.do("alice: /roll pool:dex+athletics").at("roll.dice"))
	for typed, note := range map[string]string{
		"dex+athletics up the wall": "up the wall", "dex ath for the rope": "for the rope",
		"dex + athletics, with care": "with care", "dex+athletics vs 2 over it": "over it",
		"dex+athletics over it vs 2": "over it",
	} {
		tb.post("alice", "[["+typed+"]]").has(dice, "roll.note="+note)
	}
}

func TestOnlyRollsOfOnePoolAreSummed(t *testing.T) {
	tb := duel(t)
	tb.post("alice", "[[dex+melee]] [[wits+awareness # listens]]").says("Melee", "Awareness", "listens").lacks("in all")
	tb.post("alice", "[[dex+melee]] [[dex+melee]]").says("in all")
}
