package battles

import (
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/outbox"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/result"
)

// board is the pinned message that follows one battle in one channel. Its key starts with the battle's id.
var board = runner.Card[chat.ChannelID]{
	Kind:    "board",
	Retired: closedBoard,
	Draw: func(c *runner.Call, key outbox.Key, channel chat.ChannelID) runner.Drawing {
		shown := battles.Boards(c.Campaign)
		i := slices.IndexFunc(shown, func(b result.Battle) bool { return int(b.ID) == key.From })
		if i < 0 || chat.ChannelID(shown[i].Channel) != channel {
			hasMoved := i >= 0
			return runner.Drawing{Post: chat.Post{Message: closedBoard(hasMoved)}}
		}
		return runner.Drawing{Post: chat.Post{Message: drawBoard(shown[i])}, Live: true, Pinned: true}
	},
}

func drawBoard(b result.Battle) chat.Message {
	m := drawWheel(b, withGuards)
	m.Title = "Battle board · " + m.Title
	m.Buttons = append(m.Buttons, showTheWheel(b.ID))
	return m
}

func showTheWheel(battle combat.BattleID) chat.Button {
	return button.New("Show the wheel", view.WheelButton{Battle: battle})
}

// closedBoard is what a board says once its battle is over, or has another.
func closedBoard(replaced bool) chat.Message {
	m := chat.Message{Title: "Battle board", Body: "This battle is over. `/log export` tells its story."}
	if replaced {
		m.Body = "This board is out of date. `/battle show` gives the wheel."
	}
	return m
}

// openBoards gives a board to each battle that has none in its channel.
func openBoards(c *runner.Call) {
	for _, site := range battles.Sites(c.Campaign) {
		channel := chat.ChannelID(site.Scene.Channel)
		showsIt := func(key outbox.Key) bool {
			if key.From != int(site.Battle) {
				return false
			}
			in, _ := board.Kept(c, key)
			return in == channel
		}
		if site.HasBoard && !slices.ContainsFunc(c.Outbox.Watched.Of(board.Kind), showsIt) {
			board.Watch(c, board.NewKey(int(site.Battle)), c.PlaceOf(site.Scene), channel)
		}
	}
}
