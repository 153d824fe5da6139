package sheetfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/names"
)

// rating is a trait as the text first gave it.
type rating struct {
	dots int
	// spelling tells Science from Academics, and Art (Music) from Art (Painting).
	spelling string
}

// mention is an entry that may be a trait. Its kind is empty if it is none.
type mention struct {
	notation.Entry
	trait string
	kind  character.TraitKind
}

// kindXP is the experience left, which a post gives as it gives a rating.
const kindXP character.TraitKind = "XP"

var synonyms = map[string]character.TraitKind{
	"xp left": kindXP, "xp remaining": kindXP, "xp unspent": kindXP, "unspent xp": kindXP, "remaining xp": kindXP,
	"unspent experience": kindXP, "experience left": kindXP,
	"legend rating": character.KindLegend, "permanent legend": character.KindLegend,
}

// readText reads ratings if the text has any, and otherwise what the heading leads one to expect.
func (f *forum) readText(text string, heading label) {
	if !strings.ContainsFunc(text, isContent) {
		return
	}
	mentions := identify(notation.Scan(text), heading)
	list := beforeProse(mentions)
	if !slices.ContainsFunc(list, mention.isTrait) {
		f.readBelongings(text, heading)
		return
	}
	for i, m := range mentions {
		switch {
		case i >= len(list):
			f.markUsed(m.Text, false)
		case m.isTrait():
			f.readTrait(m)
		case m.Name == "" && len(m.Asides) == 1:
			f.markUsed(m.Text, f.addStockPowers(m.Asides[0]))
		default:
			f.markUsed(m.Text, m.Rating == notation.Unrated && f.addStockPower(m.Name))
		}
	}
}

func (m mention) isTrait() bool {
	specialty := m.kind == character.KindAbility && m.Rating == notation.Unrated && len(m.Asides) > 0
	return specialty || m.kind != "" && m.Rating >= 0
}

// beforeProse is the mentions up to where a sentence begins. One trait before a sentence is only a part
// of it, and ratings that come before their names are not read at all.
func beforeProse(mentions []mention) []mention {
	if len(mentions) == 0 || mentions[0].Name == "" {
		return nil
	}
	prose := slices.IndexFunc(mentions, func(m mention) bool {
		_, isPower := stockPower(m.Name)
		return m.kind == "" && m.Rating == notation.Unrated && strings.Count(m.Name, " ") >= 3 && !isPower
	})
	if prose < 0 {
		return mentions
	}
	rated := 0
	for rated < prose && (mentions[rated].kind != "" && mentions[rated].Rating >= 0 || mentions[rated].Name == "") {
		rated++
	}
	if rated < 2 {
		return nil
	}
	return mentions[:rated]
}

func identify(entries []notation.Entry, heading label) []mention {
	mentions := make([]mention, len(entries))
	amongPowers := heading == purviewHeading || heading == epicHeading
	var previous mention
	for i, entry := range entries {
		m := mention{Entry: entry}
		name := names.Fold(strings.TrimLeftFunc(entry.Name, isDecoration))
		m.trait, m.kind = identifyTrait(name)
		if m.kind == "" {
			m.trait, m.kind = name, synonyms[name]
		}
		switch {
		case name == "epic" && previous.kind == character.KindAttribute:
			m.trait, m.kind = character.Attribute(previous.trait).Epic(), character.KindEpic
		case m.kind == character.KindAttribute && heading == epicHeading:
			m.trait, m.kind = character.Attribute(m.trait).Epic(), character.KindEpic
		case m.isDerived(heading, amongPowers):
			m.kind = ""
		}
		amongPowers = amongPowers || m.kind == character.KindEpic || m.kind == character.KindPurview
		mentions[i], previous = m, m
	}
	return mentions
}

func isDecoration(r rune) bool { return r > unicode.MaxASCII && !unicode.IsLetter(r) || r == ' ' }

// isDerived spots a trait's name on a number that is not its rating: a dice pool,
// a Purview that a relic opens, or the length of the health track.
func (m mention) isDerived(heading label, amongPowers bool) bool {
	switch m.kind {
	case character.KindAttribute, character.KindAbility:
		return heading >= combatHeading
	case character.KindPurview:
		const shortestTrack = 7
		return heading >= combatHeading || m.trait == "Health" && (!amongPowers || m.Rating >= shortestTrack)
	}
	return false
}

func (f *forum) readTrait(m mention) {
	if m.kind == character.KindWillpower {
		f.Willpower = cmp.Or(f.Willpower, m.Rating)
		f.markUsed(m.Text, false)
		return
	}
	if m.Rating >= 0 && !f.rate(m) {
		f.markUsed(m.Text, false)
		return
	}
	f.used = f.used || m.Rating >= 0
	for _, aside := range m.Asides {
		for _, item := range names.List(aside) {
			if f.readAside(m, item) {
				f.used = true
			} else if len(f.leftover) < maxShown {
				f.markUsed(m.trait+" ("+item+")", false)
			}
		}
	}
}

// rate keeps the first rating of a trait, or the highest of those that this game merges into one.
func (f *forum) rate(m mention) bool {
	first, again := f.ratings[m.trait]
	if again && first.dots == m.Rating {
		return true
	}
	spelling := names.Fold(m.Name + strings.Join(m.Asides, ","))
	if again {
		if !slices.Contains([]string{"Academics", "Art", "Control"}, m.trait) || spelling == first.spelling {
			f.note("Line %d gives %s as %d, but the earlier %d was kept.", f.number, m.trait, m.Rating, first.dots)
			return false
		}
		f.note("%s is one Ability here, so it has the higher of %d and %d.", m.trait, first.dots, m.Rating)
		if m.Rating < first.dots {
			return true
		}
	}
	if !f.setRating(m) {
		return false
	}
	f.ratings[m.trait] = rating{m.Rating, spelling}
	return true
}

func (f *forum) setRating(m mention) bool {
	switch {
	case m.kind == kindXP:
		f.XPLeft = &m.Rating
	case m.kind != character.KindLegend:
		return f.set(fmt.Sprintf("%s %d", m.trait, m.Rating))
	case m.Rating < 1 || m.Rating > character.MaxLegend:
		return false
	default:
		f.Sheet.StartAt(m.Rating)
	}
	return true
}

func (f *forum) set(traits string) bool {
	return f.attempt(traits, func() error {
		_, err := f.Sheet.Set(traits)
		return err
	})
}

// readAside takes Epic dots after an Attribute, specialties after an Ability, and powers after their source.
func (f *forum) readAside(m mention, item string) bool {
	switch m.kind {
	case character.KindAbility:
		marksAssociated := slices.Contains([]string{"favored", "favoured", "associated"}, names.Fold(item))
		return marksAssociated ||
			!strings.ContainsAny(strings.Join(m.Asides, ""), "()[]+0123456789") && !vague.MatchString(item) &&
				f.set(m.trait+" ("+item+")")
	case character.KindAttribute:
		name, dots := notation.CutRating(item)
		epic := mention{notation.Entry{Rating: dots}, character.Attribute(m.trait).Epic(), character.KindEpic}
		return name != "" && dots >= 0 && strings.HasPrefix(names.Fold(epic.trait), names.Fold(name)) && f.rate(epic)
	}
	return f.addStockPower(item) || m.trait == "Animal"
}

// vague matches what stands in an Ability's brackets and is no specialty.
var vague = regexp.MustCompile(
	`(?i)\b(many|any|all|various|varies|several|choose|choice|see|none|dots?|etc)\b|(\S+ ){4}`,
)
