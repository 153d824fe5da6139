package bot

import (
	"regexp"
	"strings"
	"sync"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// identity is what the bot has learnt of itself from Discord. It is safe for concurrent use.
type identity struct {
	mu          sync.RWMutex
	application discord.ApplicationID
	readsChat   bool
	// mentions holds the tag that mentions each registered command, by the command's full name.
	mentions map[string]string
}

// id is the application's, and is empty until Discord has given it.
func (i *identity) id() discord.ApplicationID {
	i.mu.RLock()
	defer i.mu.RUnlock()
	return i.application
}

func (i *identity) setID(id discord.ApplicationID) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.application = id
}

func (i *identity) setReadsChat(reads bool) {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.readsChat = reads
}

// written is a message from an event or from history, as the commands see it.
func (i *identity) written(m discord.Chat) chat.Written {
	i.mu.RLock()
	defer i.mu.RUnlock()
	written := m.Written(i.application)
	// Even without the intent, Discord gives the words of a message that mentions the bot.
	written.Unread = !i.readsChat && m.Content == ""
	return written
}

func (i *identity) setCommands(registered []discord.Command) {
	mentions := map[string]string{}
	for _, command := range registered {
		for _, name := range command.Names() {
			mentions[name] = "</" + name + ":" + command.ID + ">"
		}
	}
	i.mu.Lock()
	defer i.mu.Unlock()
	i.mentions = mentions
}

// code matches an escaped character, a block of code, or inline code.
var code = regexp.MustCompile("(?s)\\\\.|```.*?```|``.*?``|`[^`]*`")

// tappable turns each command that Markdown names in code, with no options, into a mention that can be tapped.
func (i *identity) tappable(markdown string) string {
	if !strings.Contains(markdown, "`/") {
		return markdown
	}
	i.mu.RLock()
	defer i.mu.RUnlock()
	return code.ReplaceAllStringFunc(markdown, func(span string) string {
		name, isCommand := strings.CutPrefix(strings.TrimSuffix(span, "`"), "`/")
		if mention := i.mentions[name]; isCommand && mention != "" {
			return mention
		}
		return span
	})
}

// tappablePost makes the commands that a post names tappable. A character's own words are left as they are.
func (i *identity) tappablePost(post chat.Post) chat.Post {
	if post.Voice == nil {
		post.Lead, post.Message.Body = i.tappable(post.Lead), i.tappable(post.Message.Body)
	}
	return post
}

// tappableReply makes the commands that any part of a reply names tappable.
func (i *identity) tappableReply(reply chat.Reply) chat.Reply {
	copied := func(m *chat.Message) *chat.Message {
		if m != nil {
			m = new(*m)
			m.Body = i.tappable(m.Body)
		}
		return m
	}
	reply.Message, reply.Panel, reply.GM = *copied(&reply.Message), copied(reply.Panel), copied(reply.GM)
	if reply.Card != nil {
		reply.Card = new(*reply.Card)
		reply.Card.Message = *copied(&reply.Card.Message)
	}
	return reply
}
