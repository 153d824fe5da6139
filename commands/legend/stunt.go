package legend

import (
	"fmt"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
	"scionbot/commands/requests"
	"scionbot/commands/runner"
	"scionbot/commands/view"
	"scionbot/engine/combat"
	"scionbot/engine/legend"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/result"
	"scionbot/engine/suggest"
)

func purposeOption(field *string) command.Option {
	const summary = "The next roll (default), the next attack, one posted, or a defense"
	return command.Choice(field, "for", summary, legend.StuntPurposes()...)
}

type stuntRequest struct{ As, Description, For string }

var stuntAsk = command.Slash[stuntRequest]{
	Name:    "stunt ask",
	Summary: "Describe a stunt, and ask the GM for dice",
	Example: "description:I swing from the bell rope",
	Options: func(o *stuntRequest) []command.Option {
		return []command.Option{
			command.Text(&o.Description, "description", "What you try", posts.MaxPose).Needed(),
			purposeOption(&o.For),
			command.As(&o.As),
		}
	},
	Run: func(c *command.Call, o stuntRequest) (command.Response, error) {
		asked, err := legend.AskStunt(c.Campaign, o.As, o.Description, o.For)
		if err != nil {
			return command.Response{}, err
		}
		response := requests.Asked(c, asked)
		response.Log.Kind = gamelog.Staged
		return response, nil
	},
}

type grant struct {
	To, For string
	Dice    int
}

var stuntGrant = command.Slash[grant]{
	Name:    "stunt grant",
	Summary: "Give stunt dice",
	Example: "to:Kara dice:2",
	Access:  command.Referee,
	Options: func(o *grant) []command.Option {
		return []command.Option{
			command.Name(&o.To, "to", "Who", suggest.OfAnyone).Needed(),
			command.Number(&o.Dice, "dice", "How many", 1, combat.MaxStuntDice).Needed(),
			purposeOption(&o.For),
		}
	},
	Run: func(c *command.Call, o grant) (command.Response, error) {
		ruling, err := legend.GrantStunt(c.Campaign, o.To, o.Dice, o.For)
		if err != nil {
			return command.Response{}, err
		}
		return ruled(c, ruling), nil
	},
}

var ruleOnStunt = command.Button[view.StuntButton]{
	Access: command.Referee,
	Run: func(c *command.Call, b view.StuntButton) (command.Response, error) {
		ruling, err := legend.RuleOnStunt(c.Campaign, b.Request, b.Dice)
		if err != nil {
			return command.Response{}, err
		}
		return ruled(c, ruling), nil
	},
}

// ruled puts the GM's word on the stunt's own card.
// Nothing waits on the player, so they are pinged only for a ruling that they cannot see.
func ruled(c *command.Call, told result.Told[legend.Ruling]) command.Response {
	ruling := told.Result
	response := command.Reworking(command.Tell(told, "", rulingMessage), rulingNote(ruling), ruling.Outcome)
	response.Log.Inbox = true
	response.Log.Readers = []chat.UserID{chat.UserID(ruling.Player)}
	response.Style = runner.Quiet
	if told.Private {
		c.Send(c.Ping(ruling.Player, response.Title+".", view.InboxButton())...)
	} else if len(ruling.Actions) > 0 {
		// The action's card and the log have the pose and the working, so the reply needs only the outcome.
		response.Story, response.FullStory, response.Full = new(response.Message), response.Full, nil
		response.Body, response.Footer = md.Stack(lists.Map(ruling.Actions, view.ActionLine)...), ""
		response.Buttons = nil
	}
	return response
}

func rulingNote(r legend.Ruling) string {
	switch {
	case r.Late:
		return "Too late for the stunt"
	case r.Dice == 0:
		return "No stunt dice"
	}
	return fmt.Sprintf("%d-die stunt", r.Dice)
}

func rulingMessage(r legend.Ruling) chat.Message {
	switch {
	case r.Late:
		return chat.Message{
			Title: "Too late for the stunt of " + md.Who(r.Who),
			Body:  "The roll that it was for has closed, so the dice go to no other.",
		}
	case r.Dice == 0:
		return chat.Message{Title: "No stunt dice for " + md.Who(r.Who), Body: "The action goes ahead without them."}
	}
	m := chat.Message{Title: fmt.Sprintf("%s gets a %d-die stunt", md.Who(r.Who), r.Dice), Tone: chat.Good}
	// Where a roll has taken the dice, that roll is shown instead.
	if len(view.Subjects(r.Outcome)) == 0 || r.For == "defense" {
		m.Body = view.StuntPurpose(r.For)
	}
	return view.Beneath(m, r.Outcome)
}
