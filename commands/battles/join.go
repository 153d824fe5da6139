package battles

import (
	"fmt"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/plays"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

var join = command.Slash[engine.JoinOrder]{
	Name:    "joinbattle",
	Summary: "Roll Join Battle and take a seat; starts the battle if there is none",
	Options: func(o *engine.JoinOrder) []command.Option {
		const as = "Another character of yours; the GM may name anyone, a group or band"
		return []command.Option{
			command.Pool(&o.Pool, "pool", "In place of Wits + Awareness from a sheet"),
			command.Name(&o.As, "as", as, suggest.OfControlled),
		}
	},
	Run: func(c *command.Call, order engine.JoinOrder) (command.Response, error) {
		joined, fork, err := battles.Join(c.Campaign, order)
		if fork == nil {
			if err != nil {
				return command.Response{}, err
			}
			return plays.Made(c, joined), nil
		}
		question := command.Tell(result.Told[battles.Fork]{Result: *fork, Private: true}, "", drawFork)
		question.Unlogged = true
		return question, nil
	},
}

// joinButton answers the question of which battle to join. With no battle, it starts another.
type joinButton struct {
	Question engine.RequestID
	Battle   combat.BattleID
}

func (joinButton) Verb() button.Verb { return "join" }

func drawFork(f battles.Fork) chat.Message {
	m := chat.Message{Title: "Which battle?", Body: "This channel has no battle. Nothing has been rolled yet."}
	for i, b := range f.Battles {
		number := md.If(len(f.Battles) > 1, fmt.Sprintf(" %d", i+1))
		m.Body = md.Stack(m.Body, battleLine("Battle"+number, b))
		m.Buttons = append(m.Buttons, button.Primary(button.New("Join battle"+number, joinButton{f.ID, b.ID})))
	}
	m.Buttons = append(m.Buttons, button.New("Start another here", joinButton{Question: f.ID}))
	return m
}

var chooseBattle = command.Button[joinButton]{
	Run: func(c *command.Call, pressed joinButton) (command.Response, error) {
		told, err := battles.ChooseBattle(c.Campaign, pressed.Question, pressed.Battle)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}

var takeSeat = command.Button[view.SeatButton]{
	Run: func(c *command.Call, pressed view.SeatButton) (_ command.Response, err error) {
		var order engine.JoinOrder
		if pressed.Character != 0 {
			if order.As, err = c.Campaign.NameOf(pressed.Character); err != nil {
				return command.Response{}, err
			}
		}
		told, err := battles.JoinBattle(c.Campaign, pressed.Battle, order)
		if err != nil {
			return command.Response{}, err
		}
		return plays.Made(c, told), nil
	},
}
