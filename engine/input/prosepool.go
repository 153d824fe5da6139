package input

import (
	"slices"
	"strings"
	"unicode"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/names"
)

// PoolWords tells a pool from the ordinary words around it, for pools that are written in prose.
type PoolWords struct {
	campaign *engine.Campaign
	actor    *combat.Actor
	// known holds each word of the roller's traits and macros, folded.
	known []string
}

// WordsOf gathers the words that an actor, who may be nil, can use in a pool.
func WordsOf(c *engine.Campaign, a *combat.Actor) PoolWords {
	sheet := &character.Sheet{}
	if a != nil && a.Sheet != nil {
		sheet = a.Sheet
	}
	words := PoolWords{campaign: c, actor: a}
	for _, name := range slices.Concat(sheet.TraitNames(), c.MacroNames()) {
		words.known = append(words.known, wordsIn(name)...)
	}
	for _, attribute := range character.Attributes {
		words.known = append(words.known, names.Fold(string(attribute))[:len("dex")])
	}
	return words
}

// everyday are common words that begin a trait, or nearly spell one.
var everyday = []string{"for", "with", "present", "steal", "common", "crawl", "throw"}

// joiners are words that some people put between traits.
var joiners = []string{"and", "plus", "with", "or"}

func wordsIn(text string) []string {
	parts := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	return strings.FieldsFunc(names.Fold(text), parts)
}

// belongs reports a word that is a number, a trait or a macro, or seems meant as one.
func (w PoolWords) belongs(word string) bool {
	const shortestPrefix = 3
	if strings.ContainsFunc(word, unicode.IsDigit) || slices.Contains(w.known, word) {
		return true
	}
	return !slices.Contains(everyday, word) && slices.ContainsFunc(w.known, func(known string) bool {
		return len(word) >= shortestPrefix && strings.HasPrefix(known, word) || names.NearMiss(word, known)
	})
}

// MeansPool reports text that is a pool or an attempt at one: it starts as a pool does, or is a short phrase or a
// sum with a number or a trait in it. An aside marked OOC never is.
func (w PoolWords) MeansPool(typed string) bool {
	const shortPhrase = 2
	words := wordsIn(typed)
	switch {
	case len(words) == 0 || words[0] == "ooc":
		return false
	case w.belongs(words[0]) || w.reads(typed):
		return true
	}
	return (len(words) <= shortPhrase || strings.Contains(typed, "+")) && slices.ContainsFunc(words, w.belongs)
}

// MarkNote puts a # before the words that follow a pool, so that they are read as its note.
// Anything else comes back as it was, so that a misspelt trait is still pointed out.
func (w PoolWords) MarkNote(typed string) string {
	if w.reads(typed) {
		return typed
	}
	fields := strings.Fields(typed)
	for i := 1; i < len(fields); i++ {
		words := wordsIn(strings.Join(fields[i:], " "))
		inSum := strings.ContainsAny(fields[i][:1]+fields[i-1][len(fields[i-1])-1:], "+-")
		if len(words) == 0 || inSum || w.belongs(words[0]) {
			continue
		}
		joinsTrait := len(words) > 1 && slices.Contains(joiners, words[0]) && w.belongs(words[1])
		pool, note := strings.Join(fields[:i], " "), strings.Join(fields[i:], " ")
		if joinsTrait || strings.Contains(note, "+") || !w.reads(pool) {
			return typed
		}
		return strings.TrimRight(pool, ",:;") + " # " + note
	}
	return typed
}

func (w PoolWords) reads(typed string) bool {
	pool, err := ParsePool(w.campaign, strings.TrimRight(typed, ",:;"))
	if err == nil && pool.Plain == nil {
		_, err = RollOf(w.actor, pool.Pool, PoolUse{})
	}
	return err == nil
}
