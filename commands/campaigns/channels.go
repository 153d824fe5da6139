package campaigns

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
)

const battleFirst = "The battle that is under way there is played out apart, and the channel joins when it ends."

var link = command.Slash[chat.ChannelID]{
	Name:    "campaign link",
	Summary: "Let another channel, such as an out-of-character one, share this campaign",
	Example: "channel:#ooc",
	Access:  command.GM,
	Options: func(channel *chat.ChannelID) []command.Option {
		const summary = "The channel to bring in, with its threads"
		return []command.Option{command.Channel(channel, "channel", summary).ForPlay().Needed()}
	},
	Run: func(c *command.Call, channel chat.ChannelID) (command.Response, error) {
		if slices.Contains(c.Categories, channel) {
			return command.Response{}, command.Refuse("That is a category, and nobody posts in one. " +
				"Link each of its channels that you play in.")
		}
		fighting, err := linkChannel(c.Call, channel)
		linked := md.Channel(channel) + " and its threads now share this campaign."
		a := command.Public(chat.Message{Title: "Channel linked", Body: md.Stack(linked, md.If(fighting, battleFirst))})
		a.Final = true
		return a, err
	},
}

var unlink = command.Slash[chat.ChannelID]{
	Name:    "campaign unlink",
	Summary: "Let a linked channel go",
	Access:  command.GM,
	Options: func(channel *chat.ChannelID) []command.Option {
		const summary = "By default this one; in the campaign's first channel, you are asked which"
		return []command.Option{command.Channel(channel, "channel", summary)}
	},
	Run: func(c *command.Call, channel chat.ChannelID) (command.Response, error) {
		if channel == "" && c.Place.Channel == c.State.First() && len(unlinkable(c.Call)) > 0 {
			return command.Response{}, askWhichToUnlink(unlinkable(c.Call))
		}
		return unlinkChannel(c, cmp.Or(channel, c.Place.Channel))
	},
}

// askWhichToUnlink reaches channels that have been deleted, which Discord no longer offers.
func askWhichToUnlink(linked []chat.ChannelID) error {
	m := chat.Message{
		Title: "Unlink which?",
		Body:  "The campaign began in this channel or now lives here, so it stays.",
	}
	for i, channel := range linked {
		m.Body = md.Stack(m.Body, fmt.Sprintf("(%d) %s", i+1, md.Channel(channel)))
		m.Buttons = append(m.Buttons, button.New(fmt.Sprintf("Unlink %d", i+1), unlinkButton{channel}))
	}
	return runner.Advice{Message: m}
}

type unlinkButton struct{ Channel chat.ChannelID }

func (unlinkButton) Verb() button.Verb { return "unlink" }

var pressUnlink = command.Button[unlinkButton]{
	Access: command.GM,
	Run:    func(c *command.Call, b unlinkButton) (command.Response, error) { return unlinkChannel(c, b.Channel) },
}

func unlinkChannel(c *command.Call, channel chat.ChannelID) (command.Response, error) {
	if err := letGo(c.Call, channel); err != nil {
		return command.Response{}, err
	}
	body := md.Channel(channel) + " no longer shares this campaign."
	return command.Public(chat.Message{Title: "Channel unlinked", Body: body}), nil
}
