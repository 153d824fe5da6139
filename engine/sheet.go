package engine

import (
	"slices"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
)

// Sheet is a character or an enemy as its audience may see it. The parts that they may not are nil.
type Sheet struct {
	ID         ActorID         `json:"-"`
	Name       string          `json:"name"`
	Group      string          `json:"group,omitempty"`
	Player     UserID          `json:"-"`
	Portrait   string          `json:"portrait,omitempty"`
	Visibility string          `json:"visibility"`
	Wounds     ByType          `json:"damage"`
	State      character.State `json:"state"`
	Conditions []string        `json:"conditions"`
	Effects    []Effect        `json:"effects,omitempty"`
	*Guard
	*Track
	*Scion
	Stats *Stats `json:"stats,omitempty"`
}

// Guard is what attacks roll against, with wounds, powers and effects counted.
type Guard struct {
	Dodge    int    `json:"dodge"`
	Parry    int    `json:"parry"`
	Soak     ByType `json:"soak"`
	Hardness ByType `json:"hardness"`
}

// Track is a health track, and the derived values that are no part of a Guard.
type Track struct {
	Boxes   int `json:"boxes"`
	Penalty int `json:"wound_penalty"`
	// Penalties has one for each box.
	Penalties  []int `json:"-"`
	MDV        int   `json:"mdv"`
	JoinBattle int   `json:"join_battle"`
}

// Stats is the rest of a stat block.
type Stats struct {
	Attack       combat.Rating `json:"attack"`
	Strength     combat.Rating `json:"strength"`
	Join         combat.Rating `json:"join"`
	Damage       string        `json:"damage"`
	Speed        int           `json:"speed"`
	Armor        ByType        `json:"armor"`
	Ranged       bool          `json:"ranged,omitempty"`
	Object       bool          `json:"object,omitempty"`
	Invulnerable bool          `json:"invulnerable,omitempty"`
}

// Scion is the rest of a full sheet.
type Scion struct {
	Calling  string `json:"calling"`
	Parent   string `json:"parent"`
	Pantheon string `json:"pantheon"`
	Tier     string `json:"tier"`
	Purse
	Budget
	Move int `json:"move"`
	Dash int `json:"dash"`
	// Working gives the reasons for each derived value.
	Working []Derived `json:"working"`

	Attributes []Rating `json:"attributes"`
	Abilities  []Rating `json:"abilities"`
	Purviews   []Rating `json:"purviews"`
	Virtues    []Rating `json:"virtues"`
	Associated []string `json:"associated"`

	Weapons     []Item `json:"weapons"`
	Armor       []Item `json:"armor"`
	Birthrights []Item `json:"birthrights"`
	Powers      []Item `json:"powers"`

	Stance    string        `json:"defence,omitempty"`
	StuntDice Sum           `json:"stunt_dice,omitempty"`
	Orders    Orders        `json:"orders"`
	Ledger    []LedgerEntry `json:"ledger,omitempty"`
}

// LedgerEntry is XP gained or, below 0, spent.
type LedgerEntry = character.LedgerEntry

// Derived is one derived value.
type Derived struct {
	Name string `json:"name"`
	From Sum    `json:"from"`
	// Halved, if set, is what the first reason is half of.
	Halved Sum `json:"halved,omitempty"`
}

// Rating is one trait.
type Rating struct {
	Name        string   `json:"name"`
	Dots        int      `json:"dots"`
	Epic        int      `json:"epic,omitempty"`
	Specialties []string `json:"specialties,omitempty"`
	// Channelled counts a Virtue's uses this game.
	Channelled int `json:"channelled,omitempty"`
}

// Item is a piece of gear or a power, with its numbers in one line of plain text.
type Item struct {
	Name string `json:"name"`
	Line string `json:"line"`
}

// enemy is what may be known of someone whom players roll against.
func (l *lens) enemy(a *combat.Actor) Sheet {
	health := a.Health()
	sheet := Sheet{
		ID: a.ID, Name: a.Name, Group: a.Group, Player: a.Owner, Portrait: lastingLink(a.Portrait), Visibility: string(a.Visibility),
		Wounds: a.Wounds, State: health.State, Conditions: texts(a.Conditions), Effects: l.active(a),
	}
	if l.hides(masked(a)) {
		return sheet
	}
	dodge, parry := l.dvs(a)
	sheet.Guard = &Guard{dodge.Total(), parry.Total(), soakOf(a), a.Profile().Hardness()}
	if veiled(a) && !l.gm {
		return sheet
	}
	join := a.Profile().JoinBattle().Join(combat.Edge(a, false))
	sheet.Track = &Track{health.Boxes, health.Penalty, a.Profile().Track(), a.MDV(nil).Total(), join.Dice.Total()}
	if b := a.Block; b != nil {
		sheet.Stats = &Stats{
			b.Attack, b.Strength, b.Join, b.Damage.String(), b.Speed, b.Armor, b.Ranged, b.Object,
			b.Invulnerable && !l.hides(true),
		}
	}
	return sheet
}

// sheet is the whole of a sheet, for an audience that is allowed it.
func (c *Campaign) sheet(a *combat.Actor) Sheet {
	l, s := &lens{Campaign: c, gm: true}, a.Sheet
	sheet := l.enemy(a)
	move, dash := s.Move(sheet.Penalty), s.Dash(sheet.Penalty, c.field.Rules.EpicDV)
	sheet.Scion = &Scion{
		Calling: s.Calling, Parent: s.Parent, Pantheon: s.Pantheon, Tier: string(s.Tier()), Purse: *l.purse(a), Budget: c.budget(s),
		Move: move.Total(), Dash: dash.Total(), Stance: string(a.Stance), Orders: ordersOf(a), Ledger: s.Ledger(),
		Working:    l.derived(a, move, dash),
		Associated: slices.Concat(each(s.Associated.Epics, character.Attribute.Epic), texts(s.Associated.Purviews), distinct(texts(s.Associated.Abilities))),
	}
	sheet.list(a)
	for _, stunt := range a.Stunts {
		sheet.StuntDice = sheet.StuntDice.Plus(string(stunt.For), stunt.Dice)
	}
	return sheet
}

func (l *lens) derived(a *combat.Actor, move, dash Sum) []Derived {
	s := a.Sheet
	dodge, parry := l.dvs(a)
	weapon, _ := s.Parrying(true, a.Dropped)
	list := []Derived{
		{"Dodge DV", dodge, s.DodgeTraits()}, {"Parry DV", parry, s.ParryTraits(weapon)}, {"MDV", a.MDV(nil), s.MDVTraits()},
		{Name: "Bashing soak", From: a.Soak(character.Bashing, false)}, {Name: "Lethal soak", From: a.Soak(character.Lethal, false)},
		{Name: "Aggravated soak", From: a.Soak(character.Aggravated, false)},
		{Name: "Join Battle", From: a.Profile().JoinBattle().Join(combat.Edge(a, false)).Dice}, {Name: "Move", From: move}, {Name: "Dash", From: dash},
	}
	if a.Down() || a.Is(combat.Held) { // no trait counts
		list[0].Halved, list[1].Halved = nil, nil
	}
	return list
}

func (sc *Scion) list(a *combat.Actor) {
	s := a.Sheet
	sc.Attributes = each(character.Attributes, func(t character.Attribute) Rating {
		return Rating{Name: string(t), Dots: s.Attribute(t), Epic: s.Epics[t]}
	})
	sc.Abilities = slices.DeleteFunc(each(character.Abilities, func(t character.Ability) Rating {
		return Rating{Name: string(t), Dots: s.Abilities[t], Specialties: s.Specialties[t]}
	}), func(r Rating) bool { return r.Dots == 0 && len(r.Specialties) == 0 })
	sc.Purviews = each(s.PurviewNames(), func(t character.Purview) Rating { return Rating{Name: string(t), Dots: s.Purviews[t]} })
	sc.Virtues = each(s.VirtueNames(), func(t character.Virtue) Rating {
		return Rating{Name: string(t), Dots: s.Virtues[t], Channelled: s.Points.Channels[t]}
	})
	sc.Weapons = each(s.Arms(), func(w character.Weapon) Item { return Item{w.Name, weaponLine(w)} })
	sc.Armor = each(s.Armor, func(w character.Armor) Item { return Item{w.Name, armorLine(w)} })
	sc.Birthrights = each(s.Birthrights, func(b character.Birthright) Item { return Item{b.Name, birthrightLine(b)} })
	sc.Powers = each(s.Powers, func(p character.Power) Item { return Item{p.Name, powerLine(a, p)} })
}
