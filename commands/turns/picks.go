package turns

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/lists"
)

// picked carries a panel's choices from one control to the next, since no press tells of the other selects.
type picked struct {
	Actor          combat.ActorID
	Seen           turnState
	Target, Action fighting.OptionKey
	Extras         optionKeys
}

// mostExtras is as many as an id has room for.
const mostExtras = 5

func carry(p fighting.Picks) picked {
	return picked{p.Actor, turnState(p.Seen), p.Target, p.Action, p.Extras[:min(len(p.Extras), mostExtras)]}
}

func (p picked) picks() fighting.Picks {
	return fighting.Picks{
		Actor:  p.Actor,
		Seen:   fighting.TurnState(p.Seen),
		Target: p.Target,
		Action: p.Action,
		Extras: p.Extras,
	}
}

// turnState is written as one field of an id.
type turnState fighting.TurnState

func (s turnState) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "%d-%d-%d", s.Round, s.Newest, s.Points), nil
}

func (s *turnState) UnmarshalText(text []byte) error {
	_, err := fmt.Sscanf(string(text), "%d-%d-%d", &s.Round, &s.Newest, &s.Points)
	return err
}

// optionKeys is written as one field of an id.
type optionKeys []fighting.OptionKey

func (k optionKeys) MarshalText() ([]byte, error) {
	return []byte(strings.Join(lists.Strings(k), "-")), nil
}

func (k *optionKeys) UnmarshalText(text []byte) error {
	for key := range strings.FieldsFuncSeq(string(text), func(r rune) bool { return r == '-' }) {
		*k = append(*k, fighting.OptionKey(key))
	}
	return nil
}

// selectName tells a panel's selects apart in their ids.
type selectName string

const (
	targetSelect selectName = "t"
	actionSelect selectName = "a"
	extrasSelect selectName = "x"
	quickSelect  selectName = "q"
	unitSelect   selectName = "u"
)

// more is the value of the choice that turns to a select's next page.
const more = "+"

// paged fits options to a select. Those that are chosen are on every page.
func paged(options []fighting.Option, page int) (choices []chat.Choice) {
	const most = 25
	tooMany := len(options) > most
	if tooMany {
		kept := slices.DeleteFunc(slices.Clone(options), func(o fighting.Option) bool { return !o.Chosen })
		rest := slices.DeleteFunc(slices.Clone(options), func(o fighting.Option) bool { return o.Chosen })
		pages := slices.Collect(slices.Chunk(rest, most-1-len(kept)))
		options = slices.Concat(kept, pages[max(page, 0)%len(pages)])
	}
	for _, o := range options {
		if !slices.ContainsFunc(choices, func(c chat.Choice) bool { return c.Value == string(o.Key) }) {
			choices = append(choices, chat.Choice{Label: o.Name, Value: string(o.Key), Hint: o.Hint, Chosen: o.Chosen})
		}
	}
	if tooMany {
		choices = append(choices, chat.Choice{Label: "More…", Value: more})
	}
	return choices
}

// chosenKeys reads what was chosen in a select, and gives the page that it should show next.
func chosenKeys(values []string, page int) (keys []fighting.OptionKey, nextPage int) {
	for _, value := range values {
		if value == more {
			page++
		} else {
			keys = append(keys, fighting.OptionKey(value))
		}
	}
	return keys, page
}

func chosen(options []fighting.Option) fighting.Option {
	return options[max(slices.IndexFunc(options, func(o fighting.Option) bool { return o.Chosen }), 0)]
}
