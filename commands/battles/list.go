package battles

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

var list = command.Slash[command.None]{
	Name:    "battle list",
	Summary: "List the battles under way; the GM can end any, or bring it here",
	Access:  command.Table,
	Reads:   true,
	Run: func(c *command.Call, _ command.None) (command.Response, error) {
		underWay := lists.Map(c.Campaign.KnownBattles(), result.ToCaller(c.Campaign).Wheel)
		response := command.Private(drawList(underWay, c.Campaign.IsGM(), combat.ChannelID(c.Place.Channel)))
		response.Data = command.Keyed("battles", underWay)
		return response, nil
	},
}

func drawList(underWay []result.Battle, gm bool, here combat.ChannelID) chat.Message {
	m := chat.Message{Title: "Battles", Body: md.If(len(underWay) == 0, "None is under way.")}
	var next view.Offers
	for _, b := range underWay {
		m.Body = md.Stack(m.Body, battleLine(fmt.Sprintf("Battle %d", b.ID), b))
		next.Add(gm && b.Channel != here, button.New(fmt.Sprintf("Bring %d here", b.ID), bringButton{b.ID}))
		next.Add(gm, button.New(fmt.Sprintf("End %d", b.ID), view.EndButton{Battle: b.ID}))
	}
	m.Buttons = view.Fit(next)
	m.Footer = md.If(len(next) > len(m.Buttons), "For the rest, give the number to /battle bring or /battle end.")
	return m
}

// battleLine says where a battle is, how far it has got, and who is in it.
func battleLine(title string, b result.Battle) string {
	names := lists.Map(b.Seats, func(s result.Seat) string { return s.Name })
	return md.Dotted(md.Bold(title)+" in "+view.BattlePlace(b), fmt.Sprintf("round %d", b.Round), view.SomeOf(names))
}

// whichBattle is the only option of a command that can name a battle by its number.
func whichBattle(id *combat.BattleID) []command.Option {
	return []command.Option{command.Number(id, "battle", "Its number in /battle list", 1, command.MaxID)}
}

var bring = command.Slash[combat.BattleID]{
	Name:    "battle bring",
	Summary: "Move a battle to this channel or thread, even from one that is gone",
	Access:  command.GM,
	Options: whichBattle,
	Run:     bringHere,
}

type bringButton struct{ Battle combat.BattleID }

func (bringButton) Verb() button.Verb { return "bring" }

var pressBring = command.Button[bringButton]{
	Access: command.GM,
	Run:    func(c *command.Call, b bringButton) (command.Response, error) { return bringHere(c, b.Battle) },
}

func bringHere(c *command.Call, id combat.BattleID) (command.Response, error) {
	battle, err := battles.BringBattle(c.Campaign, id)
	if err != nil {
		return command.Response{}, err
	}
	return pictured(battle, "The battle moves here"), nil
}
