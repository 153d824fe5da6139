package sheets

import (
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/sheets"
	"scionbot/engine/suggest"
)

type handover struct {
	Name string
	To   combat.UserID
}

var give = command.Slash[handover]{
	Name:    "character give",
	Summary: "Hand a sheet to another player, or bring back one that has retired",
	Example: "name:Kara to:@sam",
	Access:  command.Table,
	Options: func(o *handover) []command.Option {
		return []command.Option{
			command.Name(&o.Name, "name", "One of yours; the GM may name any", suggest.OfAllSheets).Needed(),
			command.Member(&o.To, "to", "Its new player").Needed(),
		}
	},
	Run: func(c *command.Call, o handover) (command.Response, error) {
		c.Involve(chat.UserID(o.To))
		change, err := sheets.Give(c.Campaign, o.Name, o.To)
		if err != nil {
			return command.Response{}, err
		}
		response := command.Updated(change, "handed over")
		notes := md.Text(strings.Join(change.Result.Of[0].Notes, " "))
		response.Body = md.Join(" ", notes, md.User(o.To)+" plays them now.")
		return response, nil
	},
}

var retire = command.Slash[string]{
	Name:    "character retire",
	Summary: "Take a sheet out of play; it stays in the story, and can come back",
	Example: "name:Kara",
	Access:  command.Table,
	Options: func(name *string) []command.Option {
		const summary = "One of yours; the GM may name any"
		return []command.Option{command.Name(name, "name", summary, suggest.OfSheets).Needed()}
	},
	Run: func(c *command.Call, typed string) (command.Response, error) {
		retired, err := sheets.Retire(c.Campaign, typed)
		if err != nil {
			return command.Response{}, err
		}
		response := command.Tell(retired, "retired", func(name string) chat.Message {
			return chat.Message{
				Title: md.Who(name) + " retires",
				Body:  "The sheet is kept as it is. " + md.Code("/character give") + " brings it back.",
			}
		})
		response.Log.Kind = gamelog.Staged
		return response, nil
	},
}

var remove = command.Slash[string]{
	Name:    "character delete",
	Summary: "Delete a sheet; once it is approved or in play, only the GM can",
	Example: "name:Kara",
	Access:  command.Table,
	Options: func(name *string) []command.Option {
		return []command.Option{command.Name(name, "name", "Whose", suggest.OfAllSheets).Needed()}
	},
	Run: func(c *command.Call, typed string) (command.Response, error) {
		deleted, err := sheets.DeleteCharacter(c.Campaign, typed)
		if err != nil {
			return command.Response{}, err
		}
		return command.Tell(deleted, "deleted", func(name string) chat.Message {
			return chat.Message{
				Title: md.Who(name) + " is deleted",
				Body:  "If that was a mistake, the GM can " + md.Code("/undo") + " it.",
			}
		}), nil
	},
}
