package input

import (
	"strings"
	"unicode/utf8"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
)

// Optional reads what was typed, if anything was.
func Optional[T any](into **T, typed string, read func(string) (T, error)) error {
	if typed == "" {
		return nil
	}
	*into = new(T)
	return Given(*into, typed, read)
}

// Given replaces a value with what was typed, if anything was.
func Given[T any](into *T, typed string, read func(string) (T, error)) (err error) {
	if typed != "" {
		*into, err = read(typed)
	}
	return err
}

// ByType returns a reader of soak or hardness, whose refusals use the given name.
func ByType(what string) func(string) (character.ByType, error) {
	return func(typed string) (character.ByType, error) { return character.ParseByType(what, typed) }
}

// Prose checks free text against its limit.
func Prose(what, typed string, limit int) (string, error) {
	text := strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
	if n := utf8.RuneCountInString(text); n > limit {
		return "", refusal.New("That %s has %d characters, and the limit is %d.", what, n, limit)
	}
	return text, nil
}

// Post checks what the caller wrote for an actor, who may be nil, and stores it. With no text it returns 0.
// What names it in a refusal.
func Post(c *engine.Campaign, a *combat.Actor, kind posts.Kind, what, typed string) (posts.ID, error) {
	text, err := Prose(what, typed, kind.Limit())
	return c.Write(posts.Post{Kind: kind, Text: text, Speaker: engine.SpeakerOf(a)}), err
}
