package sheets

import (
	"fmt"
	"hash/crc32"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
)

// choicesButton opens the lists of powers and gear. With no character, it means the presser's.
type choicesButton struct {
	Character combat.ActorID
	Page      int
	Replaces  bool
}

func (choicesButton) Verb() button.Verb { return "choices" }

var offerChoices = command.Button[choicesButton]{
	Reads: true,
	Run: func(c *command.Call, b choicesButton) (command.Response, error) {
		name, err := nameOrOwn(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		choices, err := sheets.ChoicesOf(c.Campaign, name)
		if err != nil {
			return command.Response{}, err
		}
		response := command.Private(choicesPage(choices, b.Page))
		response.Replaces = b.Replaces
		return response, nil
	},
}

type choiceSelect struct {
	Character  combat.ActorID
	List, Page int
}

func (choiceSelect) Verb() button.Verb { return "chosen" }

var choose = command.Button[choiceSelect]{
	Run: func(c *command.Call, b choiceSelect) (command.Response, error) {
		name, err := c.Campaign.NameOf(b.Character)
		if err != nil {
			return command.Response{}, err
		}
		wanted := func(offer string) bool { return slices.Contains(c.Values, offerKey(offer)) }
		change, err := sheets.Choose(c.Campaign, name, b.List, wanted)
		if err != nil {
			return command.Response{}, err
		}
		choices, err := sheets.ChoicesOf(c.Campaign, name)
		if err != nil {
			return command.Response{}, err
		}
		response := command.Private(choicesPage(choices, b.Page))
		response.Replaces = true
		response.Data = command.Keyed("sheet", choices.Sheet)
		response.Story = new(view.Update("powers and gear chosen")(change.Result))
		response.Log.Private = change.Private
		return response, nil
	},
}

// offerKey stands for a power or a piece of gear in a select, whose values must be short.
func offerKey(name string) string { return fmt.Sprint(crc32.ChecksumIEEE([]byte(name))) }

// choicesPage offers knacks, boons and gear, in as many lists as one message holds.
func choicesPage(c sheets.Choices, page int) chat.Message {
	const perPage = 4
	const onlyGear = "Knacks and boons come with dots in Epic Attributes and Purviews."
	s := c.Sheet
	pages := (len(c.Lists) + perPage - 1) / perPage
	page = max(page, 0) % pages
	m := chat.Message{
		Title: md.Text(s.Name) + ": powers and gear",
		Body:  md.Stack(view.Budget(s.Budget), md.If(len(c.Lists) == 1, onlyGear)),
	}
	for i := page * perPage; i < min((page+1)*perPage, len(c.Lists)); i++ {
		m.Selects = append(m.Selects, offerSelect(choiceSelect{s.ID, i, page}, c.Lists[i]))
	}
	var next view.Offers
	next.Add(pages > 1, button.New("More", choicesButton{Character: s.ID, Page: page + 1, Replaces: true}))
	next.Add(!s.Approved, editRatings(s.ID))
	next.Add(s.Approved && canBuy(s.Budget), button.New("Spend XP", spendButton{s.ID}))
	next.Add(hasUnspent(s.Budget), button.New("Quick build", quickButton{Character: s.ID}))
	next.Add(!s.Approved, sendToGM(s.ID))
	m.Buttons = next
	return m
}

func offerSelect(id choiceSelect, list sheets.OfferList) chat.Select {
	offered := chat.Select{ID: button.ID(id), Name: list.Name, Most: len(list.Offers)}
	for _, offer := range list.Offers {
		choice := chat.Choice{Label: offer.Name, Value: offerKey(offer.Name), Hint: offer.Line, Chosen: offer.Held}
		offered.Choices = append(offered.Choices, choice)
	}
	return offered
}
