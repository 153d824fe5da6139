package standin

import (
	"slices"
	"strconv"
	"time"
)

// Permission is a set of Discord's permission bits.
type Permission uint64

// The permissions that the stand-in knows.
const (
	Administrator  Permission = 1 << 3
	ManageServer   Permission = 1 << 5
	ViewChannel    Permission = 1 << 10
	SendMessages   Permission = 1 << 11
	EmbedLinks     Permission = 1 << 14
	AttachFiles    Permission = 1 << 15
	ReadHistory    Permission = 1 << 16
	ManageWebhooks Permission = 1 << 29
	SendInThreads  Permission = 1 << 38
	PinMessages    Permission = 1 << 51

	// Invited is what the bot holds in a new channel. It lacks ManageWebhooks.
	Invited = ViewChannel | SendMessages | EmbedLinks | AttachFiles | ReadHistory | SendInThreads | PinMessages
)

func (p Permission) String() string { return strconv.FormatUint(uint64(p), 10) }

const (
	textChannel   = 0
	directMessage = 1
	voiceChannel  = 2
	category      = 4
	publicThread  = 11
	privateThread = 12
	forumChannel  = 15
)

// Guild is a server.
type Guild struct {
	ID string

	d        *Discord
	ticks    int
	category string
	// botless means that the app was added without the bot scope.
	botless bool
}

// Guild makes a server. The nth, counting from 0, belongs to shard n modulo the count, for counts up to 16.
func (d *Discord) Guild() *Guild {
	const commonMultiple = 720720
	d.mu.Lock()
	defer d.mu.Unlock()
	ticks := commonMultiple*2000 + d.guilds
	d.guilds++
	return &Guild{ID: strconv.FormatUint(uint64(ticks)<<22, 10), d: d, ticks: ticks, category: d.snowflake()}
}

// Channel is a channel, a thread or a forum post.
type Channel struct {
	ID, Name string

	d      *Discord
	kind   int
	guild  *Guild
	parent *Channel

	permissions      Permission
	archived, locked bool
	// joined means that the bot is a member of this private thread.
	joined bool
	// members holds the ids of the users who are.
	members  map[string]bool
	messages []*Message
	oldEdits []time.Time
}

// Channel makes a text channel, inside a category.
func (g *Guild) Channel(name string) *Channel {
	return g.d.add(&Channel{Name: name, kind: textChannel, guild: g})
}

// Voice makes a voice channel, which has a chat of its own.
func (g *Guild) Voice(name string) *Channel {
	return g.d.add(&Channel{Name: name, kind: voiceChannel, guild: g})
}

// WithoutBot leaves the app its commands here and takes the bot out, as if it had been added without the bot scope.
func (g *Guild) WithoutBot() { g.d.locked(func() { g.botless = true }) }

// Forum makes a forum, whose posts are its threads.
func (g *Guild) Forum(name string) *Channel {
	return g.d.add(&Channel{Name: name, kind: forumChannel, guild: g})
}

// Thread makes a thread, or in a forum a post.
func (c *Channel) Thread(name string) *Channel {
	return c.d.add(&Channel{Name: name, kind: publicThread, guild: c.guild, parent: c})
}

// Category makes a category.
func (g *Guild) Category(name string) *Channel {
	return g.d.add(&Channel{Name: name, kind: category, guild: g})
}

// PrivateThread makes a private thread that the bot is not in.
func (c *Channel) PrivateThread(name string) *Channel {
	return c.d.add(&Channel{Name: name, kind: privateThread, guild: c.guild, parent: c})
}

// MentionBot adds the bot to a private thread.
func (c *Channel) MentionBot() { c.d.locked(func() { c.joined = true }) }

func (d *Discord) add(c *Channel) *Channel {
	d.mu.Lock()
	defer d.mu.Unlock()
	c.ID, c.d, c.permissions = d.snowflake(), d, Invited
	c.members = map[string]bool{}
	d.channels[c.ID] = c
	return c
}

// Allow gives the bot permissions. A thread shares its parent's.
func (c *Channel) Allow(p Permission) { c.d.locked(func() { c.root().permissions |= p }) }

// Deny takes permissions from the bot. A thread shares its parent's.
func (c *Channel) Deny(p Permission) { c.d.locked(func() { c.root().permissions &^= p }) }

// Archive archives a thread, until someone posts in it.
func (c *Channel) Archive() { c.d.locked(func() { c.archived = true }) }

// Lock locks and archives a thread.
func (c *Channel) Lock() { c.d.locked(func() { c.archived, c.locked = true, true }) }

// Unlock unlocks and reopens a thread.
func (c *Channel) Unlock() { c.d.locked(func() { c.archived, c.locked = false, false }) }

// Delete deletes the channel.
func (c *Channel) Delete() { c.d.locked(func() { delete(c.d.channels, c.ID) }) }

// Messages returns what everyone can read, oldest first, without the lines that pins leave.
func (c *Channel) Messages() Messages {
	return c.matching(func(m *Message) bool { return m.OnlyFor == nil && m.kind != pinLine })
}

// SeenBy returns what one user can read, private messages included, oldest first.
func (c *Channel) SeenBy(user *User) Messages {
	return c.matching(func(m *Message) bool { return (m.OnlyFor == nil || m.OnlyFor == user) && m.kind != pinLine })
}

// PinLines returns the lines that pins have left.
func (c *Channel) PinLines() Messages {
	return c.matching(func(m *Message) bool { return m.kind == pinLine })
}

// Orphans returns the public messages that are replies to a private or deleted one.
// Discord shows "Original message was deleted" above each.
func (c *Channel) Orphans() Messages {
	return c.matching(func(m *Message) bool {
		to := m.repliesTo
		return !m.Private() && to != nil && (to.Private() || !slices.Contains(c.messages, to))
	})
}

// Pins returns the pinned messages, oldest first.
func (c *Channel) Pins() Messages {
	return c.matching(func(m *Message) bool { return m.Pinned })
}

// WaitFor waits for a public message that holds some text, and returns the newest.
func (c *Channel) WaitFor(text string) Message {
	c.d.t.Helper()
	return c.d.waitForText(text, c.Messages)
}

func (c *Channel) matching(keep func(*Message) bool) Messages {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	var list Messages
	for _, m := range c.messages {
		if keep(m) {
			list = append(list, *m)
		}
	}
	return list
}

func (c *Channel) root() *Channel {
	if c.parent != nil {
		return c.parent
	}
	return c
}

// held is what the bot may do here.
func (c *Channel) held() Permission {
	if c.guild != nil && c.guild.botless {
		return EmbedLinks | AttachFiles
	}
	return c.root().permissions
}

func (c *Channel) visible() bool {
	return c.allows(ViewChannel) && (c.kind != privateThread || c.joined)
}

func (c *Channel) allows(p Permission) bool {
	held := c.held()
	return held&p == p || held&Administrator != 0
}

func (c *Channel) json(bare bool) object {
	o := object{"id": c.ID, "type": c.kind}
	if bare || c.guild == nil {
		return o
	}
	o["name"], o["guild_id"], o["parent_id"] = c.Name, c.guild.ID, c.guild.category
	if c.parent != nil {
		o["parent_id"] = c.parent.ID
	}
	return o
}
