// Package enemies adds, edits, shows and removes stat blocks.
package enemies

import (
	"cmp"
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Block is a stat block as typed. An empty or nil field is left as it is, or at its default.
type Block struct {
	// Like names an enemy to start from: a ready-made one, or the campaign's.
	Like                                                  string
	DV, Parry, Health, Speed, Dexterity, EpicWits, MDV    *int
	Legend                                                *int
	Soak, Armor, Hardness, Attack, Damage, Join, Strength string
	Ranged, Object, Invulnerable                          *bool
}

// Order adds or edits an enemy, or a group of them.
type Order struct {
	Name string
	Block
	// Count makes a group, or when editing grows one to that size.
	Count      int
	Visibility combat.Visibility
	// Owner is a player who runs it. Naming a GM hands it back.
	Owner combat.UserID
}

// Add adds a stat block, or a numbered group of them. For the GM.
func Add(c *engine.Campaign, o Order) (told result.Told[[]result.Sheet], err error) {
	name, err := c.ClaimName(o.Name, nil)
	if err != nil {
		return told, err
	}
	first := &combat.Actor{Name: name, Visibility: combat.Open, Block: combat.NewStatBlock()}
	first.Prepared = c.Caller.Private
	if err := fill(c, first, o); err != nil {
		return told, err
	}
	group, err := c.EnrolMany(first, o.Count)
	return tellEnemies(c, group), err
}

func findEnemies(c *engine.Campaign, typed string) ([]*combat.Actor, error) {
	foes := slices.DeleteFunc(c.Known(), func(a combat.Outline) bool { return !a.Enemy() })
	return c.PickAll("enemy", typed, foes)
}

// Edit changes an enemy, or every member of a group. For the GM.
func Edit(c *engine.Campaign, o Order) (told result.Told[[]result.Sheet], err error) {
	if o == (Order{Name: o.Name}) {
		return told, refusal.New("Say what to change, such as dv:5 or visibility:open.")
	}
	group, err := findEnemies(c, o.Name)
	if err != nil {
		return told, err
	}
	for _, a := range group {
		if err := fill(c, a, o); err != nil {
			return told, err
		}
		c.World.Refit(a)
	}
	members := c.World.Actors.Where(func(a *combat.Actor) bool { return a.Group != "" && a.Group == group[0].Group })
	switch more := o.Count - len(members); {
	case o.Count == 0 || o.Count == len(group):
	case len(members) == 0 || more < 0:
		return told, refusal.New("count: only grows a group. " +
			"Make a new group with /enemy add, or thin one with /enemy remove.")
	default:
		added, err := c.Muster(group[0], more)
		group = append(group, added...)
		if err != nil {
			return told, err
		}
	}
	return tellEnemies(c, group), nil
}

// fill applies an order to one actor.
func fill(c *engine.Campaign, a *combat.Actor, o Order) error {
	if o.Block != (Block{}) {
		if a.Block == nil {
			return refusal.New("%s has a full sheet. Change its ratings with /character set as:%[1]s.", a.Name)
		}
		if err := fillBlock(c, a.Block, o.Block); err != nil {
			return err
		}
	}
	a.Owner = cmp.Or(o.Owner, a.Owner)
	if slices.Contains(c.GMs(), o.Owner) {
		a.Owner = ""
	}
	c.World.Show(a, cmp.Or(o.Visibility, a.Visibility))
	if a.Owner != "" && engine.Masked(a) {
		return refusal.New("A player who runs %s must see its numbers. With owner:, use visibility:open.", a.Name)
	}
	return nil
}

func fillBlock(c *engine.Campaign, b *combat.StatBlock, typed Block) error {
	if typed.Like != "" {
		model, err := input.Like(c, typed.Like)
		if err != nil {
			return err
		}
		*b = *model
	}
	override(&b.DV, typed.DV)
	override(&b.Health, typed.Health)
	override(&b.Speed, typed.Speed)
	override(&b.Dexterity, typed.Dexterity)
	override(&b.EpicWits, typed.EpicWits)
	override(&b.Ranged, typed.Ranged)
	override(&b.Object, typed.Object)
	override(&b.Invulnerable, typed.Invulnerable)
	override(&b.Legend, typed.Legend)
	b.ParryDV, b.MDV = cmp.Or(typed.Parry, b.ParryDV), cmp.Or(typed.MDV, b.MDV)
	err := cmp.Or(
		b.SetSoak(typed.Soak, typed.Armor),
		input.Given(&b.Hard, typed.Hardness, input.ByType("hardness")),
		input.Given(&b.Attack, typed.Attack, rating(c, "attack:")),
		input.Given(&b.Join, typed.Join, rating(c, "join:")),
		input.Given(&b.Strength, typed.Strength, rating(c, "strength:")),
		input.Given(&b.Damage, typed.Damage, character.ParseDamage),
	)
	if err != nil {
		return err
	}

	if b.InBounds() != nil {
		return refusal.New("A stat block's numbers are from 0 to %d, and its health at least 1.", combat.MaxNumber)
	}
	return nil
}

// override sets a field, if a value was given for it.
func override[T any](field, given *T) {
	if given != nil {
		*field = *given
	}
}

// rating reads the pool that was typed into an option.
func rating(c *engine.Campaign, option string) func(string) (combat.Rating, error) {
	return func(text string) (combat.Rating, error) { return input.ReadRating(c, option, text) }
}

// tellEnemies is public unless one of them has numbers to keep secret.
func tellEnemies(c *engine.Campaign, group []*combat.Actor) result.Told[[]result.Sheet] {
	masked := slices.ContainsFunc(group, engine.Masked)
	offstage := slices.ContainsFunc(engine.Outlines(group), c.Offstage)
	show := func(au *result.Audience) []result.Sheet { return posted(au, group) }
	return result.Tell(c, offstage || c.IsGM() && masked, show)
}

// posted is what an audience may read of enemies. Players get a foe's DV, soak and health, and not how it fights.
func posted(au *result.Audience, group []*combat.Actor) []result.Sheet {
	return lists.Map(group, func(a *combat.Actor) result.Sheet {
		sheet := au.Enemy(a)
		if au.Hides(sheet.Stats != nil && a.Owner == "") {
			sheet.Stats = nil
		}
		return sheet
	})
}

// Show gives what players roll against: for one enemy, a group, or with no name all of them.
func Show(c *engine.Campaign, name string) (result.Told[[]result.Sheet], error) {
	if name != "" {
		group, err := findEnemies(c, name)
		if err != nil {
			return result.Told[[]result.Sheet]{}, err
		}
		for _, a := range group {
			if !engine.Masked(a) {
				c.Introduce(a)
			}
		}
		return tellEnemies(c, group), nil
	}
	all := c.KnownWhere(func(a *combat.Actor) bool { return engine.IsEnemy(a) && !c.Fallen(a) })
	return result.Tell(c, false, func(au *result.Audience) []result.Sheet {
		hidden := func(a *combat.Actor) bool { return au.Hides(engine.Unseen(a) || c.Offstage(a.Outline())) }
		return posted(au, slices.DeleteFunc(slices.Clone(all), hidden))
	}), nil
}

// Remove takes an enemy or a group out of the campaign. For the GM.
func Remove(c *engine.Campaign, name string) (result.Told[[]string], error) {
	group, err := findEnemies(c, name)
	if err != nil {
		return result.Told[[]string]{}, err
	}
	private := c.AllOffstage(group)
	for _, a := range group {
		c.World.RemoveActor(a)
	}
	return result.Tell(c, private, func(au *result.Audience) []string { return au.Names(group) }), nil
}
