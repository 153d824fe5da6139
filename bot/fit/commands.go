package fit

import (
	"slices"
	"strings"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

const (
	maxSummary    = 100
	maxTextOption = 6000
)

var optionTypes = map[chat.OptionKind]discord.OptionType{
	chat.Text:    discord.StringOption,
	chat.Number:  discord.IntegerOption,
	chat.Switch:  discord.BooleanOption,
	chat.Member:  discord.UserOption,
	chat.Channel: discord.ChannelOption,
	chat.Upload:  discord.AttachmentOption,
}

// Commands returns what to register. A group is described by listing its subcommands.
func Commands(declarations []chat.Declaration) []discord.Command {
	list := []discord.Command{}
	inServers := []discord.Scope{discord.InServers}
	for _, d := range declarations {
		name, sub, grouped := strings.Cut(d.Name, " ")
		at := slices.IndexFunc(list, func(c discord.Command) bool { return c.Name == name })
		if at < 0 || !grouped {
			at = len(list)
			list = append(list, discord.Command{Name: name, Contexts: inServers, IntegrationTypes: inServers})
		}
		command := &list[at]
		if !grouped {
			command.Description, command.Options = summary(d), options(d.Options)
			continue
		}
		command.Options = append(command.Options, discord.Option{
			Type: discord.SubcommandOption, Name: sub, Description: summary(d), Options: options(d.Options),
		})
		command.Description = clip(strings.TrimPrefix(command.Description+", "+sub, ", "), maxSummary)
	}
	return list
}

// summary marks a GM's command, since Discord shows it to everyone.
func summary(d chat.Declaration) string {
	if d.GM && !strings.Contains(d.Summary, "GM") {
		return clip("GM: "+d.Summary, maxSummary)
	}
	return clip(d.Summary, maxSummary)
}

func options(declared []chat.Option) []discord.Option {
	var list []discord.Option
	for _, o := range declared {
		option := discord.Option{
			Type: optionTypes[o.Kind], Name: o.Name, Description: clip(o.Summary, maxSummary), Required: o.Required,
		}
		switch {
		case o.Kind == chat.Text && len(o.Choices) > 0:
			option.Choices = Choices(o.Choices)
		case o.Kind == chat.Text:
			option.Autocomplete, option.MaxLength = o.Completes, min(o.MaxLength, maxTextOption)
		case o.Playable:
			option.ChannelTypes = discord.Playable
		case o.Kind == chat.Number && (o.Min != 0 || o.Max != 0):
			option.MinValue, option.MaxValue = &o.Min, &o.Max
		}
		list = append(list, option)
	}
	return list
}

// Menus returns the message menus to register.
func Menus(names []string) (list []discord.Command) {
	inServers := []discord.Scope{discord.InServers}
	for _, name := range names {
		list = append(list,
			discord.Command{Name: name, Type: discord.MessageMenu, Contexts: inServers, IntegrationTypes: inServers})
	}
	return list
}
