package sheetfile

import (
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

// readFields takes the first value given for the name, the Calling, the parent and the pantheon.
func (s *scanner) readFields(p span) {
	isOwn := p.section < birthrightSection && !s.companion
	for i := 0; i < len(p.phrase); i++ {
		if !p.labelsField(i) {
			continue
		}
		label, start := p.phrase[i], p.skip(i+1, ".")
		if p.at(start).is(":=-") {
			start++
		}
		start = p.skip(start, "\t")
		end := start
		for end < len(p.phrase) && !p.endsValue(start, end) {
			end++
		}
		if label.field != nameField || isOwn {
			p.phrase[i:end].claim()
		}
		// A label with nothing after it is kept too, so that no other line is taken for the name.
		if given := s.fields[label.field]; len(given.value()) == 0 && (isOwn || label.field != nameField) {
			s.fields[label.field] = p.phrase[i:end]
		}
		i = end - 1
	}
}

// labelsField wants a colon or a cell after the label, unless it starts the row or a god's name follows.
func (p phrase) labelsField(i int) bool {
	t, before, next := p[i], p.at(i-1), p.at(i+1)
	if past := p.skip(i+1, "."); past > i+2 {
		next = p.at(past) // A row of full stops leads to the colon.
	}
	switch {
	case t.field == 0 || t.claimed:
		return false
	case t.raw == "":
		return true
	case t.field == parentField && !next.is(":=\t-"):
		const shortRow = 16
		namesGod := next.god != "" || next.text == "the" && p.at(i+2).god != ""
		return namesGod && (t.isCapital() || len(p) < shortRow)
	case next.is(":=\t") || next.is("-") && next.spaces > 0:
		// "Relic Name:" does not name the character.
		return t.text != "name" || p.startsItem(i)
	}
	isValueNext := next.isWord() && next.isCapital() && next.heading == noSection && next.field == 0
	return isValueNext && (i == 0 || before.claimed && before.isWord())
}

// endsValue reports a cell's end, a gap or the next label.
func (p phrase) endsValue(start, i int) bool {
	t := p[i]
	isLabel := (t.field != 0 || t.isTrait() || t.stat != 0 || t.heading != noSection) && p.at(i+1).is(":") ||
		t.field != 0 && i == start && isTab(p.at(i+1)) && p.at(i+2).isWord() ||
		t.kind == character.KindLegend && p.at(i+1).isValue()
	// Where the first label has no colon, nor will the next.
	isBareLabel := i > start && p[start-1].isWord() && t.field != 0 && t.isCapital() && p.at(i+1).isWord()
	return isLabel || isBareLabel || t.raw == "" || i > start && (t.isApart() || t.is("·") || t.shape == dotsShape)
}

// value is what follows a field's label.
func (p phrase) value() phrase { return p[min(len(p), 1):].content() }

// nameIn is the name that a short row starts with, or nil if it reads as a sentence, a title or a term.
func nameIn(p phrase) phrase {
	const mostWords = 6
	p = p.content()
	name := p.before(",(-·\t").content()
	isTitle := func(t token) bool {
		return t.claimed || t.is(":!?") || t.shape == dotsShape || strings.HasSuffix(t.text, "sheet") ||
			t.field == parentField && t.text != "god"
	}
	isRank := slices.Contains([]string{"scion", "demigod", "demigoddess", "god", "goddess", "hero"}, name.at(0).text)
	isTerm := len(name) == 1 && !name[0].isPlain() && name[0].god == "" && name[0].role == 0 && !name[0].isTrait()
	if !name.at(0).isWord() || name.count(isWord) > mostWords || name.has(isTitle) || isTerm ||
		isRank && (len(name) == 1 || name[1].text == "of" || !name[1].isWord()) {
		return nil
	}
	return name
}

// unlabelledName finds a name where no label gives one: the row above the first that was read, or else the first row.
func unlabelledName(rows []row) phrase {
	first := slices.IndexFunc(rows, func(r row) bool {
		return !r.isHeading() && r.has(func(t token) bool { return t.claimed })
	})
	for _, i := range []int{first - 1, 0, first - 2, 1, first - 3} {
		if i < 0 || i > first || rows[i].keys != nil {
			continue
		}
		name := nameIn(rows[i].phrase)
		isTagline := name.has(func(t token) bool {
			return t.isValue() || t.isWord() && !t.isCapital() && t.spaces > 0 && len(t.text) > len("van")
		})
		isSpacedOut := name.count(func(t token) bool { return t.isWord() && len(t.text) == 1 }) > 3
		if name != nil && !isTagline && !isSpacedOut && !rows[i].last().is(".") {
			return name
		}
	}
	return nil
}

// identify fills in who the character is.
func (s *scanner) identify(reading *Reading, rows []row) {
	set := func(f field, change func(draft *character.Sheet, value phrase) error) {
		draft, value := *reading.Sheet, s.fields[f].value()
		if value.has(isWord) && change(&draft, value) == nil {
			*reading.Sheet = draft
			s.fields[f].useKnown()
			if value.before(",(-").use(); f <= callingField {
				value.use()
			}
		}
	}
	set(nameField, func(_ *character.Sheet, value phrase) (err error) {
		if reading.Name, err = names.Clean("character", value.String()); err != nil {
			reading.Name, err = names.Clean("character", value.before(",(-").String())
		}
		return err
	})
	set(callingField, func(draft *character.Sheet, value phrase) error { return draft.SetCalling(value.String()) })
	set(pantheonField, func(draft *character.Sheet, value phrase) error {
		return draft.Descend("", value.before(",(-").String(), "")
	})
	set(parentField, func(draft *character.Sheet, value phrase) error {
		parent := value.before(",(-").String()
		if i := slices.IndexFunc(value, func(t token) bool { return t.god != "" }); i >= 0 {
			parent = value[i].god
		}
		// A pantheon that the catalogue lacks, such as "Norse", gives way to the god's own.
		if slices.Contains(character.Pantheons(), draft.Pantheon) {
			return draft.Descend(parent, draft.Pantheon, "")
		}
		return draft.Descend(parent, "", "")
	})
	if name := unlabelledName(rows); s.fields[nameField] == nil && name != nil {
		if reading.Name, _ = names.Clean("character", name.String()); reading.Name != "" {
			name.use()
			s.note("No line says Name:, so line %d was taken for it. If that is wrong, import it with name:.",
				name[0].line)
		}
	}
}
