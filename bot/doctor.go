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
	r.ok("Discord takes the token. The invite link is " + inviteLink(application.ID))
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
	if application.ReadsChat() {
		r.ok("Message Content Intent is on: [[rolls]] in ordinary messages are played.")
	} else {
		r.note(
			"Message Content Intent is off. To play [[rolls]] in ordinary messages, switch it on on the Bot page of the developer portal.",
		)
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
		r.fault(
			"Missing or out of date at Discord: " + strings.Join(stale,
				", ") + ". Restart scionbot, and read its log if that does not mend it.",
		)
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
			held, thread, err := b.permissionsIn(ctx, c.Server, channel, self)
			switch {
			case err == nil:
				checkPermissions(r, where, held, thread)
			case discord.CodeOf(err) == discord.UnknownChannel:
				r.fault(where + "the channel is gone. Unlink it, or export the campaign and import it elsewhere.")
			case discord.Final(err):
				r.fault(where + "the bot cannot see it. Give it View Channel there, or invite it to the server again.")
			default:
				return err
			}
		}
	}
	return nil
}

func (b *Bot) permissionsIn(
	ctx context.Context,
	guild chat.GuildID,
	id chat.ChannelID,
	self discord.HolderID,
) (held discord.Permissions, thread bool, err error) {
	channel, err := b.rest.Channel(ctx, id)
	if thread = channel.IsThread(); thread {
		channel, err = b.rest.Channel(ctx, channel.Parent)
	}
	if err != nil {
		return "", thread, err
	}
	roles, err := b.rest.Roles(ctx, guild)
	if err != nil {
		return "", thread, err
	}
	member, err := b.rest.Member(ctx, guild, self)
	return discord.Held(discord.HolderID(guild), self, member, roles, channel.Overwrites), thread, err
}

var needed = []struct {
	permission discord.Permission
	name       string
}{
	{discord.ViewChannel, "View Channel"},
	{discord.SendMessages, "Send Messages"},
	{discord.SendInThreads, "Send Messages in Threads"},
	{
		discord.EmbedLinks,
		"Embed Links",
	},
	{discord.AttachFiles, "Attach Files"},
	{discord.ReadHistory, "Read Message History"},
	{discord.PinMessages, "Pin Messages"},
}

func checkPermissions(r *report, where string, held discord.Permissions, thread bool) {
	var missing []string
	for _, n := range needed {
		if !held.Allows(n.permission) && (!thread || n.permission != discord.SendMessages) {
			missing = append(missing, n.name)
		}
	}
	switch {
	case len(missing) > 0:
		r.fault(where + "give the bot " + strings.Join(missing, ", ") + ".")
	case !held.Allows(discord.ManageWebhooks):
		r.note(where + "ready. With Manage Webhooks too, /say would post under a character's own name.")
	default:
		r.ok(where + "ready.")
	}
}
