package gamelog

import (
	"hash/crc32"
	"slices"
	"strconv"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/storage"
)

// Category is a group of kinds, as /log show names it.
type Category string

// The categories.
const (
	Rolls   Category = "rolls"
	Rounds  Category = "rounds"
	Speech  Category = "speech"
	Changes Category = "changes"
)

// Categories lists them.
var Categories = []Category{Rolls, Rounds, Speech, Changes}

// Category is the one that holds a kind.
func (k Kind) Category() Category {
	switch k {
	case Rolled, Posted:
		return Rolls
	case Report:
		return Rounds
	case Said, Whispered:
		return Speech
	}
	return Changes
}

// Tag files the entries of a category.
func (c Category) Tag() storage.Tag { return storage.Tag("k" + c) }

// ActorTag files the entries in which a character took part.
func ActorTag(id combat.ActorID) storage.Tag { return storage.Tag("a" + strconv.Itoa(int(id))) }

// SceneTag files a scene's entries.
func SceneTag(scene combat.SceneID) storage.Tag { return storage.Tag("s" + strconv.Itoa(int(scene))) }

// InboxTag files a player's inbox or, with no user, the GMs'.
func InboxTag(user chat.UserID) storage.Tag { return storage.Tag("i" + user) }

// Tags are those that the entry is filed under.
func (e Entry) Tags() []storage.Tag {
	if e.Erased {
		return nil
	}
	tags := []storage.Tag{e.Kind.Category().Tag(), SceneTag(e.Scene)}
	if e.Inbox {
		tags = append(tags, InboxTag(""), InboxTag(e.User))
		tags = append(tags, lists.Map(e.Readers, InboxTag)...)
	}
	for _, m := range e.Messages {
		tags = append(tags, MessageTag(m.ID))
	}
	if speaker := e.Speaker(); speaker != 0 {
		tags = append(tags, speaker.Tag())
	}
	if e.Played {
		tags = append(tags, PlayedTag)
	}
	spans := e.Spans
	if e.GM != nil {
		spans = slices.Concat(spans, e.GM.Spans)
	}
	for _, s := range spans {
		if s.Kind == md.TookPart && s.Actor != 0 {
			tags = append(tags, ActorTag(s.Actor))
		}
		if s.Post != 0 {
			tags = append(tags, PostTag(s.Post))
		}
	}
	slices.Sort(tags)
	return slices.Compact(tags)
}

// File adds an older entry to a change, under its own number and its tags. It returns the entry's size in bytes.
func File(change *storage.Change, e Entry) (size int, err error) {
	stored, err := e.Encode()
	if change.OlderTags == nil {
		change.OlderTags = map[storage.Entry][]storage.Tag{}
	}
	change.Rewrite = append(change.Rewrite, stored)
	change.OlderTags[e.Number] = e.Tags()
	return len(stored.Value), err
}

// PlayedTag files the entries of messages that were played.
const PlayedTag storage.Tag = "p"

// MessageTag files the entry that a message belongs to.
func MessageTag(id chat.MessageID) storage.Tag { return storage.Tag("m" + id) }

// Speaker stands for a name that has no sheet or stat block. It is short enough for a button.
type Speaker uint32

// SpeakerNamed is the same for any way of typing one name.
func SpeakerNamed(name string) Speaker { return Speaker(crc32.ChecksumIEEE([]byte(names.Fold(name)))) }

// Tag files a speaker's posts.
func (s Speaker) Tag() storage.Tag { return storage.Tag("v" + strconv.Itoa(int(s))) }

// Speaker is who made a speech, if they have no record. For any other entry it is 0.
func (e Entry) Speaker() Speaker {
	if e.Kind != Said || e.NamesWithin(0, len(e.Title)) {
		return 0
	}
	return SpeakerNamed(md.Unescape(e.Title))
}
