package enemies

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
)

// Preview is what an import of stat blocks read. It is for the GM alone.
type Preview struct {
	ID     engine.RequestID `json:"-"`
	Sheets []result.Sheet   `json:"read"`
	Unused []sheetfile.Line `json:"unused"`
	Notes  []string         `json:"notes"`
	// Absent says which numbers were not found.
	Absent []string `json:"absent"`
	// Known names the campaign's stat blocks that the import could replace.
	Known []string `json:"known"`
}

// Import reads stat blocks and holds them for SaveImport. The name is for one that gives none. For the GM.
func Import(c *engine.Campaign, data []byte, name string) (p Preview, err error) {
	read, err := sheetfile.ReadBlocks(data, c.SheetRules())
	if err != nil {
		return p, err
	}
	p.Unused, p.Notes, p.Absent = read.Unused, read.Notes, read.Absent
	au, taken := &result.Audience{Campaign: c, GM: true}, takenNames(c)
	for i := range read.Enemies {
		e := &read.Enemies[i]
		if len(read.Enemies) == 1 {
			e.Name = cmp.Or(name, e.Name)
		}
		if e.Name, err = names.Clean("enemy", cmp.Or(e.Name, name, "Stranger")); err != nil {
			return p, err
		}
		free := freeName(e.Name, taken)
		if group := blocksNamed(c, e.Name); group != nil {
			p.Known = lists.Distinct(append(p.Known, group[0].Outline().Unit()))
		} else if free != e.Name {
			p.Notes = append(p.Notes, fmt.Sprintf("There is already a %s, so this one is %s.", e.Name, free))
		}
		if err := records.Bounded(&e.Block); err != nil || e.Count > combat.MaxSeats {
			return p, refusal.New("%s has a number out of range: they run from 0 to %d, with at most %d in a group.",
				e.Name, combat.MaxNumber, combat.MaxSeats)
		}
		label := strings.TrimSpace(e.Name + " " + times(e.Count))
		p.Sheets = append(p.Sheets, au.Enemy(&combat.Actor{Name: label, Block: &e.Block, Visibility: e.Visibility}))
		taken[names.Fold(free)] = true
	}
	p.ID = c.KeepQuestion(&engine.Question{Enemies: read.Enemies})
	return p, nil
}

// takenNames holds the folded name of every actor and group.
func takenNames(c *engine.Campaign) map[string]bool {
	taken := map[string]bool{}
	for _, o := range c.Known() {
		taken[names.Fold(o.Name)], taken[names.Fold(o.Unit())] = true, true
	}
	return taken
}

// freeName tells a copy from the original by a letter, since numbers are for the members of a group.
func freeName(name string, taken map[string]bool) string {
	const letters = 26
	free := name
	for n := 1; taken[names.Fold(free)]; n++ {
		free = fmt.Sprintf("%.40s %s", name, strings.Repeat(string(rune('A'+n%letters)), 1+n/letters))
	}
	return free
}

// blocksNamed finds the stat block, or the group of them, that has exactly this name.
func blocksNamed(c *engine.Campaign, name string) []*combat.Actor {
	folded := names.Fold(name)
	return c.Actors(c.Known(), func(o combat.Outline) bool { return o.Block != nil && names.Fold(o.Unit()) == folded })
}

// SaveImport adds the stat blocks that were previewed, as copies if their names are taken. With replace, one whose
// name is known takes the place of the old numbers, and keeps its seat, wounds, effects and visibility. For the GM.
func SaveImport(c *engine.Campaign, id engine.RequestID, replace bool) (told result.Told[[]result.Sheet], err error) {
	q := c.TakeQuestion(id)
	if q == nil || q.Enemies == nil {
		return told, refusal.New("Those have been saved already, or a newer import has taken their place.")
	}
	var saved []*combat.Actor
	for _, e := range q.Enemies {
		group := blocksNamed(c, e.Name)
		if replace && group != nil && !slices.Contains(saved, group[0]) {
			for _, a := range group {
				a.Block = records.Copy(&e.Block)
				c.World.Refit(a)
			}
		} else if group, err = enrol(c, e); err != nil {
			return told, err
		}
		saved = append(saved, group...)
	}
	// A bestiary is the GM's preparation, so the table hears of none of it yet.
	return result.Tell(c, true, func(au *result.Audience) []result.Sheet { return lists.Map(saved, au.Enemy) }), nil
}

func enrol(c *engine.Campaign, e sheetfile.Enemy) ([]*combat.Actor, error) {
	name, err := c.ClaimName(freeName(e.Name, takenNames(c)), nil)
	if err != nil {
		return nil, err
	}
	return c.EnrolMany(&combat.Actor{Name: name, Block: &e.Block, Visibility: e.Visibility, Prepared: true}, e.Count)
}

// own lists the campaign's stat blocks, with each group once. What a power has summoned is not the campaign's.
func own(c *engine.Campaign) (enemies []sheetfile.Enemy) {
	isOwn := func(a *combat.Actor) bool { return a.Block != nil && a.Summoned == nil && !a.Retired }
	for _, a := range c.World.Actors.Where(isOwn) {
		name := cmp.Or(a.Group, a.Name)
		if i := slices.IndexFunc(enemies, func(e sheetfile.Enemy) bool { return e.Name == name }); i >= 0 {
			enemies[i].Count++
		} else {
			enemies = append(enemies, sheetfile.Enemy{Name: name, Block: *a.Block, Count: 1, Visibility: a.Visibility})
		}
	}
	return enemies
}

// Export writes the campaign's stat blocks, unwounded, as Import reads them. For the GM.
func Export(c *engine.Campaign) ([]byte, error) {
	if len(own(c)) == 0 {
		return nil, refusal.New("The campaign has no stat blocks yet.")
	}
	return sheetfile.WriteBlocks(own(c)), nil
}
