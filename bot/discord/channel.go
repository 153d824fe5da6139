package discord

import "scionbot/commands/chat"

// Channel is a channel, thread or forum post.
type Channel struct {
	ID   chat.ChannelID `json:"id"`
	Type ChannelType    `json:"type"`
	// Parent is a category, unless this is a thread.
	Parent     chat.ChannelID `json:"parent_id"`
	Overwrites []Overwrite    `json:"permission_overwrites"`
}

// ChannelType is a kind of channel.
type ChannelType int

// The kinds that are told apart.
const (
	Voice         ChannelType = 2
	Stage         ChannelType = 13
	Category      ChannelType = 4
	PrivateThread ChannelType = 12
)

// Playable are the kinds in which people post: text, voice, announcement, the three threads, stage and forum.
var Playable = []ChannelType{0, Voice, 5, 10, 11, PrivateThread, Stage, 15}

// IsThread reports whether this is an announcement, public or private thread.
// A forum post is a public thread.
func (c Channel) IsThread() bool { return c.Type >= 10 && c.Type <= 12 }

// HasPins is false for the chat of a voice channel, where nothing can be pinned.
func (c Channel) HasPins() bool { return c.Type != Voice && c.Type != Stage }
