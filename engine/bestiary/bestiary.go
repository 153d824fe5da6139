// Package bestiary holds the ready-made enemies, which are of our own invention.
package bestiary

import (
	_ "embed"
	"fmt"
	"regexp"
	"strconv"

	"scionbot/engine/character"
	"scionbot/engine/lists"
	"scionbot/engine/sheetfile"
)

//go:embed bestiary.txt
var text []byte

// Entry is one ready-made enemy.
type Entry struct {
	sheetfile.Enemy
	// Fair is how many of them make a fair fight for a band of four at this Legend. A test plays that fight out.
	Fair, Legend int
}

var suits = regexp.MustCompile(`Suits: (\d+) against Legend (\d+)`)

// All lists them, weakest first.
var All = func() (all []Entry) {
	read, err := sheetfile.ReadBlocks(text, character.Rules{})
	if err != nil {
		panic("bestiary: " + err.Error()) // any test meets this first
	}
	for i, line := range suits.FindAllSubmatch(text, -1) {
		fair, _ := strconv.Atoi(string(line[1]))
		legend, _ := strconv.Atoi(string(line[2]))
		all = append(all, Entry{read.Enemies[i], fair, legend})
	}
	return all
}()

// Names lists them all.
func Names() []string { return lists.Map(All, func(e Entry) string { return e.Name }) }

// Suits says whom it is a fair fight for.
func (e Entry) Suits() string {
	return fmt.Sprintf("%d for four Scions of Legend %d", e.Fair, e.Legend)
}
