package engine

import (
	"cmp"
	"maps"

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
}

// refusedForm is what someone typed into a form that was refused, kept so that they need not type it again.
type refusedForm struct {
	Actor    ActorID            `json:"actor"`
	Sections map[Section]string `json:"sections"`
}

// KeepRefused remembers a refused form for Draft. No sheet changes.
func (c *Campaign) KeepRefused(actor ActorID, sections map[Section]string) {
	c.keepPending(&pending{Form: &refusedForm{actor, sections}})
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
	draft := Draft{c.sheet(a), map[Section]string{}, texts(character.PantheonVirtues(a.Sheet.Pantheon)), c.needDraft(a, "") != nil}
	for _, section := range sectionOrder {
		draft.Sections[section] = a.Sheet.Text(section)
	}
	if p := c.refusedForm(a); p != nil && retry {
		maps.Copy(draft.Sections, p.Form.Sections)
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
			if err := s.Rewrite(section, text, c.sheetRules()); err != nil {
				return refusal.New("In the %s box: %v", cmp.Or(sectionTitles[section], string(section)), err)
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

func (e *edit) section(section Section, before, after string) {
	if after != "" && after != before {
		before = ""
	}
	e.change(cmp.Or(sectionTitles[section], string(section)), before, after)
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
