package engine

import (
	"cmp"
	"hash/crc32"
	"maps"
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Section is a part of a sheet that one box of a form holds as text.
type Section = character.Section

// The sections.
const (
	Attributes  = character.SectionAttributes
	Abilities   = character.SectionAbilities
	Epics       = character.SectionEpics
	Virtues     = character.SectionVirtues
	Birthrights = character.SectionBirthrights
	Powers      = character.SectionPowers
	Weapons     = character.SectionWeapons
	Armor       = character.SectionArmor
)

// sectionOrder puts each after those that it can depend on.
var sectionOrder = []Section{Attributes, Abilities, Epics, Virtues, Birthrights, Powers, Weapons, Armor}

// sectionTitles names those whose key is not what a player would call them.
var sectionTitles = map[Section]string{Epics: "Epic Attributes and Purviews", Powers: "knacks and boons", Armor: "armour"}

// Draft is a sheet as text, ready for a form.
type Draft struct {
	Sheet    Sheet
	Sections map[Section]string
	// Virtues are those of the character's pantheon.
	Virtues []string
	// Locked means that the caller may edit only powers and gear.
	Locked bool
	// Versions tell each section, as the form's user last saw it on the sheet, from any later state of it.
	Versions map[Section]TextVersion
}

// refusedForm is what someone typed into a form that was refused, kept so that they need not type it again.
type refusedForm struct {
	Actor    ActorID                 `json:"actor"`
	Sections map[Section]string      `json:"sections"`
	Versions map[Section]TextVersion `json:"versions,omitempty"`
}

// TextVersion is a checksum of a section's text.
type TextVersion uint32

func versionOf(text string) TextVersion {
	return TextVersion(crc32.ChecksumIEEE([]byte(names.Fold(text))))
}

// Revise is Rewrite for a form that was opened on these versions. It changes only the boxes that its user changed, and
// keeps lines that have been added since. If a box clashes with a newer change, it refuses.
func (c *Campaign) Revise(as string, sections map[Section]string, opened map[Section]TextVersion) (Told[Update], error) {
	a, err := c.scion(as)
	if err != nil {
		return Told[Update]{}, err
	}
	merged, clashes := mergeForm(a.Sheet, sections, opened)
	if len(clashes) > 0 {
		return Told[Update]{}, refusal.New("The sheet has changed since you opened that form, and now says:\n%s\nMend your form to agree with that, or send it again to overrule it.",
			strings.Join(each(clashes, func(s Section) string { return sectionTitle(s) + ": " + cmp.Or(a.Sheet.Text(s), "none") }), "\n"))
	}
	return c.Rewrite(as, merged)
}

// mergeForm gives the text for each box that its user changed, and names those that others have changed too.
func mergeForm(s *character.Sheet, typed map[Section]string, opened map[Section]TextVersion) (merged map[Section]string, clashes []Section) {
	merged = map[Section]string{}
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
		if added, ok := linesAdded(now, version); ok && !section.Rated() && !namesAny(text, added) {
			merged[section] = text + "\n" + strings.Join(added, "\n")
		} else {
			clashes = append(clashes, section)
		}
	}
	return merged, clashes
}

// linesAdded finds the lines that follow an earlier version of a text, if it has only been added to.
func linesAdded(text string, earlier TextVersion) (added []string, ok bool) {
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

func sectionTitle(section Section) string { return cmp.Or(sectionTitles[section], string(section)) }

// KeepRevision is KeepRefused for a form that Revise refused. Sent again, it overrules the clashes that its user has been shown.
func (c *Campaign) KeepRevision(actor ActorID, sections map[Section]string, opened map[Section]TextVersion) {
	s := c.field.Actors.Get(actor).Sheet
	merged, _ := mergeForm(s, sections, opened)
	form := &refusedForm{actor, merged, map[Section]TextVersion{}}
	for section := range merged {
		form.Versions[section] = versionOf(s.Text(section))
	}
	c.keepPending(&pending{Form: form})
}

// KeepRefused remembers a refused form for Draft. No sheet changes.
func (c *Campaign) KeepRefused(actor ActorID, sections map[Section]string) {
	c.keepPending(&pending{Form: &refusedForm{Actor: actor, Sections: sections}})
}

func (c *Campaign) refusedForm(a *combat.Actor) *pending {
	return c.pending.Newest(func(p *pending) bool { return p.User == c.caller.User && p.Form != nil && p.Form.Actor == a.ID })
}

// Draft gives a sheet that the caller controls, as text. On a retry, that is the text of their refused form.
func (c *Campaign) Draft(as string, retry bool) (Draft, error) {
	a, err := c.scion(as)
	if err != nil {
		return Draft{}, err
	}
	draft := Draft{c.sheet(a), map[Section]string{}, texts(character.PantheonVirtues(a.Sheet.Pantheon)), c.needDraft(a, "") != nil, map[Section]TextVersion{}}
	for _, section := range sectionOrder {
		draft.Sections[section] = a.Sheet.Text(section)
		draft.Versions[section] = versionOf(draft.Sections[section])
	}
	if p := c.refusedForm(a); p != nil && retry {
		maps.Copy(draft.Sections, p.Form.Sections)
		maps.Copy(draft.Versions, p.Form.Versions)
	}
	return draft, nil
}

// Rewrite replaces whole sections of a sheet with what a form's boxes say.
func (c *Campaign) Rewrite(as string, sections map[Section]string) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, s *character.Sheet) error {
		for _, section := range sectionOrder {
			text, typed := sections[section]
			before := s.Text(section)
			if !typed || names.Fold(text) == names.Fold(before) {
				continue
			}
			if section != Powers && section != Weapons && section != Armor {
				if err := c.needDraft(e.actor, "its ratings"); err != nil {
					return err
				}
			}
			transient := transients(s)
			if err := c.rewrite(e, section, text); err != nil {
				return refusal.New("In the %s box: %v", sectionTitle(section), err)
			}
			if transients(s) > transient && !c.IsGM() {
				return errTransient
			}
			e.section(section, before, s.Text(section))
		}
		if p := c.refusedForm(e.actor); p != nil {
			c.takePending(p.ID)
		}
		e.budget = true
		return nil
	})
}

func (c *Campaign) rewrite(e *edit, section Section, text string) error {
	s := e.actor.Sheet
	if section != Powers || c.IsGM() || !s.Approved() {
		return s.Rewrite(section, text, c.sheetRules())
	}
	waiting, err := s.ProposePowers(text, c.sheetRules())
	for _, spec := range waiting {
		if err == nil {
			err = c.proposePower(e, spec)
		}
	}
	return err
}

func (e *edit) section(section Section, before, after string) {
	if after != "" && after != before {
		before = ""
	}
	e.change(sectionTitle(section), before, after)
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
