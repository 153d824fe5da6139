package engine

import (
	"cmp"
	"fmt"
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Block is a stat block as typed. An empty or nil field is left as it is, or at its default.
type Block struct {
	// Like names a ready-made enemy to start from.
	Like                                                  string
	DV, Parry, Health, Speed, Dexterity, EpicWits, MDV    *int
	Soak, Armor, Hardness, Attack, Damage, Join, Strength string
	Ranged, Object, Invulnerable                          *bool
}

// EnemyOrder adds or edits an enemy, or a group of them.
type EnemyOrder struct {
	Name string
	Block
	// Count makes a group, or when editing grows one to that size.
	Count      int
	Visibility string
	// Owner is a player who runs it. Naming a GM hands it back.
	Owner UserID
}

// Visibilities lists how much players can be allowed to know of an enemy.
func Visibilities() []string {
	return texts([]combat.Visibility{combat.Open, combat.Masked, combat.Unseen})
}

// AddEnemy adds a stat block, or a numbered group of them. For the GM.
func (c *Campaign) AddEnemy(o EnemyOrder) (told Told[[]Sheet], err error) {
	name, err := c.claimName(o.Name, nil)
	if err != nil {
		return told, err
	}
	first := &combat.Actor{Name: name, Visibility: combat.Open, Block: combat.NewStatBlock()}
	if err := c.fill(first, o); err != nil {
		return told, err
	}
	if o.Count <= 1 {
		err = c.enrol(first)
		return c.tellEnemies([]*combat.Actor{first}), err
	}
	first.Group = name
	group, err := c.muster(first, o.Count)
	return c.tellEnemies(group), err
}

// muster adds n unhurt copies of a group's member, under the next free numbers.
func (c *Campaign) muster(model *combat.Actor, n int) (added []*combat.Actor, err error) {
	if n > combat.MaxSeats {
		return nil, refusal.New("A group has at most %d members.", combat.MaxSeats)
	}
	for number := 1; len(added) < n; number++ {
		name := fmt.Sprintf("%s %d", model.Group, number)
		if _, taken := names.Find(name, each(c.field.Actors.All(), actorName)); taken {
			continue
		}
		a := &combat.Actor{Group: model.Group, Owner: model.Owner, Visibility: model.Visibility, Block: new(*model.Block)}
		if a.Name, err = c.claimName(name, nil); err != nil {
			return nil, err
		}
		if err := c.enrol(a); err != nil {
			return nil, err
		}
		added = append(added, a)
	}
	return added, nil
}

func isEnemy(a *combat.Actor) bool { return a.Block != nil || a.Sheet != nil && a.Owner == "" }

func (c *Campaign) enemies(typed string) ([]*combat.Actor, error) {
	return c.pickAll("enemy", typed, slices.DeleteFunc(c.findable(typed), func(a *combat.Actor) bool { return !isEnemy(a) }))
}

// EditEnemy changes an enemy, or every member of a group. For the GM.
func (c *Campaign) EditEnemy(o EnemyOrder) (told Told[[]Sheet], err error) {
	if o == (EnemyOrder{Name: o.Name}) {
		return told, refusal.New("Say what to change, such as dv:5 or visibility:open.")
	}
	group, err := c.enemies(o.Name)
	if err != nil {
		return told, err
	}
	for _, a := range group {
		if err := c.fill(a, o); err != nil {
			return told, err
		}
		c.field.Refit(a)
	}
	members := c.field.Actors.Where(func(a *combat.Actor) bool { return a.Group != "" && a.Group == group[0].Group })
	switch more := o.Count - len(members); {
	case o.Count == 0 || o.Count == len(group):
	case len(members) == 0 || more < 0:
		return told, refusal.New("count: only grows a group. Make a new group with /enemy add, or thin one with /enemy remove.")
	default:
		added, err := c.muster(group[0], more)
		if group = append(group, added...); err != nil {
			return told, err
		}
	}
	return c.tellEnemies(group), nil
}

// fill applies an order to one actor.
func (c *Campaign) fill(a *combat.Actor, o EnemyOrder) error {
	if o.Block != (Block{}) {
		if a.Block == nil {
			return refusal.New("%s has a full sheet. Change its ratings with /character set as:%[1]s.", a.Name)
		}
		if err := c.fillBlock(a.Block, o.Block); err != nil {
			return err
		}
	}
	if o.Visibility != "" && !slices.Contains(Visibilities(), o.Visibility) {
		return names.Unknown("visibility", o.Visibility, Visibilities())
	}
	if a.Owner = cmp.Or(o.Owner, a.Owner); slices.Contains(c.GMs(), o.Owner) {
		a.Owner = ""
	}
	c.field.Show(a, cmp.Or(combat.Visibility(o.Visibility), a.Visibility))
	if a.Owner != "" && masked(a) {
		return refusal.New("A player who runs %s must see its numbers. With owner:, use visibility:open.", a.Name)
	}
	return nil
}

func (c *Campaign) fillBlock(b *combat.StatBlock, typed Block) error {
	if typed.Like != "" {
		i, err := names.Pick("ready-made enemy", typed.Like, bestiaryNames())
		if err != nil {
			return err
		}
		*b = bestiary[i].block
	}
	for field, value := range map[*int]*int{
		&b.DV: typed.DV, &b.Health: typed.Health, &b.Speed: typed.Speed, &b.Dexterity: typed.Dexterity, &b.EpicWits: typed.EpicWits, &b.MDV: typed.MDV,
	} {
		*field = *cmp.Or(value, field)
	}
	for field, value := range map[*bool]*bool{&b.Ranged: typed.Ranged, &b.Object: typed.Object, &b.Invulnerable: typed.Invulnerable} {
		*field = *cmp.Or(value, field)
	}
	b.ParryDV = cmp.Or(typed.Parry, b.ParryDV)
	rating := func(what string) func(string) (combat.Rating, error) {
		return func(text string) (combat.Rating, error) { return c.rating(what, text) }
	}
	if err := cmp.Or(
		b.SetSoak(typed.Soak, typed.Armor), given(&b.Hard, typed.Hardness, byType("hardness")),
		given(&b.Attack, typed.Attack, rating("attack:")), given(&b.Join, typed.Join, rating("join:")), given(&b.Strength, typed.Strength, rating("strength:")),
		given(&b.Damage, typed.Damage, character.ParseDamage),
	); err != nil {
		return err
	}

	if b.Check() != nil {
		return refusal.New("A stat block's numbers are from 0 to %d, and its health at least 1.", combat.MaxNumber)
	}
	return nil
}

// tellEnemies is public unless one of them has numbers to keep secret.
func (c *Campaign) tellEnemies(group []*combat.Actor) Told[[]Sheet] {
	secret := slices.ContainsFunc(group, masked) || slices.ContainsFunc(group, c.offstage)
	return tell(c, c.IsGM() && secret, func(l *lens) []Sheet { return each(group, l.enemy) })
}

// ShowEnemies gives what players roll against: for one enemy, a group, or with no name all of them.
func (c *Campaign) ShowEnemies(name string) (Told[[]Sheet], error) {
	if name != "" {
		group, err := c.enemies(name)
		if err != nil {
			return Told[[]Sheet]{}, err
		}
		for _, a := range group {
			if !masked(a) {
				c.introduce(a)
			}
		}
		return c.tellEnemies(group), nil
	}
	all := c.field.Actors.Where(isEnemy)
	return tell(c, false, func(l *lens) []Sheet {
		return each(slices.DeleteFunc(slices.Clone(all), func(a *combat.Actor) bool { return l.hides(unseen(a) || c.offstage(a)) }), l.enemy)
	}), nil
}

// RemoveEnemy takes an enemy or a group out of the campaign. For the GM.
func (c *Campaign) RemoveEnemy(name string) (Told[[]string], error) {
	group, err := c.enemies(name)
	if err != nil {
		return Told[[]string]{}, err
	}
	private := allUnseen(group) || c.offstage(group[0])
	for _, a := range group {
		c.remove(a)
	}
	return tell(c, private, func(l *lens) []string { return l.names(group) }), nil
}
