package sheets

import (
	"cmp"
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/sheets"
)

// WaitingGifts is the part of a GM's inbox that lists what players have given themselves, newest first.
// It has no more buttons than there is room for.
func WaitingGifts(c *command.Call, room int) (body string, buttons []chat.Button) {
	const most = 5
	all := sheets.Gifts(c.Campaign)
	shown := all[:max(min(len(all), most, room-1), 0)]
	if len(shown) == 0 {
		return "", nil
	}
	body = "*Taken by players, and in effect*"
	for i, gift := range shown {
		number := md.If(len(shown) > 1, fmt.Sprintf("(%d)", i+1))
		body = md.Stack(body, md.Join(" ", number, md.Name(gift.Who)+":", md.Text(gift.What)))
		buttons = append(buttons, button.New(md.Join(" ", "Take back", number), takeBackButton{gift.ID}))
	}
	stand := standButton{First: shown[len(shown)-1].ID, Last: shown[0].ID}
	buttons = append(buttons, button.New(md.Either(len(shown) > 1, "Let these stand", "Let it stand"), stand))
	more := md.If(len(all) > len(shown), fmt.Sprintf("%d more will show after these.", len(all)-len(shown)))
	return md.Stack(body, more), buttons
}

type takeBackButton struct{ Gift sheets.GiftID }

func (takeBackButton) Verb() button.Verb { return "takeback" }

var takeBack = command.Button[takeBackButton]{
	Access: command.GM,
	Run: func(c *command.Call, b takeBackButton) (command.Response, error) {
		change, err := sheets.TakeBack(c.Campaign, b.Gift)
		if err != nil {
			return command.Response{}, err
		}
		return command.Updated(change, "the GM takes it back"), nil
	},
}

type standButton struct{ First, Last sheets.GiftID }

func (standButton) Verb() button.Verb { return "letstand" }

var letStand = command.Button[standButton]{
	Access: command.GM,
	Run: func(c *command.Call, b standButton) (command.Response, error) {
		const room = 25
		sheets.LetStand(c.Campaign, b.First, b.Last)
		rest, buttons := WaitingGifts(c, room)
		body := cmp.Or(rest, "Nothing else that players have taken is waiting for you.")
		response := command.Private(chat.Message{Title: "Left to stand", Body: body, Buttons: buttons})
		response.Story, response.Log.Private = &chat.Message{Title: response.Title}, true
		return response, nil
	},
}
