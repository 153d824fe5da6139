package story

import (
	"cmp"
	"strings"

	"scionbot/commands/command"
	"scionbot/commands/inline"
	"scionbot/engine/input"
	"scionbot/engine/lists"
)

// player plays the commands that can be written in brackets, by name.
type player map[string]command.Command

// vocabulary is what brackets can hold, for one character.
type vocabulary struct {
	player
	input.PoolWords
}

// Options names a command's options.
func (p player) Options(name string) []string {
	return lists.Map(p[name].Info().Options, func(o command.Option) string { return o.Name })
}

// read gives the orders in a post, and its prose without them. As names whose post it is, and may be empty.
func (p player) read(c *command.Call, post, as string) ([]inline.Order, string) {
	if !strings.Contains(post, inline.Opening) {
		return nil, post
	}
	wordsOf := func(name string) input.PoolWords {
		actor, _ := c.Campaign.Acting(name) // The command will refuse a name that is wrong.
		return input.WordsOf(c.Campaign, actor)
	}
	orders, prose := inline.Read(post, vocabulary{p, wordsOf(as)})
	for _, order := range orders[:min(len(orders), inline.Most)] {
		if pool := order.Options["pool"]; pool != "" {
			order.Options["pool"] = wordsOf(cmp.Or(order.Options["as"], as)).MarkNote(pool)
		}
	}
	return orders, prose
}
