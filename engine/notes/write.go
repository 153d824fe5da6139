package notes

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"scionbot/engine"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/portrait"
	"scionbot/engine/refusal"
)

// Draft is a note as it was typed.
type Draft struct {
	Title, Text, Secret, Portrait string
	// For is "band" or names. Only Add reads it.
	For string
}

// None is what is typed to take the secret off a note.
const None = "none"

// Add writes a new note of the caller's, and gives those whom it is for.
func Add(c *engine.Campaign, d Draft) (id ID, to Readers, err error) {
	if IsFull(c) {
		return 0, to, refusal.New("A campaign holds at most %d notes. Make room with /note delete.", MaxNotes)
	}
	if d.For != "" {
		if to, err = Address(c, d.For); err != nil {
			return 0, to, err
		}
	}
	id = ID(c.World.NextID())
	n := &cover{Author: c.Caller.User}
	to.admit(n)
	covers.In(c).Put(id, n)
	pages.In(c).Put(id, &page{Author: c.Caller.User})
	return id, to, fill(c, id, d)
}

// IsFull reports a notebook with no room for another note.
func IsFull(c *engine.Campaign) bool { return covers.In(c).Count() >= MaxNotes }

// kept gives a note that the caller may change.
func kept(c *engine.Campaign, id ID) (Note, error) {
	note, err := Read(c, id)
	if err == nil && !note.Keeper {
		err = refusal.New("Only its author or a GM can change, delete or reveal %s.", names.Quote(note.Title))
	}
	return note, err
}

// DraftOf gives a note as its keeper would type it.
func DraftOf(c *engine.Campaign, id ID) (Draft, error) {
	note, err := kept(c, id)
	return Draft{Title: note.Title, Text: note.Text, Secret: note.Secret, Portrait: note.Portrait}, err
}

// Version tells whether a note has changed since a form was filled from it.
type Version uint32

// Version is a checksum of the draft.
func (d Draft) Version() Version {
	return Version(crc32.ChecksumIEEE(fmt.Appendf(nil, "%q", d)))
}

// With is a draft with some of its parts changed. Its title stays.
func (d Draft) With(changes Draft) Draft {
	d.Text, d.Secret = cmp.Or(changes.Text, d.Text), cmp.Or(changes.Secret, d.Secret)
	d.Portrait = cmp.Or(changes.Portrait, d.Portrait)
	return d
}

// Rewrite replaces all of a note that the caller may read, unless it has changed since the version that they saw.
func Rewrite(c *engine.Campaign, id ID, seen Version, d Draft) error {
	now, err := DraftOf(c, id)
	if err != nil {
		return err
	}
	if now.Version() != seen {
		return refusal.New("That note has been edited since you opened it, so nothing was changed. " +
			"Read it with /note show. To replace it all the same, send yours again.")
	}
	return fill(c, id, d)
}

func fill(c *engine.Campaign, id ID, d Draft) error {
	d, err := d.checked(c)
	if err != nil {
		return err
	}
	n := covers.In(c).Get(id)
	if names.Fold(d.Title) != names.Fold(n.Title) && isTaken(c, d.Title) {
		return refusal.New("There is a note called %s already. Give this one another title.", names.Quote(d.Title))
	}
	n.Title, n.Portrait = d.Title, d.Portrait
	p := cmp.Or(pages.In(c).Get(id), &page{Author: n.Author})
	p.Text = d.Text
	if c.IsGM() && d.Secret != p.Secret {
		p.Secret, p.SecretBy = d.Secret, c.Caller.User
	}
	pages.In(c).Put(id, p)
	return nil
}

func (d Draft) checked(c *engine.Campaign) (_ Draft, err error) {
	tidy := func(text string) string { return strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")) }
	d.Text, d.Secret = tidy(d.Text), tidy(d.Secret)
	if strings.EqualFold(d.Secret, None) {
		d.Secret = ""
	}
	if d.Title, err = cleanTitle(d.Title); err != nil {
		return d, err
	}
	switch {
	case d.Secret != "" && !c.IsGM():
		return d, refusal.New("Only a GM's half of a note is secret. A note that is for nobody is private already.")
	case d.Text == "" && d.Secret == "":
		return d, refusal.New("A note needs some text.")
	}
	if err := checkLengths(d.Text, d.Secret); err != nil {
		return d, err
	}
	return d, input.Given(&d.Portrait, d.Portrait, portrait.Read)
}

func checkLengths(text, secret string) error {
	_, textErr := input.Prose("note", text, MaxText)
	_, secretErr := input.Prose("secret", secret, MaxText)
	return cmp.Or(textErr, secretErr)
}

// cleanTitle puts a title on one line, without the characters that cannot be seen.
func cleanTitle(typed string) (string, error) {
	const joiner = '\u200d' // Some emoji are made with it.
	visible := func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Cf) && !unicode.IsSpace(r) && r != joiner {
			return -1
		}
		return r
	}
	title := strings.Join(strings.Fields(strings.Map(visible, typed)), " ")
	if strings.Trim(names.Fold(title), string(joiner)) == "" {
		return "", refusal.New("A note needs a title.")
	}
	return input.Prose("title", title, MaxTitle)
}

func isTaken(c *engine.Campaign, title string) bool {
	_, taken := names.Find(title, titles(c))
	return taken
}

func titles(c *engine.Campaign) []string {
	return lists.Map(List(c), func(n Listed) string { return n.Title })
}

// TitleFrom makes a title of a text's first words, which none of the caller's notes has.
func TitleFrom(c *engine.Campaign, text string) string {
	taken := map[string]bool{}
	for _, title := range titles(c) {
		taken[names.Fold(title)] = true
	}
	title := firstWords(text)
	for n := 2; taken[names.Fold(title)]; n++ {
		title = fmt.Sprint(firstWords(text), " ", n)
	}
	return title
}

func firstWords(text string) string {
	const longest = 40
	var words []string
	for word := range strings.FieldsSeq(text) {
		word, _ = cleanTitle(fmt.Sprintf("%.*s", longest, strings.Trim(word, "*_~|>#")))
		if utf8.RuneCountInString(strings.Join(words, " ")+word) > longest {
			break
		}
		if word != "" {
			words = append(words, word)
		}
		if strings.TrimRight(word, ".!?") != word && len(words) > 1 {
			break
		}
	}
	return cmp.Or(strings.TrimRight(strings.Join(words, " "), ".,;:"), "Note")
}

// Delete removes a note, and gives it as it was.
func Delete(c *engine.Campaign, id ID) (Note, error) {
	note, err := kept(c, id)
	if err == nil {
		covers.In(c).Delete(id)
		pages.In(c).Delete(id)
	}
	return note, err
}

// Reveal lets more people read a note, but never its secret.
func Reveal(c *engine.Campaign, id ID, typed string) (Readers, error) {
	if _, err := DraftOf(c, id); err != nil {
		return Readers{}, err
	}
	to, err := Address(c, typed)
	if err == nil {
		to.admit(covers.In(c).Get(id))
	}
	return to, err
}

func (r Readers) admit(n *cover) {
	if n.Band = n.Band || r.Everyone; n.Band {
		n.For = nil
		return
	}
	n.For = lists.Distinct(slices.Concat(n.For, r.Actors))
}
