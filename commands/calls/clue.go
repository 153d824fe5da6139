package calls

import (
	"cmp"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/calls"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
)

// readButton tells whoever presses it what their own roll for a call has found.
type readButton struct{ Call combat.CallID }

func (readButton) Verb() button.Verb { return "callread" }

var readFinding = command.Button[readButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, b readButton) (command.Response, error) {
		found, err := calls.FindingOf(c.Campaign, b.Call)
		if err != nil {
			return command.Response{}, err
		}
		m := chat.Message{Body: "You notice nothing.", Plain: true}
		switch {
		case found.Whole != nil:
			whole := draw(found.Whole)
			m.Title, m.Body = whole.Title, md.Spaced(whole.Body, clueLines(found.Clue.ID))
		case found.Passed:
			m.Body = cmp.Or(md.Words(found.Clue), "You succeed.")
		}
		response := command.Private(m)
		response.Data = command.Keyed("finding", found)
		return response, nil
	},
}

func clueLines(clue posts.ID) string {
	return md.If(clue != 0, md.Stack("**The clue**", md.Post(clue)))
}

// logClue puts a new call's clue in the GM's version of its log entry. The GM has just typed it, and the difficulty
// too, so the reply needs no private part.
func logClue(response command.Response, clue posts.ID) command.Response {
	if clue == 0 {
		return response
	}
	whole := *cmp.Or(response.FullStory, response.Story)
	whole.Body = md.Stack(whole.Body, clueLines(clue))
	response.FullStory, response.Full = &whole, nil
	return response
}
