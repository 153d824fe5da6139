package sheetfile

import (
	"maps"
	"slices"

	"scionbot/engine/character"
)

// block is the rows of one stat block.
type block struct {
	rows []row
	// name is what its first row calls it, unless a label gives its name.
	name phrase
	// states holds those of its numbers that a stat block gives only once.
	states map[stat]bool
}

// startsBlock reports a row that may start a stat block: it is a name, labels one, or has a whole block after one.
func startsBlock(r row) (name phrase, starts bool) {
	p := r.content()
	if slices.ContainsFunc(p, func(t token) bool { return t.field == nameField && t.raw == "" }) ||
		p[0].field == nameField && p.labelsField(0) {
		return nil, true
	}
	first := slices.IndexFunc(p, func(t token) bool { return t.stat != 0 || t.isTrait() && !t.typo })
	switch {
	case r.keys != nil:
	case first > 0 && p[first-1].is(":-(,\t.") && len(statedIn(p[first:])) > 0 && p.at(p.statValue(first)).isValue():
		name = nameIn(p[:first])
	case !p.has(func(t token) bool { return t.is(":") && t.depth == 0 }) && !r.last().is(".:"):
		if name = nameIn(p); len(statedIn(name)) > 0 || name.has(isValue) && first >= 0 && first < len(name) {
			name = nil
		}
	}
	return name, name != nil
}

func statedIn(p phrase) map[stat]bool {
	states := map[stat]bool{}
	for i, t := range p {
		once := t.stat
		if t.trait == string(character.Stamina) && t.depth == 0 && p.at(i-1).role != epicLabel {
			once = idleStat
		} else if !slices.Contains([]stat{dvStat, healthStat, joinStat, soakStat}, once) {
			continue
		}
		if p.at(p.statValue(i)).isValue() {
			states[once] = true
		}
	}
	return states
}

// splitBlocks starts a new block at each name whose rows state again what the block before has stated.
func splitBlocks(rows []row) (blocks []block) {
	var parts []block
	for _, r := range rows {
		if name, starts := startsBlock(r); starts || parts == nil {
			parts = append(parts, block{name: name, states: map[stat]bool{}})
		}
		last := &parts[len(parts)-1]
		last.rows = append(last.rows, r)
		maps.Copy(last.states, statedIn(r.phrase))
	}
	for _, part := range parts {
		last := len(blocks) - 1
		if last < 0 || part.follows(blocks[last]) {
			blocks = append(blocks, part)
			continue
		}
		// Of several titles above the first numbers, the one after the last blank line is the name.
		isAfresh := part.rows[0].afterBlank || blocks[last].name == nil
		if len(blocks[last].states) == 0 && len(part.states) > 0 && part.name != nil && isAfresh {
			blocks[last].name = part.name
		}
		blocks[last].rows = append(blocks[last].rows, part.rows...)
		maps.Copy(blocks[last].states, part.states)
	}
	return blocks
}

// follows reports that a part is another stat block, and not more of the one before.
func (b block) follows(before block) bool {
	for st := range b.states {
		if before.states[st] {
			return true
		}
	}
	return len(before.states) > 0 && len(b.states) > 0 && (b.name == nil || b.rows[0].afterBlank && b.states[dvStat])
}
