package bot

import (
	"context"
	"sync"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// maxKnownChannels bounds the directory, which starts afresh when it is full.
const maxKnownChannels = 16384

// directory remembers what kind of channel each one is, which events often leave out. A thread never moves.
type directory struct {
	rest *discord.Client

	mu    sync.Mutex
	known map[chat.ChannelID]discord.Channel
	// joined holds the private threads of which the bot has been seen to be a member.
	joined map[chat.ChannelID]bool
	// voiceless holds the channels whose last interaction said that the bot lacks Manage Webhooks.
	voiceless map[chat.ChannelID]bool
}

func newDirectory(rest *discord.Client) *directory {
	d := &directory{rest: rest}
	d.forget()
	return d
}

func (d *directory) forget() {
	d.known = map[chat.ChannelID]discord.Channel{}
	d.joined, d.voiceless = map[chat.ChannelID]bool{}, map[chat.ChannelID]bool{}
}

// learnFrom notes what an interaction says of its channel.
func (d *directory) learnFrom(in *discord.Interaction) {
	d.learn(in.Channel)
	d.mu.Lock()
	defer d.mu.Unlock()
	d.voiceless[in.Channel.ID] = !in.AppPermissions.Allows(discord.ManageWebhooks)
}

// learnVoiceless notes that Discord has refused the bot a channel's webhooks.
func (d *directory) learnVoiceless(channel chat.ChannelID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.voiceless[channel] = true
}

// mayVoice is false where asking for a webhook is known to be useless. Too many refusals get an address banned.
func (d *directory) mayVoice(channel chat.ChannelID) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return !d.voiceless[channel]
}

// learn notes what an event says of a channel, unless that is too little to go by.
func (d *directory) learn(channel discord.Channel) {
	if channel.IsThread() && channel.Parent == "" {
		return
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if len(d.known) == maxKnownChannels {
		d.forget()
	}
	d.known[channel.ID] = discord.Channel{ID: channel.ID, Type: channel.Type, Parent: channel.Parent}
}

// channel describes a channel, and asks Discord only if it is not known yet.
func (d *directory) channel(ctx context.Context, id chat.ChannelID) (discord.Channel, error) {
	d.mu.Lock()
	channel, known := d.known[id]
	d.mu.Unlock()
	if known {
		return channel, nil
	}
	channel, err := d.rest.Channel(ctx, id)
	if err == nil {
		d.learn(channel)
	}
	return channel, err
}

// locate adds a thread's parent and privacy to a place.
func (d *directory) locate(ctx context.Context, place chat.Place) (chat.Place, error) {
	channel, err := d.channel(ctx, place.Channel)
	if channel.IsThread() {
		place.Parent, place.Private = channel.Parent, channel.Type == discord.PrivateThread
	}
	return place, err
}

// shutOutOf reports that the bot is no member of a private thread.
func (d *directory) shutOutOf(ctx context.Context, thread chat.ChannelID) bool {
	d.mu.Lock()
	joined := d.joined[thread]
	d.mu.Unlock()
	if joined {
		return false
	}
	channel, err := d.rest.Channel(ctx, thread)
	if err == nil {
		d.learn(channel)
		d.mu.Lock()
		defer d.mu.Unlock()
		d.joined[thread] = true
	}
	return discord.CodeOf(err) == discord.MissingAccess
}

// outOf reports that the bot is no member of a server, as when the app was added there without the bot scope.
func (d *directory) outOf(ctx context.Context, guild chat.GuildID) bool {
	if guild == "" {
		return false
	}
	_, err := d.rest.Roles(ctx, guild)
	return discord.CodeOf(err) == discord.UnknownGuild || discord.CodeOf(err) == discord.MissingAccess
}
