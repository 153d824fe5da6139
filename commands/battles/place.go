package battles

import (
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/names"
	"scionbot/engine/suggest"
)

type placeOptions struct{ Who, At string }

var place = command.Slash[placeOptions]{
	Name:    "battle place",
	Summary: "Say where someone is in the battle; the board groups by place",
	Example: "at:the roof",
	Options: func(o *placeOptions) []command.Option {
		at := command.Name(&o.At, "at", "A few words, such as the roof; or none", suggest.OfPlaces)
		return []command.Option{
			at.Longer(names.MaxLength).Needed(),
			command.Name(&o.Who, "who", "By default you; the GM may name anyone, or a list", suggest.OfControlled),
		}
	},
	Run: func(c *command.Call, o placeOptions) (command.Response, error) {
		placed, err := battles.Place(c.Campaign, o.Who, o.At)
		if err != nil {
			return command.Response{}, err
		}
		return command.Tell(placed, "", drawPlaced), nil
	},
}

func drawPlaced(p battles.Placed) chat.Message {
	who := view.Some(view.Shortened(p.Who, md.Who))
	if p.At == "" {
		return chat.Message{Body: who + ": no longer in any one place.", Plain: true}
	}
	moves := md.Either(len(p.Who) == 1, " moves to ", " move to ")
	return chat.Message{Body: who + moves + md.Name(p.At) + ".", Plain: true}
}
