package migrate

import (
	"cmp"
	"hash/maphash"
	"regexp"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/engine/names"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/storage"
)

// gatherPosts makes one post of each thing that a person wrote. The log entries, records and cards that held copies
// of its words are left with its id.
func gatherPosts(c *campaign) {
	g := postGatherer{campaign: c, seed: maphash.MakeSeed(), known: map[wording]posts.ID{}}
	c.editLog(func(e entry) {
		made := map[wording]posts.ID{}
		g.liftWords(e, e.object, made)
		g.liftWords(e, e.child("gm"), made)
		delete(e.object, "edits")
	})
	for _, action := range c.versions("action", "landed") {
		g.liftField(action, "pose", action.text("user"), posts.Pose)
	}
	for _, roll := range c.versions("roll", "join") {
		kind := posts.Note
		if roll.flag("posed") {
			kind = posts.Pose
		}
		g.liftField(roll, "note", roll.text("user"), kind)
		delete(roll, "posed")
	}
	for _, call := range c.versions("call") {
		g.liftField(call, "note", call.text("author"), posts.Note)
	}
	asked := map[string]posts.Kind{"stunt": posts.Pose, "karma": posts.Question}
	for _, request := range c.versions("request") {
		if kind := asked[request.text("kind")]; kind != "" {
			g.liftField(request, "text", request.text("user"), kind)
		}
	}
	g.liftFromCards()
	for key := range c.current("reworded") {
		delete(c.records, key)
	}
}

type postGatherer struct {
	*campaign
	seed maphash.Seed
	last posts.ID
	// known holds the newest post of each wording, under its author and under nobody.
	known map[wording]posts.ID
}

// wording stands for someone's words, whichever way they were escaped.
type wording struct {
	author string
	words  uint64
}

func (g *postGatherer) wordingOf(author, text string) wording {
	return wording{author, maphash.String(g.seed, cmp.Or(names.Letters(text), strings.Trim(text, "> \\")))}
}

func (g *postGatherer) add(post object) posts.ID {
	g.last++
	g.shelve(storage.Key(records.ShelfKey("post", g.last)), post)
	if post["kind"] != posts.Speech {
		g.known[g.wordingOf(post.text("author"), post.text("text"))] = g.last
		g.known[g.wordingOf("", post.text("text"))] = g.last
	}
	return g.last
}

// liftWords takes the writing out of one version of an entry's text, and moves up the spans that follow it.
// Made holds the posts that the entry's other version has.
func (g *postGatherer) liftWords(e entry, text object, made map[wording]posts.ID) {
	title, body, removed := len(text.text("title")), text.text("body"), 0
	for _, s := range text.children("spans") {
		from, to := s.number("from")-removed, s.number("to")-removed
		s["from"], s["to"] = from, to
		if s.text("is") != written || from < title || to < from || to > title+len(body) {
			continue
		}
		markdown := body[from-title : to-title]
		key := g.wordingOf(s.text("user"), markdown)
		if made[key] == 0 && retells(e, key.author) {
			made[key] = g.known[key]
		}
		if made[key] == 0 {
			made[key] = g.add(postIn(e, key.author, markdown))
			g.followSpeech(e, made[key])
		}
		s["to"], s["post"] = from, made[key]
		delete(s, "user")
		body, removed = body[:from-title]+body[to-title:], removed+len(markdown)
		text["body"] = body
	}
}

// retells reports an entry that may show words again, as a report does. One in which their author speaks or acts
// afresh does not: the title of a reroll or a ruling starts with what was done, before a dot.
func retells(e entry, author string) bool {
	switch e.text("kind") {
	case "speech":
		return false
	case "roll", "action":
		return e.text("user") != author || strings.Contains(e.text("title"), " · ")
	}
	return true
}

func postIn(e entry, author, markdown string) object {
	kind, text := asTyped(markdown, e.text("kind") == "speech")
	post := object{
		"kind": kind, "text": text, "author": author, "at": e.object["at"],
		"channel": e.text("channel"), "scene": e.number("scene"), "edits": e.number("edits"),
	}
	title := e.text("title")
	if kind == posts.Speech {
		post["speaker"] = md.Unescape(title)
	}
	for _, s := range e.children("spans") {
		from, to := s.number("from"), s.number("to")
		if s.text("is") == tookPart && 0 <= from && from <= to && to <= len(title) {
			post["actor"], post["speaker"] = s.number("actor"), md.Unescape(title[from:to])
			break
		}
	}
	if messages := e.children("messages"); e.flag("played") && len(messages) > 0 {
		post["message"] = messages[0].text("id")
	}
	return post
}

var escapeInProse = regexp.MustCompile(`(\\[*_~|])|\\(.)`)

// asTyped turns the Markdown that the log held back into words that are shown in the same way.
func asTyped(markdown string, spoken bool) (posts.Kind, string) {
	kind, show, unquoted := posts.Speech, md.Prose, markdown
	if !spoken {
		kind, show = posts.Pose, md.Pose
		unquoted = strings.ReplaceAll(strings.TrimPrefix(markdown, md.QuoteMark), "\n"+md.QuoteMark, "\n")
	}
	switch plain := md.Unescape(unquoted); {
	case show(plain) == markdown:
		return kind, plain
	case !spoken && md.Quote(plain) == markdown:
		return posts.Note, plain
	}
	// Its author escaped some marks of emphasis, so those keep their backslashes.
	return kind, escapeInProse.ReplaceAllString(unquoted, "$1$2")
}

// liftField gives a record the id of the post that one of its fields held, as its author last worded it.
func (g *postGatherer) liftField(record object, field, author string, kind posts.Kind) {
	text := record.text(field)
	delete(record, field)
	for _, roll := range []string{"id", "roll", "with"} {
		if later := g.records[keyOf("reworded", record.number(roll))]; later != nil {
			text = later.text("pose")
		}
	}
	if text == "" {
		return
	}
	id := g.known[g.wordingOf(author, text)]
	if id == 0 {
		id = g.add(object{"kind": kind, "text": text, "author": author})
	}
	record["post"] = id
}

// followSpeech makes a card of each message that a speech was sent as, so that an edit can reach it.
func (g *postGatherer) followSpeech(e entry, id posts.ID) {
	if e.text("kind") != "speech" {
		return
	}
	for part, sent := range e.children("messages") {
		if sent.text("id") == "" {
			continue
		}
		key := outbox.Key{Kind: "speech", From: int(id), To: part}
		kept := object{"part": part}
		g.shelve(key.Stored(), object{"place": sent["place"], "sent": sent, "entry": e.id, "kept": kept})
		message := outbox.MessageTag(chat.MessageID(sent.text("id")))
		g.tagCard(key, message, outbox.PostTag(id), outbox.EntryTag(e.id))
	}
}

var quotedLines = regexp.MustCompile(`(?m)^> .*(?:\n> .*)*`)

// liftFromCards leaves a mark in place of each pose or note on a card. One that the log no longer has was deleted.
func (g *postGatherer) liftFromCards() {
	for stored, card := range g.current("card") {
		mark := func(words string) string {
			id := g.known[g.wordingOf("", words)]
			if id != 0 {
				g.tagCard(outbox.ReadKey(strings.TrimPrefix(string(stored), "card/")), outbox.PostTag(id))
			}
			return md.Post(id)
		}
		for _, part := range card.children("parts") {
			for _, field := range []string{"pose", "head"} {
				if text := part.text(field); text != "" {
					part[field] = quotedLines.ReplaceAllStringFunc(text, mark)
				}
			}
		}
	}
}
