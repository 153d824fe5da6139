// Package battles holds the commands that run the wheel: joining, rounds and the end of a scene.
package battles

import (
	"cmp"

	"scionbot/commands/button"
	"scionbot/commands/cards"
	"scionbot/commands/channels"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/view"
	"scionbot/engine"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

// Family declares the commands.
var Feature = command.Feature{
	Title:    "Battles and rounds",
	Commands: []command.Command{join, show, list, start, bring, move, remove, end, resolve, withdraw, nudge, endScene},
	Controls: []command.Control{
		command.OldControl{Verb: button.Join, Run: chooseBattle},
		command.OldControl{Verb: button.Seat, Run: takeSeat},
		command.OldControl{Verb: button.Withdraw, Run: pressWithdraw},
		command.OldControl{Verb: button.Wheel, Reads: true, Run: showWheel},
		command.OldControl{Verb: button.Resolve, Access: command.Referee, Run: resolveRound},
		command.OldControl{Verb: button.Force, Access: command.Referee, Run: resolveRound},
		command.OldControl{Verb: button.End, Access: command.Referee, Run: end.Run},
		command.OldControl{Verb: button.Bring, Access: command.GM, Run: bring.Run},
	},
}

var join = command.OldCommand{
	Name: "joinbattle", Summary: "Roll Join Battle and take a seat; starts the battle if there is none",
	Options: []command.OldOption{
		command.OldPool("pool", "In place of Wits + Awareness from a sheet"),
		command.OldName("as", "Another character of yours; the GM may name anyone, a group or band", suggest.OfControlled),
	},
	Run: func(c *command.Call) (command.Response, error) {
		told, fork, err := battles.Join(c.Campaign, engine.JoinOrder{As: c.Text("as"), Pool: c.Text("pool")})
		if fork == nil {
			return c.Played(told, err)
		}
		a := command.Tell(result.Told[battles.Fork]{Result: *fork, Private: true}, "", view.Fork)
		a.Unlogged = true
		return a, nil
	},
}

func chooseBattle(c *command.Call) (command.Response, error) {
	return c.Played(battles.ChooseBattle(c.Campaign, engine.RequestID(c.Press.ID), combat.BattleID(c.Press.Number(0))))
}

func takeSeat(c *command.Call) (command.Response, error) {
	var order engine.JoinOrder
	if id := combat.ActorID(c.Press.Number(0)); id != 0 {
		var err error
		if order.As, err = c.Campaign.NameOf(id); err != nil {
			return command.Response{}, err
		}
	}
	return c.Played(battles.JoinBattle(c.Campaign, combat.BattleID(c.Press.ID), order))
}

func pictured(told result.Told[result.Battle], err error) (command.Response, error) {
	a, err := command.Telling("battle", view.Battle)(told, err)
	a.Wheel = view.Wheel(told.Result)
	return a, err
}

var show = command.OldCommand{
	Name: "battle show", Summary: "Show the wheel, who has posted, and what to roll against", Reads: command.Always,
	Run: func(c *command.Call) (command.Response, error) { return pictured(battles.ShowBattle(c.Campaign, 0)) },
}

func showWheel(c *command.Call) (command.Response, error) {
	a, err := pictured(battles.ShowBattle(c.Campaign, combat.BattleID(c.Press.ID)))
	a.Private = true
	if a.Full != nil && c.Campaign.IsGM() {
		a.Message, a.Full = *a.Full, nil
		a.Wheel = nil // its numbers are the players', and would not match
	}
	return a, err
}

var start = command.OldCommand{
	Name:    "battle start",
	Summary: "Begin a battle in this channel or thread, and seat everyone in it",
	Example: "with:band, Jotun, Draugr",
	Access:  command.GM,
	Options: []command.OldOption{
		command.OldName("with", "Who roll Join Battle: band, and enemies or groups, with commas", suggest.OfSeveral),
		command.OldName("surprised", "Those of them caught unawares: DV 0 until their first turn", suggest.OfSeveral),
	},
	Run: func(c *command.Call) (command.Response, error) {
		if c.Has("with") {
			return open(c)
		}
		if c.Has("surprised") {
			return command.Response{}, command.Refuse("surprised: names some of those in with:. Add that too.")
		}
		a, err := pictured(battles.StartBattle(c.Campaign))
		a.Title = "A battle begins · " + a.Title
		return a, err
	},
}

func open(c *command.Call) (command.Response, error) {
	told, err := battles.OpenBattle(
		c.Campaign,
		battles.BattleOrder{With: c.Text("with"), Surprised: c.Text("surprised")},
	)
	if err != nil {
		return command.Response{}, err
	}
	a, b := command.Tell(told, "", view.Opening), told.Result.Battle
	a.Log.Kind = gamelog.Rolled
	if !told.Private {
		a.Subject, a.IsCard = cards.Key{Kind: cards.Opening, From: int(b.ID), To: b.Round}, true
		a.Pings = channels.Pings(
			channels.Wait{Kind: channels.ForTurn, Battle: b.ID, Round: b.Round},
			cards.Key{},
			view.BattleBegins(b, c.User.ID),
		)
	}
	return a, nil
}

var list = command.OldCommand{
	Name:    "battle list",
	Summary: "List the battles under way; the GM can end any, or bring it here",
	Access:  command.Table,
	Reads:   command.Always,
	Run: func(c *command.Call) (command.Response, error) {
		battles := result.OverviewOf(c.Campaign).Battles
		a := command.Private(view.Battles(battles, c.Campaign.IsGM(), combat.ChannelID(c.Place.Channel)))
		a.Data = command.Keyed("battles", battles)
		return a, nil
	},
}

var which = command.OldNumber("battle", "Its number in /battle list", 1, command.MaxID)

// meant is the battle that a button or an option names, or 0.
func meant(c *command.Call) combat.BattleID {
	return combat.BattleID(cmp.Or(c.Press.ID, c.Number("battle")))
}

var bring = command.OldCommand{
	Name:    "battle bring",
	Summary: "Move a battle to this channel or thread, even from one that is gone",
	Access:  command.GM,
	Options: []command.OldOption{which},
	Run: func(c *command.Call) (command.Response, error) {
		a, err := pictured(battles.BringBattle(c.Campaign, meant(c)))
		a.Title = "The battle moves here · " + a.Title
		return a, err
	},
}

var who = command.OldName("who", "A combatant or a group, or a list of those", suggest.OfSeveral).Needed()

var move = command.OldCommand{
	Name:    "battle move",
	Summary: "Put a seat on another tick",
	Example: "who:Kara tick:3",
	Access:  command.Referee,
	Options: []command.OldOption{
		who,
		command.OldNumber("tick", "The present tick, or a later one", 0, combat.MaxTick).Needed(),
	},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling(
			"",
			view.Reseating("moved on the wheel"),
		)(
			battles.MoveSeat(c.Campaign, c.Text("who"), c.Number("tick")),
		)
	},
}

var remove = command.OldCommand{
	Name: "battle remove", Summary: "Take someone off the wheel", Example: "who:Draugr 2", Access: command.Referee,
	Options: []command.OldOption{who},
	Run: func(c *command.Call) (command.Response, error) {
		return command.Telling("", view.Reseating("left the battle"))(battles.RemoveSeat(c.Campaign, c.Text("who")))
	},
}

func closeScene(needBattle bool) command.Handler {
	return func(c *command.Call) (command.Response, error) {
		told, err := battles.EndScene(c.Campaign, meant(c), needBattle)
		a, err := command.Telling("scene", view.SceneEnd)(told, err)
		a.Log.Kind, a.Log.Scene = gamelog.Staged, told.Result.Scene
		a.Posts = view.UnruledPings(told.Result.Unruled, c.User.ID)
		return a, err
	}
}

var end = command.OldCommand{
	Name: "battle end", Summary: "End the battle and its scene; wounds stay", Access: command.Referee,
	Options: []command.OldOption{which}, Run: closeScene(true),
}

var endScene = command.OldCommand{
	Name:    "scene end",
	Summary: "End the scene: powers, effects and passing conditions go",
	Access:  command.Referee,
	Run:     closeScene(false),
}
