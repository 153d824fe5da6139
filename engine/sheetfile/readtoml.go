package sheetfile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// format is the version that Write gives a file, and the newest that Read takes.
const format = 1

// anyMimics lets in a relic from a more generous campaign, which the audit then lists as a problem.
var anyMimics = character.Rules{MimicLimit: math.MaxInt}

func readTOML(lines []string, reading *Reading) error {
	raw, err := parseTOML(lines)
	if err != nil {
		return err
	}
	doc := &document{lines: lines}
	top, s := doc.table("", 0, raw), reading.Sheet
	if version := top.numberOr("format", format); version > format {
		top.fail(
			"format",
			refusal.New("This sheet is in format %d, and this bot reads format %d; update the bot.", version, format),
		)
	} else if version < 1 {
		top.expected("format", "1")
	}
	top.allow(slices.Concat([]string{
		"format", "name", "calling", "parent", "pantheon", "associated", "role", "legend", "xp_left",
		"extra_willpower",
	}, tableNames)...)
	readRatings(top, s)
	readBelongings(top, s)
	// Descent comes after the relics, so that one which mimics its owner's pantheon is a problem and not a refusal.
	readIdentity(top, reading)
	readGifts(top, reading)
	return doc.err
}

func readIdentity(top table, reading *Reading) {
	s := reading.Sheet
	if name := top.text("name"); name != "" {
		var err error
		reading.Name, err = names.Clean("character", name)
		top.fail("name", err)
	}
	parsed(top, "role", &s.Role, character.ParseRole)
	top.fail("calling", s.SetCalling(top.text("calling")))
	top.fail("parent", s.Descend(top.text("parent"), "", ""))
	top.fail("pantheon", s.Descend("", top.text("pantheon"), ""))
	top.fail("associated", s.Descend("", "", top.list("associated")))
}

// readGifts takes what only a GM gives, for the GM to judge.
func readGifts(top table, reading *Reading) {
	s := reading.Sheet
	legend := top.numberOr("legend", s.Legend)
	if legend < 1 || legend > character.MaxLegend {
		top.expected("legend", fmt.Sprintf("from 1 to %d", character.MaxLegend))
	}
	s.StartAt(legend)
	reading.XPLeft = top.number("xp_left")
	if reading.XPLeft != nil && *reading.XPLeft < 0 {
		top.expected("xp_left", "0 or more")
	}
	extra := top.numberOr("extra_willpower", 0)
	top.fail("extra_willpower", s.AdjustWillpower(extra))
	s.Account.Claimed = extra > 0 ||
		slices.ContainsFunc(s.Birthrights, func(b character.Birthright) bool { return b.Transient })
}

func readRatings(top table, s *character.Sheet) {
	for _, part := range []struct {
		header  string
		section character.Section
	}{
		{"attributes", character.SectionAttributes}, {"abilities", character.SectionAbilities},
		{"epics", character.SectionEpics}, {"purviews", character.SectionEpics}, {"virtues", character.SectionVirtues},
	} {
		ratings := top.table(part.header)
		for _, key := range ratings.keys {
			name := strings.ReplaceAll(key, "_", " ")
			if part.header == "epics" && !strings.HasPrefix(names.Fold(name), "epic") {
				name = "Epic " + name
			}
			if n := ratings.number(key); n != nil {
				ratings.fail(key, rate(s, part.section, name, *n))
			}
		}
	}
	specialties := top.table("specialties")
	for _, key := range specialties.keys {
		if list := specialties.list(key); list != "" && list != noItems {
			specialties.fail(key, specialise(s, strings.ReplaceAll(key, "_", " "), list))
		}
	}
}

func rate(s *character.Sheet, sec character.Section, name string, n int) error {
	entry := fmt.Sprintf("%s %d", name, n)
	if scanned := notation.Scan(entry); len(scanned) != 1 || len(scanned[0].Asides) > 0 {
		return refusal.New("%s is not the name of one trait; give each a line of its own.", names.Quote(name))
	}
	// A blank sheet shows whether the trait belongs in this section.
	if err := character.NewSheet(1).Rewrite(sec, entry, anyMimics); err != nil || n == 0 {
		return err
	}
	changes, err := s.Set(entry)
	for _, change := range changes {
		if change.From > 1 || change.From == 1 && sec != character.SectionAttributes {
			return refusal.New("%s is given as both %d and %d; keep one.", change.Trait, change.From, change.To)
		}
	}
	return err
}

func specialise(s *character.Sheet, ability, list string) error {
	known, err := character.ParseAbility(ability)
	if err != nil {
		return err
	}
	if strings.ContainsAny(list, "()[]") {
		return refusal.New("A specialty's name cannot hold brackets; remove them from %s.", names.Quote(list))
	}
	_, err = s.Set(fmt.Sprintf("%s (%s)", known, list))
	return err
}

func readBelongings(top table, s *character.Sheet) {
	for _, part := range []struct {
		header string
		read   func(table, *character.Sheet)
	}{{"birthrights", readBirthright}, {"weapons", readWeapon}, {"armor", readArmor}, {"powers", readPower}} {
		seen := map[string]bool{}
		for _, t := range top.tables(part.header) {
			name := names.Fold(t.text("name"))
			if seen[name] {
				t.fail("name", refusal.New("%s is listed twice; keep one, or rename it.", names.Quote(t.text("name"))))
			}
			seen[name] = true
			if t.doc.err == nil {
				part.read(t, s)
			}
		}
	}
}

// parsed reads a key with one of the parsers for typed text, and leaves the value alone if the key is missing.
func parsed[T any](t table, key string, value *T, parse func(string) (T, error)) {
	if text := t.list(key); text != "" {
		var err error
		*value, err = parse(text)
		t.fail(key, err)
	}
}

func readWeapon(t table, s *character.Sheet) {
	t.allow("name", "ability", "accuracy", "damage", "defense", "speed", "tags", "relic")
	w := character.NewWeapon(t.text("name"), t.text("damage") != "")
	w.Name = t.text("name")
	w.Accuracy = t.numberOr("accuracy", w.Accuracy)
	w.Defense = t.numberOr("defense", w.Defense)
	w.Speed = t.numberOr("speed", w.Speed)
	parsed(t, "ability", &w.Ability, character.ParseAbility)
	parsed(t, "damage", &w.Damage, character.ParseDamage)
	parsed(t, "tags", &w.Tags, character.ParseTags)
	parsed(t, "relic", &w.Relic, s.RelicNamed)
	t.fail("", s.PutWeapon(w))
}

func readArmor(t table, s *character.Sheet) {
	t.allow("name", "soak", "hardness", "relic")
	a := character.Armor{Name: t.text("name")}
	parsed(
		t,
		"soak",
		&a.Soak,
		func(text string) (character.ByType, error) { return character.ParseByType("soak", text) },
	)
	parsed(
		t,
		"hardness",
		&a.Hardness,
		func(text string) (character.ByType, error) { return character.ParseByType("hardness", text) },
	)
	parsed(t, "relic", &a.Relic, s.RelicNamed)
	t.fail("", s.PutArmor(a))
}

func readBirthright(t table, s *character.Sheet) {
	t.allow("name", "kind", "dots", "purviews", "mimics", "transient")
	b := character.Birthright{
		Name: t.text("name"), Kind: character.BirthrightKind(names.Fold(t.text("kind"))),
		Dots: t.numberOr("dots", 1), Transient: t.flag("transient"),
	}
	parsed(t, "purviews", &b.Purviews, character.ParsePurviews)
	parsed(t, "mimics", &b.Mimics, character.ParseMimics)
	t.fail("", s.PutBirthright(b, anyMimics))
}

func readPower(t table, s *character.Sheet) {
	t.allow("name", "source", "level", "legend", "willpower", "relic", "modifies", "amount", "per_dot", "ticks")
	spec := character.PowerSpec{
		Name: t.text("name"), Source: t.text("source"), Relic: t.text("relic"),
		Level: t.number("level"), Legend: t.number("legend"), Willpower: t.number("willpower"),
		Modifier: character.Modifier{
			Stat:   character.Stat(names.Fold(t.text("modifies"))),
			Amount: t.numberOr("amount", 0),
			Ticks:  t.numberOr("ticks", 0),
		},
	}
	parsed(t, "per_dot", &spec.Modifier.PerDot, character.ParseAttribute)
	_, _, err := s.AddPower(spec, anyMimics)
	t.fail("", err)
}
