package bot

import (
	"cmp"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// decode reads all of a request that the event itself holds.
func decode(in *discord.Interaction) chat.Request {
	member := in.Member
	request := chat.Request{
		ID:     in.ID,
		Issued: discord.Minted(in.ID),
		User: chat.User{
			ID:            member.User.ID,
			Name:          member.User.Called(member.Nick),
			ManagesServer: member.Permissions.Allows(discord.ManageServer),
		},
		Place:   chat.Place{Guild: in.Guild, Channel: cmp.Or(in.Channel.ID, in.ChannelID)},
		Lacks:   lacks(in),
		Command: in.Data.Name,
		Control: in.Data.CustomID,
		Kind:    kindOf(in),
		Values:  in.Data.Values,
		Options: map[string]string{},
	}
	if in.Channel.IsThread() {
		request.Place.Parent, request.Place.Private = in.Channel.Parent, in.Channel.Type == discord.PrivateThread
	}
	request.Named = in.Data.Resolved.Messages[in.Data.Target].Named()
	for id, person := range in.Data.Resolved.Users {
		person.Member = in.Data.Resolved.Members[id]
		request.Named[id] = person.Name()
	}
	for id, channel := range in.Data.Resolved.Channels {
		if channel.Type == discord.Category {
			request.Categories = append(request.Categories, id)
		}
	}
	if post, chosen := in.Data.Resolved.Messages[in.Data.Target]; chosen {
		request.Kind, request.Post = chat.MenuRequest, post.Written(in.Application)
	}
	if sub, ok := subcommand(in); ok {
		request.Command += " " + sub.Name
	}
	for _, argument := range arguments(in) {
		if argument.Focused {
			request.Focus = argument.Name
		}
		if argument.Type != discord.AttachmentOption {
			request.Options[argument.Name] = string(argument.Value)
		}
	}
	for _, part := range in.Data.Parts {
		part.Fill(request.Options)
	}
	return request
}

func subcommand(in *discord.Interaction) (discord.Argument, bool) {
	if options := in.Data.Options; len(options) == 1 && options[0].Type == discord.SubcommandOption {
		return options[0], true
	}
	return discord.Argument{}, false
}

func arguments(in *discord.Interaction) []discord.Argument {
	if sub, ok := subcommand(in); ok {
		return sub.Options
	}
	return in.Data.Options
}

// lacks lists what the bot would need to post here unasked.
func lacks(in *discord.Interaction) []chat.Permission {
	type need struct {
		bit  discord.Permission
		name chat.Permission
	}
	send := need{discord.SendMessages, chat.SendMessages}
	if in.Channel.IsThread() {
		send = need{discord.SendInThreads, chat.SendInThreads}
	}
	var missing []chat.Permission
	for _, n := range []need{
		{discord.ViewChannel, chat.ViewChannel},
		send,
		{discord.EmbedLinks, chat.EmbedLinks},
		{discord.AttachFiles, chat.AttachFiles},
		{discord.PinMessages, chat.PinMessages},
	} {
		if !in.AppPermissions.Allows(n.bit) && (n.bit != discord.PinMessages || in.Channel.HasPins()) {
			missing = append(missing, n.name)
		}
	}
	return missing
}

func kindOf(in *discord.Interaction) chat.RequestKind {
	switch {
	case in.Type == discord.ModalSubmitted:
		return chat.FormRequest
	case in.Type != discord.ButtonPressed:
		return chat.CommandRequest
	case in.Data.Component == discord.SelectComponent:
		return chat.SelectRequest
	}
	return chat.ButtonRequest
}
