package desk

import (
	"bytes"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strconv"

	"scionbot/commands/internal/button"
	"scionbot/commands/internal/chat"
	md "scionbot/commands/internal/markup"
	"scionbot/engine"
	"scionbot/storage"
)

const (
	homeKey storage.Key = "home"
	// maxChannels is how many a campaign may cover, not counting their threads.
	maxChannels = 20
	maxTroubles = 20
)

// home is where a campaign lives on Discord. It is no part of the game: undo and export leave it out.
type home struct {
	Guild chat.GuildID `json:"guild,omitempty"`
	Epoch button.Epoch `json:"epoch"`
	// Channels begins with the one in which the campaign began.
	Channels []chat.ChannelID `json:"channels,omitempty"`
	Boards   []board          `json:"boards,omitempty"`
	// Posted counts the boards ever posted, which gives each a nonce of its own.
	Posted   int       `json:"posted,omitempty"`
	Troubles []trouble `json:"troubles,omitempty"`
}

func (h *home) decode(stored []byte) error {
	if stored == nil {
		return nil
	}
	return json.Unmarshal(stored, h)
}

// settle gives a new scope its server and its epoch.
func (h *home) settle(first chat.Request) {
	if h.Epoch == "" {
		h.Guild, h.Epoch = first.Place.Guild, button.Epoch(strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(first.ID))), 36))
	}
}

func (h *home) write(change *storage.Change, stored []byte) error {
	value, err := json.Marshal(h)
	if change.Erase || !bytes.Equal(value, stored) {
		change.Writes = append(change.Writes, storage.Write{Key: homeKey, Value: value, Lasting: true})
	}
	return err
}

// Channels lists those that the campaign covers.
func (c *Call) Channels() []chat.ChannelID { return slices.Clone(c.home.Channels) }

// Link brings a channel, with its threads, into the campaign.
func (c *Call) Link(channel chat.ChannelID) error {
	c.holdBindings()
	scope, bound, err := c.desk.store.ScopeOf(storage.Channel(channel))
	switch {
	case err != nil:
		return err
	case bound && scope == c.change.Scope:
		return engine.Refusal("That channel already belongs to this campaign.")
	case bound:
		return engine.Refusal("That channel belongs to another campaign. Its GM must /campaign unlink it first.")
	case len(c.home.Channels) >= maxChannels:
		return engine.Refusal(fmt.Sprintf("A campaign covers at most %d channels, besides their threads.", maxChannels))
	}
	c.home.Channels = append(c.home.Channels, channel)
	c.change.Bind = append(c.change.Bind, storage.Channel(channel))
	return nil
}

// Unlink lets a linked channel go.
func (c *Call) Unlink(channel chat.ChannelID) error {
	i := slices.Index(c.home.Channels, channel)
	switch {
	case i < 0:
		return engine.Refusal("That channel is not linked to this campaign. A thread follows its channel, and /campaign show lists those.")
	case i == 0:
		return engine.Refusal("The campaign began in that channel, so it stays. To move a campaign, use /campaign export and import.")
	case slices.ContainsFunc(c.Campaign.Boards(), func(b engine.Battle) bool { return chat.ChannelID(b.Channel) == channel }):
		return engine.Refusal("A battle is under way in that channel. Close it with /battle end first.")
	}
	c.home.Channels = slices.Delete(c.home.Channels, i, i+1)
	c.change.Unbind = append(c.change.Unbind, storage.Channel(channel))
	return nil
}

// trouble is something that keeps the bot from posting or pinning in a channel.
type trouble struct {
	Channel chat.ChannelID `json:"channel"`
	Pinning bool           `json:"pinning,omitempty"`
	Told    bool           `json:"told,omitempty"`
}

func (t trouble) String() string {
	if t.Pinning {
		return "The battle board in " + md.Channel(t.Channel) + " could not be pinned. Give the bot Pin Messages there, or make room among the pins."
	}
	return "The bot cannot post in " + md.Channel(t.Channel) + ", so pings, reminders and boards do not arrive. Commands still work. " +
		"Unlock the thread, or give the bot View Channel, Send Messages, Send Messages in Threads, Embed Links and Attach Files there."
}

func (h *home) troubleIndex(t trouble) int {
	return slices.IndexFunc(h.Troubles, func(known trouble) bool { return known.Channel == t.Channel && known.Pinning == t.Pinning })
}

// note records a trouble, and reports whether it is new.
func (h *home) note(t trouble) bool {
	if h.troubleIndex(t) >= 0 || len(h.Troubles) >= maxTroubles {
		return false
	}
	h.Troubles = append(h.Troubles, t)
	return true
}

func (h *home) mended(t trouble) {
	if i := h.troubleIndex(t); i >= 0 {
		h.Troubles = slices.Delete(h.Troubles, i, i+1)
	}
}

// noteLacks records what Discord says is missing, before any notice has failed for it.
func (h *home) noteLacks(place chat.Place, lacks []chat.Permission) {
	for _, permission := range lacks {
		h.note(trouble{Channel: place.Channel, Pinning: permission == chat.PinMessages})
	}
}

// untold lists the troubles that the GM has not heard of, and counts them as heard.
func (h *home) untold() (texts []string) {
	for i, t := range h.Troubles {
		if !t.Told {
			texts, h.Troubles[i].Told = append(texts, t.String()), true
		}
	}
	return texts
}

// Troubles says, in Markdown, what keeps the bot from posting or pinning.
func (c *Call) Troubles() (texts []string) {
	for _, t := range c.home.Troubles {
		texts = append(texts, t.String())
	}
	return texts
}
