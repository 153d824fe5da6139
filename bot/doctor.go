package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"scionbot/bot/discord"
	"scionbot/bot/gateway"
	"scionbot/commands"
	"scionbot/commands/chat"
)

// report is what Check has found, a line for each finding.
type report struct {
	to     io.Writer
	faults int
}

func (r *report) ok(text string)   { fmt.Fprintln(r.to, "ok    "+text) }
func (r *report) note(text string) { fmt.Fprintln(r.to, "note  "+text) }

func (r *report) fault(text string) {
	r.faults++
	fmt.Fprintln(r.to, "FIX   "+text)
}

// Check reads how the bot is set up at Discord, and writes what is well and what to change. It changes nothing, and
// opens no gateway session, so it is safe beside a running bot. The error says if anything must change.
func (b *Bot) Check(ctx context.Context, campaigns []commands.Hosted, to io.Writer) error {
	defer b.http.CloseIdleConnections()
	defer b.abandon()
	application, err := b.rest.Application(ctx)
	if discord.Unauthorized(err) {
		return gateway.ErrToken
	} else if err != nil {
		return fmt.Errorf("cannot reach Discord: %w", err)
	}
	r := &report{to: to}
	r.ok("Discord takes the token. The invite link is " + inviteLink(application.ID, discord.ManageWebhooks))
	checkSettings(r, application)
	if err := errors.Join(b.checkCommands(ctx, r, application.ID), b.checkChannels(ctx, r, campaigns)); err != nil {
		return fmt.Errorf("the check could not be finished: %w", err)
	}
	if r.faults > 0 {
		return errors.New("change what is marked FIX, and check again")
	}
	return nil
}

func checkSettings(r *report, application discord.Application) {
	advice := silencingSettings(application)
	for _, line := range advice {
		r.fault(line + ".")
	}
	if len(advice) == 0 {
		r.ok("The application's settings let commands through.")
	}
	scopes := application.Installs[discord.InServers].Defaults.Scopes
	if scopes != nil && !slices.Contains(scopes, "bot") {
		r.note("The Add App button adds the commands without the bot, which then cannot post. " +
			"Use the invite link, or add the bot scope on the Installation page of the developer portal.")
	}
	if application.ReadsChat() {
		r.ok("Message Content Intent is on: titled scenes keep ordinary messages, and their [[rolls]] are played.")
	} else {
		r.note("Message Content Intent is off. To keep ordinary messages in titled scenes and play their [[rolls]], " +
			"switch it on on the Bot page of the developer portal.")
	}
}

func (b *Bot) checkCommands(ctx context.Context, r *report, application discord.ApplicationID) error {
	registered, err := b.rest.Registered(ctx, application)
	if err != nil {
		return err
	}
	var stale []string
	for _, want := range b.commandList() {
		if !slices.ContainsFunc(registered, func(c discord.Command) bool {
			return c.Name == want.Name && slices.EqualFunc(c.Options, want.Options, sameOption)
		}) {
			stale = append(stale, want.Name)
		}
	}
	switch {
	case len(registered) == 0:
		r.fault("No commands are registered. Start scionbot, which registers them.")
	case len(stale) > 0:
		r.fault("Missing or out of date at Discord: " + strings.Join(stale, ", ") +
			". Restart scionbot, and read its log if that does not mend it.")
	default:
		r.ok("The commands are registered.")
	}
	return nil
}

func sameOption(a, b discord.Option) bool {
	return a.Name == b.Name && slices.EqualFunc(a.Options, b.Options, sameOption)
}

func (b *Bot) checkChannels(ctx context.Context, r *report, campaigns []commands.Hosted) error {
	self, err := b.rest.Self(ctx)
	if err != nil {
		return err
	}
	for _, c := range campaigns {
		for _, channel := range append([]chat.ChannelID{c.Channel}, c.Linked...) {
			where := fmt.Sprintf("%q in channel %s: ", c.Name, channel)
			kind, held, err := b.permissionsIn(ctx, c.Server, channel, self)
			switch {
			case err == nil:
				checkPermissions(r, where, kind, held)
			case discord.CodeOf(err) == discord.UnknownChannel:
				r.fault(where + "the channel is gone. Unlink it, or export the campaign and import it elsewhere.")
			case discord.Final(err) && b.places.outOf(ctx, c.Server):
				r.fault(where + "the bot is not a member of that server. Add it with the invite link above.")
			case discord.Final(err):
				r.fault(where + "the bot cannot see it. Give it View Channel there.")
			default:
				return err
			}
		}
	}
	return nil
}

// permissionsIn describes a channel, and works out what the bot may do in it.
func (b *Bot) permissionsIn(
	ctx context.Context, guild chat.GuildID, id chat.ChannelID, self discord.HolderID,
) (discord.Channel, discord.Permissions, error) {
	channel, err := b.rest.Channel(ctx, id)
	ruling := channel
	if channel.IsThread() {
		ruling, err = b.rest.Channel(ctx, channel.Parent)
	}
	if err != nil {
		return channel, "", err
	}
	roles, err := b.rest.Roles(ctx, guild)
	if err != nil {
		return channel, "", err
	}
	member, err := b.rest.Member(ctx, guild, self)
	return channel, discord.Held(discord.HolderID(guild), self, member, roles, ruling.Overwrites), err
}

var needed = []struct {
	permission discord.Permission
	name       string
}{
	{discord.ViewChannel, "View Channel"},
	{discord.SendMessages, "Send Messages"},
	{discord.SendInThreads, "Send Messages in Threads"},
	{discord.EmbedLinks, "Embed Links"},
	{discord.AttachFiles, "Attach Files"},
	{discord.ReadHistory, "Read Message History"},
	{discord.PinMessages, "Pin Messages"},
}

func checkPermissions(r *report, where string, channel discord.Channel, held discord.Permissions) {
	var missing []string
	for _, n := range needed {
		needless := n.permission == discord.SendMessages && channel.IsThread() ||
			n.permission == discord.PinMessages && !channel.HasPins()
		if !held.Allows(n.permission) && !needless {
			missing = append(missing, n.name)
		}
	}
	switch {
	case len(missing) > 0:
		r.fault(where + "give the bot " + strings.Join(missing, ", ") + ".")
	case !held.Allows(discord.ManageWebhooks):
		r.note(where + "ready. With Manage Webhooks too, characters would post under their own names.")
	default:
		r.ok(where + "ready.")
	}
}
