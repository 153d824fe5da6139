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
}

// Import reads stat blocks and holds them for SaveImport. The name is for one that gives none. For the GM.
func Import(c *engine.Campaign, data []byte, name string) (p Preview, err error) {
	read, err := sheetfile.ReadBlocks(data)
	if err != nil {
		return p, err
	}
	p.Unused, p.Notes = read.Unused, read.Notes
	au, taken := &result.Audience{Campaign: c, GM: true}, engine.UnitNames(engine.Outlines(c.World.Actors.All()))
	for i := range read.Enemies {
		e := &read.Enemies[i]
		if len(read.Enemies) == 1 {
			e.Name = cmp.Or(name, e.Name)
		}
		if e.Name, err = names.Clean("enemy", cmp.Or(e.Name, name, "Stranger")); err != nil {
			return p, err
		}
		if free := freeName(e.Name, taken); free != e.Name {
			p.Notes = append(p.Notes, fmt.Sprintf("There is already a %s, so this one is %s.", e.Name, free))
			e.Name = free
		}
		if err := records.Bounded(&e.Block); err != nil || e.Count > combat.MaxSeats {
			return p, refusal.New(
				"%s has a number out of range: they run from 0 to %d, with at most %d in a group.",
				e.Name,
				combat.MaxNumber,
				combat.MaxSeats,
			)
		}
		label := strings.TrimSpace(e.Name + " " + times(e.Count))
		p.Sheets = append(p.Sheets, au.Enemy(&combat.Actor{Name: label, Block: &e.Block, Visibility: e.Visibility}))
		taken = append(taken, e.Name)
	}
	p.ID = c.KeepQuestion(&engine.Question{Enemies: read.Enemies})
	return p, nil
}

func freeName(name string, taken []string) string {
	free := name
	for letter := 'B'; ; letter++ {
		if _, clash := names.Find(free, taken); !clash {
			return free
		}
		free = fmt.Sprintf("%.47s %c", name, letter)
	}
}

// SaveImport adds the stat blocks that were previewed. For the GM.
func SaveImport(c *engine.Campaign, id engine.RequestID) (told result.Told[[]result.Sheet], err error) {
	q := c.TakeQuestion(id)
	if q == nil || q.Enemies == nil {
		return told, refusal.New("Those have been saved already, or a newer import has taken their place.")
	}
	var saved []*combat.Actor
	for _, e := range q.Enemies {
		if e.Name, err = c.ClaimName(e.Name, nil); err != nil {
			return told, err
		}
		first := &combat.Actor{Name: e.Name, Block: &e.Block, Visibility: e.Visibility, Prepared: true}
		group, err := c.EnrolMany(first, e.Count)
		if err != nil {
			return told, err
		}
		saved = append(saved, group...)
	}
	// A bestiary is the GM's preparation, so the table hears of none of it yet.
	return result.Tell(c, true, func(au *result.Audience) []result.Sheet { return lists.Map(saved, au.Enemy) }), nil
}

func own(c *engine.Campaign) (enemies []sheetfile.Enemy) {
	for _, a := range c.World.Actors.Where(func(a *combat.Actor) bool { return a.Block != nil }) {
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
