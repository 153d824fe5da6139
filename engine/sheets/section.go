package sheets

import (
	"cmp"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// sectionOrder puts each after those that it can depend on.
var sectionOrder = []character.Section{
	character.SectionAttributes,
	character.SectionAbilities,
	character.SectionEpics,
	character.SectionVirtues,
	character.SectionBirthrights,
	character.SectionPowers,
	character.SectionWeapons,
	character.SectionArmor,
}

// sectionTitles names those whose key is not what a player would call them.
var sectionTitles = map[character.Section]string{
	character.SectionEpics:  "Epic Attributes and Purviews",
	character.SectionPowers: "knacks and boons",
	character.SectionArmor:  "armour",
}

// Boxes is the text in each box of a form.
type Boxes = map[character.Section]string

// Versions is the state of each section when a form was opened.
type Versions = map[character.Section]engine.TextVersion

// Draft is a sheet as text, ready for a form.
type Draft struct {
	Sheet    result.Sheet
	Sections Boxes
	// Blanks are what to show in those that are empty. Sent back as they are, they change nothing.
	Blanks Boxes
	// Virtues are those of the character's pantheon.
	Virtues []string
	// Locked means that the caller may edit only powers and gear.
	Locked bool
	// Versions tell each section, as the form's user last saw it on the sheet, from any later state of it.
	Versions Versions
}

func versionOf(text string) engine.TextVersion {
	return engine.TextVersion(crc32.ChecksumIEEE([]byte(names.Fold(text))))
}

// Revise is Rewrite for a form that was opened on these versions. It changes only the boxes that its user changed, and
// keeps lines that have been added since. If a box clashes with a newer change, it refuses.
func Revise(c *engine.Campaign, as string, sections Boxes, opened Versions) (result.Told[result.Update], error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return result.Told[result.Update]{}, err
	}
	merged, clashes := mergeForm(a.Sheet, sections, opened)
	if len(clashes) > 0 {
		says := func(s character.Section) string { return sectionTitle(s) + ": " + cmp.Or(a.Sheet.Text(s), "none") }
		const changed = "The sheet has changed since you opened that form, and now says:\n%s\n" +
			"Mend your form to agree with that, or send it again to overrule it."
		return result.Told[result.Update]{}, refusal.New(changed, strings.Join(lists.Map(clashes, says), "\n"))
	}
	return Rewrite(c, as, merged)
}

// mergeForm gives the text for each box that its user changed, and names those that others have changed too.
func mergeForm(s *character.Sheet, typed Boxes, opened Versions) (merged Boxes, clashes []character.Section) {
	merged = Boxes{}
	for _, section := range sectionOrder {
		text, sent := typed[section]
		version, known := opened[section]
		if !sent || known && versionOf(text) == version {
			continue
		}
		now := s.Text(section)
		merged[section] = text
		if !known || versionOf(now) == version || versionOf(now) == versionOf(text) {
			continue
		}
		if added, ok := linesAdded(now, version); ok && !character.Rated(section) && !namesAny(text, added) {
			merged[section] = text + "\n" + strings.Join(added, "\n")
		} else {
			clashes = append(clashes, section)
		}
	}
	return merged, clashes
}

// linesAdded finds the lines that follow an earlier version of a text, if it has only been added to.
func linesAdded(text string, earlier engine.TextVersion) (added []string, ok bool) {
	lines := strings.Split(text, "\n")
	for n := range lines {
		if versionOf(strings.Join(lines[:n], "\n")) == earlier {
			return lines[n:], true
		}
	}
	return nil, false
}

var itemName = regexp.MustCompile(`^[^:(]*?(?: \d+)? ?(?:[:(]|$)`)

// namesAny reports whether a text holds the name with which any of the lines begins.
func namesAny(text string, lines []string) bool {
	return slices.ContainsFunc(lines, func(line string) bool {
		name := strings.TrimRight(itemName.FindString(line), ":( 0123456789")
		return strings.Contains(names.Fold(text), names.Fold(name))
	})
}

func sectionTitle(section character.Section) string {
	return cmp.Or(sectionTitles[section], string(section))
}

// KeepRevision remembers a form that Revise refused, so that it can be opened again. No sheet changes.
// Sent again, it overrules the clashes that its user has been shown.
func KeepRevision(c *engine.Campaign, actor combat.ActorID, sections Boxes, opened Versions) {
	s := c.World.Actors.Get(actor).Sheet
	merged, _ := mergeForm(s, sections, opened)
	form := &engine.RefusedForm{Actor: actor, Sections: merged, Versions: Versions{}}
	for section := range merged {
		form.Versions[section] = versionOf(s.Text(section))
	}
	c.KeepQuestion(&engine.Question{Form: form})
}

func keptForm(c *engine.Campaign, a *combat.Actor) *engine.Question {
	return c.Questions.Newest(func(q *engine.Question) bool {
		return q.User == c.Caller.User && q.Form != nil && q.Form.Actor == a.ID
	})
}

// DraftOf gives a sheet that the caller controls, as text. On a retry, that is the text of their refused form.
func DraftOf(c *engine.Campaign, as string, retry bool) (Draft, error) {
	a, err := c.NeedScion(as)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{
		Sheet:    result.WholeSheet(c, a),
		Sections: Boxes{},
		Virtues:  lists.Strings(character.PantheonVirtues(a.Sheet.Pantheon)),
		Locked:   c.NeedDraft(a, "") != nil,
		Versions: Versions{},
		Blanks:   Boxes{},
	}
	for _, section := range sectionOrder {
		draft.Sections[section] = a.Sheet.Text(section)
		draft.Versions[section] = versionOf(draft.Sections[section])
	}
	// An empty box lists its traits at 0, so that nobody needs a book to know them.
	atZero := func(traits ...string) string {
		return strings.Join(lists.Map(traits, func(t string) string { return t + " 0" }), ", ")
	}
	epics := lists.Map(character.Attributes, character.Attribute.Epic)
	for section, all := range (Boxes{
		character.SectionAbilities: atZero(lists.Strings(character.Abilities)...),
		character.SectionVirtues:   atZero(draft.Virtues...),
		character.SectionEpics:     atZero(append(epics, lists.Strings(a.Sheet.Associated.Purviews)...)...),
	}) {
		if draft.Sections[section] == "" {
			draft.Blanks[section] = all
		}
	}
	if p := keptForm(c, a); p != nil && retry {
		maps.Copy(draft.Sections, p.Form.Sections)
		maps.Copy(draft.Versions, p.Form.Versions)
	}
	return draft, nil
}

// Rewrite replaces whole sections of a sheet with what a form's boxes say.
func Rewrite(c *engine.Campaign, as string, sections Boxes) (result.Told[result.Update], error) {
	return updateSheet(c, as, func(e *result.Edit, s *character.Sheet) error {
		var mistakes []error
		for _, section := range sectionOrder {
			text, typed := sections[section]
			before := s.Text(section)
			if !typed || names.Fold(text) == names.Fold(before) {
				continue
			}
			if section != character.SectionPowers && section != character.SectionWeapons &&
				section != character.SectionArmor {
				if err := c.NeedDraft(e.Actor, "its ratings"); err != nil {
					return err
				}
			}
			transient := transients(s)
			if err := WatchForGifts(c, e, func() error { return rewrite(c, e, section, text) }); err != nil {
				mistakes = append(mistakes, refusal.New("In the %s box: %v", sectionTitle(section), err))
				continue
			}
			if transients(s) > transient && !c.IsGM() {
				return errTransient
			}
			noteSection(e, section, before, s.Text(section))
		}
		if p := keptForm(c, e.Actor); p != nil {
			c.TakeQuestion(p.ID)
		}
		e.Budget = true
		return refusal.All(mistakes...)
	})
}

func rewrite(c *engine.Campaign, e *result.Edit, section character.Section, text string) error {
	s := e.Actor.Sheet
	if section != character.SectionPowers || c.IsGM() || !s.Approved() {
		return s.Rewrite(section, text, c.SheetRules())
	}
	waiting, err := s.ProposePowers(text, c.SheetRules())
	for _, spec := range waiting {
		if err == nil {
			err = proposePower(c, e, spec)
		}
	}
	return err
}

func noteSection(e *result.Edit, section character.Section, before, after string) {
	if after != "" && after != before {
		before = ""
	}
	e.Change(sectionTitle(section), before, after)
}

// transients counts the dots in transient Birthrights.
func transients(s *character.Sheet) (dots int) {
	for _, b := range s.Birthrights {
		if b.Transient {
			dots += b.Dots
		}
	}
	return dots
}
