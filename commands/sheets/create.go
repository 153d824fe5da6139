package sheets

import (
	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

// descentOptions are those that /character create and /character describe share.
func descentOptions(id *sheets.Identity) (parent, calling, pantheon, associated command.Option) {
	const traits = "Abilities, Epic Attributes and Purviews, in place of the catalogue's"
	return command.Name(&id.Parent, "parent", "The divine parent", suggest.OfGods),
		command.Text(&id.Calling, "calling", "A few words on who they are", maxCalling),
		command.Name(&id.Pantheon, "pantheon", "If the catalogue lacks the god", suggest.OfPantheons),
		command.Text(&id.Associated, "associated", traits, maxTraits)
}

const npcSummary = "GM: a sheet for you to run, which players cannot read"

var create = command.Slash[sheets.Creation]{
	Name:    "character create",
	Summary: "Start a character; buttons take you through the rest",
	Example: "name:Kara parent:Thor",
	Access:  command.Table,
	Options: func(o *sheets.Creation) []command.Option {
		const roleSummary = "What Quick build spends toward; by default, what suits the parent"
		parent, calling, pantheon, associated := descentOptions(&o.Identity)
		return []command.Option{
			command.Short(&o.Name, "name", "The character's name").Needed(),
			parent, calling, pantheon, associated,
			command.Switch(&o.NPC, "npc", npcSummary),
			command.Choice(&o.Role, "role", roleSummary, character.Roles()...),
		}
	},
	Run: createSheet,
}

func createSheet(c *command.Call, o sheets.Creation) (command.Response, error) {
	created, err := sheets.Create(c.Campaign, o)
	if err != nil {
		return command.Response{}, err
	}
	return welcome(c, created), nil
}

// welcome answers with a new sheet's card.
func welcome(c *command.Call, created result.Told[result.Sheet]) command.Response {
	return startCard(c, command.Tell(created, "sheet", newSheet), created.Result.ID)
}

var askWhoItIs = command.Button[view.NewScionButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(*command.Call, view.NewScionButton) (command.Response, error) {
		return command.Open(chat.Form{ID: button.ID(createForm{}), Title: "A new Scion", Inputs: []chat.Input{
			{Name: "name", Label: "Name", Required: true, MaxLength: names.MaxLength},
			{Name: "calling", Label: "Calling: a few words on who they are", Hint: "Optional", MaxLength: maxCalling},
		}}), nil
	},
}

type createForm struct{}

func (createForm) Verb() button.Verb { return "create" }

var createFromForm = command.Form[createForm, sheets.Creation]{
	Access: command.Table,
	Boxes: func(o *sheets.Creation) []command.Box {
		return []command.Box{command.TextBox(&o.Name, "name"), command.TextBox(&o.Calling, "calling")}
	},
	Run: func(c *command.Call, _ createForm, o sheets.Creation) (command.Response, error) {
		return createSheet(c, o)
	},
}

type pantheonsButton struct{ Character combat.ActorID }

func (pantheonsButton) Verb() button.Verb { return "pantheons" }

var offerPantheons = command.Button[pantheonsButton]{
	Reads: true,
	Run: func(c *command.Call, b pantheonsButton) (command.Response, error) {
		if _, err := draftOf(c, b.Character); err != nil {
			return command.Response{}, err
		}
		m := askForDescent("Which pantheon?")
		for _, pantheon := range character.Pantheons() {
			if len(character.Gods(pantheon)) > 0 {
				m.Buttons = append(m.Buttons, button.New(pantheon, godsButton{b.Character, pantheon}))
			}
		}
		return command.Private(m), nil
	},
}

type godsButton struct {
	Character combat.ActorID
	Pantheon  string
}

func (godsButton) Verb() button.Verb { return "gods" }

var offerGods = command.Button[godsButton]{
	Reads: true,
	Run: func(c *command.Call, b godsButton) (command.Response, error) {
		if _, err := draftOf(c, b.Character); err != nil {
			return command.Response{}, err
		}
		m := askForDescent("Which of the " + md.Text(b.Pantheon) + "?")
		for _, god := range character.Gods(b.Pantheon) {
			m.Buttons = append(m.Buttons, button.New(god, parentButton{Character: b.Character, God: god}))
		}
		response := command.Private(m)
		response.Replaces = true
		return response, nil
	},
}

func askForDescent(title string) chat.Message {
	typed := md.Code("/character describe parent: pantheon: associated:")
	return chat.Message{Title: title, Body: "For a god who is not here, type " + typed + "."}
}

// parentButton names a god, or is a select of gods.
type parentButton struct {
	Character combat.ActorID
	God       string
	// Select tells apart the selects of one message, whose ids must differ.
	Select int
}

func (parentButton) Verb() button.Verb { return "parent" }

var chooseParent = command.Button[parentButton]{
	Run: func(c *command.Call, b parentButton) (command.Response, error) {
		draft, err := draftOf(c, b.Character)
		if err != nil {
			return command.Response{}, err
		}
		if len(c.Values) > 0 {
			b.God = c.Values[0]
		}
		if draft.Sheet.Parent == b.God {
			return command.Response{}, command.Refuse("%s is already a child of %s.", draft.Sheet.Name, b.God)
		}
		change, err := sheets.Describe(c.Campaign, draft.Sheet.Name, sheets.Identity{Parent: b.God})
		if err != nil {
			return command.Response{}, err
		}
		return drafted(c, change, "parent chosen"), nil
	},
}

// parentSelects offer the gods of as many pantheons as a message has room for.
func parentSelects(id combat.ActorID) (selects []chat.Select) {
	const mostChoices, mostSelects = 25, 4
	for _, pantheon := range character.Pantheons() {
		gods := choicesOf(character.Gods(pantheon), pantheon)
		last := len(selects) - 1
		switch {
		case len(gods) == 0:
		case last >= 0 && len(selects[last].Choices)+len(gods) <= mostChoices:
			selects[last].Name += ", " + pantheon
			selects[last].Choices = append(selects[last].Choices, gods...)
		case len(selects) < mostSelects:
			next := button.ID(parentButton{Character: id, Select: len(selects)})
			selects = append(selects, chat.Select{ID: next, Name: "Parent: " + pantheon, Choices: gods})
		}
	}
	return selects
}

func choicesOf(labels []string, hint string) (choices []chat.Choice) {
	for _, label := range labels {
		choices = append(choices, chat.Choice{Label: label, Value: label, Hint: hint})
	}
	return choices
}
