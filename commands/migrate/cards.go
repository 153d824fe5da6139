package migrate

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/outbox"
	"scionbot/storage"
)

// fillOutbox makes a card on the shelf of every message that an older format followed in its own way:
// the cards among the records, the boards and pings in the channels' state, and the notices that were waiting.
func fillOutbox(c *campaign) {
	o := filling{campaign: c, home: c.records["home"], cards: map[outbox.Key]object{}, pings: map[string]outbox.Key{}}
	o.findNames()
	for stored, old := range c.current("card") {
		o.addCard(outbox.ReadKey(strings.TrimPrefix(string(stored), "card/")), old)
		delete(c.records, stored)
	}
	for _, old := range o.home.children("boards") {
		o.addBoard(old)
	}
	for _, old := range o.home.children("pings") {
		o.addPing(old)
	}
	waiting := c.notices
	c.notices = nil
	for _, old := range waiting {
		o.addNotice(old.object)
	}
	o.finish()
}

// filling is one campaign's outbox in the making.
type filling struct {
	*campaign
	home    object
	cards   map[outbox.Key]object
	watched []object
	// pings are found by their nonce.
	pings map[string]outbox.Key
	names []outbox.Name
}

// findNames lists the players' characters and the players' own names, longest first.
func (f *filling) findNames() {
	users := map[string]string{}
	for e := range f.log() {
		users[e.text("name")] = e.text("user")
	}
	for _, actor := range f.current("actor") {
		if actor.child("block") == nil {
			users[actor.text("name")] = actor.text("owner")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(users)) {
		if name != "" && users[name] != "" {
			f.names = append(f.names, outbox.Name{Name: name, User: chat.UserID(users[name])})
		}
	}
	slices.SortStableFunc(f.names, func(a, b outbox.Name) int { return len(b.Name) - len(a.Name) })
}

// mark marks the names in some fields of Markdown, so that they can be forgotten, and notes them on the card.
func (f *filling) mark(card, holder object, fields ...string) {
	var pairs []string
	for _, n := range f.names {
		pairs = append(pairs, md.Text(n.Name), md.Who(n.Name))
	}
	marker := strings.NewReplacer(pairs...)
	found, _ := card["names"].([]outbox.Name)
	for _, field := range fields {
		if holder.text(field) == "" {
			continue
		}
		marked := marker.Replace(holder.text(field))
		holder[field] = marked
		for _, n := range f.names {
			if strings.Contains(marked, md.Who(n.Name)) && !slices.Contains(found, n) {
				found = append(found, n)
			}
		}
	}
	card["names"] = found
}

// add starts a card. It has yet to be posted if its message is empty.
func (f *filling) add(key outbox.Key, place object, message string) object {
	card := object{"place": place}
	f.cards[key] = card
	if message != "" {
		card["sent"] = object{"place": place, "id": message}
		f.tagCard(key, outbox.MessageTag(chat.MessageID(message)))
	}
	return card
}

func (f *filling) newKey(kind outbox.Kind, about int) outbox.Key {
	return outbox.Key{Kind: kind, From: about, To: len(f.cards) + 1}
}

// tagCard files a card under some tags.
func (c *campaign) tagCard(key outbox.Key, tags ...outbox.Tag) {
	for _, tag := range tags {
		c.batch.Shelve = append(c.batch.Shelve, storage.Write{Key: tag.Filing(key), Value: []byte(outbox.Filed)})
	}
}

func (f *filling) watch(key outbox.Key) { f.watched = append(f.watched, object{"key": key}) }

func (f *filling) queue(n storage.Notice) { f.batch.Notices = append(f.batch.Notices, n) }

// holds reports whether the campaign has a record with an id, of any of some kinds.
func (f *filling) holds(id int, kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool {
		return f.records[keyOf(kind, id)] != nil
	})
}

func (f *filling) addCard(key outbox.Key, old object) {
	card := f.add(key, old.child("place"), old.text("message"))
	card["stranded"] = old.text("message") == ""
	if began := old.number("began"); began != 0 {
		card["entry"] = began
		f.tagCard(key, outbox.EntryTag(storage.Entry(began)))
	}
	live := f.holds(key.From, "battle", "call", "request")
	var rolls []int
	for _, part := range old.children("parts") {
		part["who"] = md.Text(part.text("who"))
		f.mark(card, part, "who", "result", "head", "tail")
		rolls = append(rolls, part.number("id"))
	}
	switch key.Kind {
	case "report":
		card["kept"] = object{"entry": old.number("entry"), "won": old.flag("won"), "hits": rolls}
	case "sheet":
		card["kept"] = false
	default:
		f.mark(card, old, "title")
		for _, field := range []string{"place", "message", "began", "won", "shows", "sent"} {
			delete(old, field)
		}
		card["kept"] = old
	}
	if key.Kind == "play" {
		for _, id := range rolls {
			f.tagCard(key, outbox.Tag("roll-"+strconv.Itoa(id)))
			live = live || f.holds(id, "roll", "action", "landed")
		}
	}
	if live {
		f.watch(key)
	}
}

func (f *filling) addBoard(old object) {
	key := f.newKey("board", old.number("battle"))
	card := f.add(key, object{"guild": f.home.text("guild"), "channel": old.text("channel")}, old.text("message"))
	card["kept"], card["pinned"] = old.text("channel"), old.number("pin_tried") == 0
	f.watch(key)
}

func (f *filling) addPing(old object) {
	wait, post := old.child("wait"), old.child("post")
	kind := outbox.Kind(wait.text("kind"))
	kept := object{"users": post["pings"], "lead": post.text("lead")}
	switch kind {
	case "defence":
		kind, kept["wait"] = "hit", wait["actions"]
	case "call":
		kind, kept["wait"] = "called", object{"call": wait.number("call"), "pass": wait.number("round")}
	case "approval":
		kept["wait"] = wait.number("actor")
	case "ruling":
		kept["wait"] = object{"request": wait.number("request"), "buttons": post.child("message")["buttons"]}
	default:
		kept["wait"] = object{"battle": wait.number("battle"), "round": wait.number("round")}
	}
	key := f.newKey(kind, 0)
	card := f.add(key, post.child("place"), old.text("message"))
	f.mark(card, kept, "lead")
	card["kept"], card["about"] = kept, oldKey(old.child("about"))
	f.pings[old.text("nonce")] = key
	f.watch(key)
	if held := old.text("held"); held != "" {
		f.watched[len(f.watched)-1]["held_until"] = held
	}
}

func oldKey(old object) outbox.Key {
	return outbox.Key{Kind: outbox.Kind(old.text("kind")), From: old.number("From"), To: old.number("To")}
}

func (f *filling) addNotice(old object) {
	post, closing, tidy := old.child("post"), old.child("closing"), old.child("tidy")
	revision, report := old.child("revision"), oldKey(old.child("is"))
	switch {
	case old.flag("awaited"):
		if key, standing := f.pings[old.text("nonce")]; standing {
			f.cards[key].child("kept")["lead"] = post.text("lead")
			f.queue(outbox.PostNotice(key))
		}
	case f.cards[report] != nil:
		card := f.cards[report]
		card["opening"], card["wheel"], card["stranded"] = object{"message": post["message"]}, old["wheel"], false
		f.queue(outbox.PostNotice(report))
	case post != nil:
		f.postPlain(post)["wheel"] = old["wheel"]
	case old.child("speech") != nil:
		f.postPlain(spoken(old.child("speech")))["author"] = old.text("author")
	case revision != nil:
		f.editPlain(revision.child("message"), spoken(revision.child("speech")))
	case closing != nil:
		closed := object{"message": object{"title": "Battle board", "body": "This board is out of date."}}
		sent := object{"place": closing["place"], "id": closing["message"]}
		f.editPlain(sent, closed)["pinned"] = closing.flag("pinned")
	case tidy != nil && tidy["buttons"] == nil:
		f.editPlain(object{"place": tidy["place"], "id": tidy["message"]}, object{})
	case old.child("redraw") != nil:
		f.queue(outbox.TouchNotice(oldKey(old.child("redraw").child("card"))))
	default:
		f.queue(outbox.SweepNotice(""))
	}
}

// spoken is the post that a speech is. With no text, it stands for a message that is to be deleted.
func spoken(speech object) object {
	return object{
		"place":   speech["place"],
		"voice":   object{"name": speech.text("name"), "portrait": speech.text("portrait")},
		"message": object{"body": speech.text("text"), "plain": true},
	}
}

func (f *filling) postPlain(post object) object {
	key := f.newKey("plain", 0)
	card := f.add(key, post.child("place"), "")
	card["kept"] = post
	f.queue(outbox.PostNotice(key))
	return card
}

func (f *filling) editPlain(sent, post object) object {
	key := f.newKey("plain", 0)
	card := f.add(key, sent.child("place"), "")
	card["kept"], card["sent"] = post, sent
	if sent.text("id") != "" {
		f.queue(outbox.TouchNotice(key))
	}
	return card
}

func (f *filling) finish() {
	byName := func(a, b outbox.Key) int { return cmp.Compare(a.String(), b.String()) }
	for _, key := range slices.SortedFunc(maps.Keys(f.cards), byName) {
		f.shelve(key.Stored(), f.cards[key])
	}
	if f.home == nil {
		return
	}
	for _, field := range []string{"boards", "pings", "posted"} {
		delete(f.home, field)
	}
	f.home["watched"] = f.watched
}
