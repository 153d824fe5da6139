package enemies

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/bestiary"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
)

// WeaponOrder gives an enemy a further attack. What is empty or nil stays, or is that of its usual attack.
type WeaponOrder struct {
	Enemy, Name, Attack, Damage, Tags string
	Speed                             *int
}

// PutWeapon adds a named attack to an enemy or a group, or changes the one of that name. For the GM.
func PutWeapon(c *engine.Campaign, o WeaponOrder) (told result.Told[[]result.Sheet], err error) {
	group, err := findEnemies(c, o.Enemy)
	if err != nil {
		return told, err
	}
	name, err := names.Clean("weapon", o.Name)
	if err != nil {
		return told, err
	}
	for _, a := range group {
		if a.Block == nil {
			return told, refusal.New("%s has a full sheet. Arm it with /gear weapon as:%[1]s.", a.Name)
		}
		if err := putWeapon(c, a.Block, name, o); err != nil {
			return told, err
		}
	}
	return tellEnemies(c, group), nil
}

func putWeapon(c *engine.Campaign, b *combat.StatBlock, name string, o WeaponOrder) error {
	i, held := names.Find(name, b.WeaponNames())
	if !held && len(b.Weapons) >= combat.MaxBlockWeapons {
		return refusal.New("A stat block has at most %d named attacks.", combat.MaxBlockWeapons)
	}
	if !held {
		i, b.Weapons = len(
			b.Weapons,
		), append(
			b.Weapons,
			combat.BlockWeapon{Name: name, Attack: b.Attack, Damage: b.Damage, Speed: b.Speed},
		)
	}
	w := &b.Weapons[i]
	w.Speed = *cmp.Or(o.Speed, &w.Speed)
	return cmp.Or(
		input.Given(
			&w.Attack,
			o.Attack,
			func(text string) (combat.Rating, error) { return input.ReadRating(c, "attack:", text) },
		),
		input.Given(&w.Damage, o.Damage, character.ParseDamage),
		input.Given(&w.Tags, o.Tags, character.ParseTags),
	)
}

// BlockPreview is what an import of stat blocks read. It is for the GM alone.
type BlockPreview struct {
	ID     engine.RequestID `json:"-"`
	Sheets []result.Sheet   `json:"read"`
	Unused []sheetfile.Line `json:"unused"`
	Notes  []string         `json:"notes"`
}

// Import reads stat blocks and holds them for SaveImport. The name is for one that gives none. For the GM.
func Import(c *engine.Campaign, data []byte, name string) (p BlockPreview, err error) {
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
			p.Notes, e.Name = append(
				p.Notes,
				fmt.Sprintf("There is already a %s, so this one is %s.", e.Name, free),
			), free
		}
		if err := records.Bounded(&e.Block); err != nil || e.Count > combat.MaxSeats {
			return p, refusal.New(
				"%s has a number out of range: they run from 0 to %d, with at most %d in a group.",
				e.Name,
				combat.MaxNumber,
				combat.MaxSeats,
			)
		}
		sheet := au.Enemy(
			&combat.Actor{
				Name:       strings.TrimSpace(e.Name + " " + times(e.Count)),
				Block:      &e.Block,
				Visibility: e.Visibility,
			},
		)
		taken, p.Sheets = append(taken, e.Name), append(p.Sheets, sheet)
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
		group, err := c.EnrolMany(&combat.Actor{Name: e.Name, Block: &e.Block, Visibility: e.Visibility}, e.Count)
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

// List gives a line for each of the campaign's stat blocks, and for each ready-made one. For the GM.
func List(c *engine.Campaign) (campaigns, readyMade []result.Item) {
	campaigns = lists.Map(own(c), func(e sheetfile.Enemy) result.Item {
		b := e.Block
		return result.Item{
			Name: e.Name,
			Line: result.Joined(
				times(e.Count),
				fmt.Sprintf("DV %d, health %d, attack %d, %s", b.DV, b.Health, b.Attack.Dice, b.Damage),
			),
		}
	})
	return campaigns, lists.Map(
		bestiary.All,
		func(e bestiary.Entry) result.Item { return result.Item{Name: e.Name, Line: e.Suits()} },
	)
}

func times(count int) string {
	if count < 2 {
		return ""
	}
	return fmt.Sprintf("× %d", count)
}
