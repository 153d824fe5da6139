package result

import (
	"fmt"
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// AbsentWait cancels a standing order.
const AbsentWait = "wait"

// Orders are a character's standing orders.
type Orders struct {
	Who string `json:"who"`
	// Absent is one of Absences.
	Absent string `json:"absent"`
	// DefendAbove is nil if no Legend is to be spent.
	DefendAbove *int `json:"defend_above,omitempty"`
	Away        bool `json:"away"`
	// Until is when Away ends, if it ends by itself.
	Until time.Time `json:"until,omitzero"`
}

// OrdersOf gives an actor's standing orders.
func OrdersOf(a *combat.Actor) Orders {
	o := Orders{a.Name, string(a.Orders.Absent), a.Orders.DefendAbove, a.Orders.Away, a.Orders.Until}
	if o.Absent == "" {
		o.Absent = AbsentWait
	}
	return o
}

// Sheet is a character or an enemy as its audience may see it. The parts that they may not are nil.
type Sheet struct {
	ID         combat.ActorID   `json:"-"`
	Name       string           `json:"name"`
	Group      string           `json:"group,omitempty"`
	Player     combat.UserID    `json:"-"`
	Portrait   string           `json:"portrait,omitempty"`
	Visibility string           `json:"visibility"`
	Wounds     character.ByType `json:"damage"`
	State      character.State  `json:"state"`
	Conditions []string         `json:"conditions"`
	Effects    []Effect         `json:"effects,omitempty"`
	*Guard
	*Track
	*Scion
	Stats *Stats `json:"stats,omitempty"`
}

// Guard is what attacks roll against, with wounds, powers and effects counted.
type Guard struct {
	Dodge    int              `json:"dodge"`
	Parry    int              `json:"parry"`
	Soak     character.ByType `json:"soak"`
	Hardness character.ByType `json:"hardness"`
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
	// Legend is 0 if it was given none.
	Legend       int              `json:"legend"`
	LegendPoints int              `json:"legend_points"`
	Powers       []Item           `json:"powers,omitempty"`
	Attack       combat.Rating    `json:"attack"`
	Strength     combat.Rating    `json:"strength"`
	Join         combat.Rating    `json:"join"`
	Damage       string           `json:"damage"`
	Speed        int              `json:"speed"`
	Armor        character.ByType `json:"armor"`
	Weapons      []Item           `json:"weapons,omitempty"`
	Ranged       bool             `json:"ranged,omitempty"`
	Object       bool             `json:"object,omitempty"`
	Invulnerable bool             `json:"invulnerable,omitempty"`
}

// Scion is the rest of a full sheet.
type Scion struct {
	Calling  string `json:"calling"`
	Parent   string `json:"parent"`
	Pantheon string `json:"pantheon"`
	Tier     string `json:"tier"`
	// Applicant means a draft that is not in the band until it is approved.
	Applicant bool `json:"-"`
	// ParentUnknown means that the catalogue lacks the parent, and that nobody has typed what is Associated.
	ParentUnknown bool `json:"-"`
	// Role is what Quick build spends toward.
	Role character.Role `json:"role"`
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

	// Attacks gives each weapon's whole pools, as they stand.
	Attacks []Item `json:"attacks"`

	Stance    string                  `json:"defence,omitempty"`
	StuntDice character.Sum           `json:"stunt_dice,omitempty"`
	Orders    Orders                  `json:"orders"`
	Ledger    []character.LedgerEntry `json:"ledger,omitempty"`
}

// Derived is one derived value.
type Derived struct {
	Name string        `json:"name"`
	From character.Sum `json:"from"`
	// Halved, if set, is what the first reason is half of.
	Halved character.Sum `json:"halved,omitempty"`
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

// Enemy is what may be known of someone whom players roll against.
func (au *Audience) Enemy(a *combat.Actor) Sheet {
	health := a.Health()
	sheet := Sheet{
		ID: a.ID, Name: a.Name, Group: a.Group, Player: a.Owner, Portrait: a.Portrait, Visibility: string(a.Visibility),
		Wounds: a.Wounds, State: health.State, Conditions: lists.Strings(a.AllConditions()), Effects: au.active(a),
	}
	if au.Hides(engine.Masked(a)) {
		return sheet
	}
	dodge, parry := au.dvs(a)
	sheet.Guard = &Guard{dodge.Total(), parry.Total(), soakOf(a), a.Hardness()}
	if engine.RatingsHidden(a) && !au.GM {
		return sheet
	}
	join := a.JoinPool()
	sheet.Track = &Track{
		Boxes: health.Boxes, Penalty: health.Penalty, Penalties: a.Track(), MDV: a.MDV(nil).Total(),
		JoinBattle: join.Dice.Total(),
	}
	if b := a.RatedBlock(); b != nil {
		sheet.Stats = &Stats{
			Legend: b.Legend, LegendPoints: a.LegendPoints(),
			Powers:       lists.Map(b.Powers, func(p character.Power) Item { return Item{p.Name, PowerLine(a, p)} }),
			Attack:       b.Attack,
			Strength:     b.Strength,
			Join:         b.Join,
			Damage:       b.Damage.String(),
			Speed:        b.Speed,
			Armor:        b.Armor,
			Ranged:       b.Ranged,
			Object:       b.Object,
			Invulnerable: b.Invulnerable && !au.Hides(true),
			Weapons: lists.Map(
				b.Weapons,
				func(w combat.BlockWeapon) Item { return Item{w.Name, BlockWeaponLine(w)} },
			),
		}
	}
	return sheet
}

// WholeSheet is the whole of a sheet, for an audience that is allowed it.
func WholeSheet(c *engine.Campaign, a *combat.Actor) Sheet {
	return (&Audience{Campaign: c, GM: true}).wholeSheet(a)
}

// SheetForCaller is WholeSheet for a private reply, with any private effects that the caller may read.
func SheetForCaller(c *engine.Campaign, a *combat.Actor) Sheet {
	return (&Audience{Campaign: c, GM: true, Alone: true}).wholeSheet(a)
}

func (au *Audience) wholeSheet(a *combat.Actor) Sheet {
	c, s := au.Campaign, a.Sheet
	sheet := au.Enemy(a)
	move, dash := a.Rated().Move(sheet.Penalty), c.World.Dash(a)
	sheet.Scion = &Scion{
		Calling:  s.Calling,
		Parent:   s.Parent,
		Pantheon: s.Pantheon,
		Tier:     string(s.Tier()),
		Role:     s.PlayedRole(),
		Purse:    *au.Purse(a),
		Budget:   BudgetOf(c, a),
		Move:     move.Total(),
		Dash:     dash.Total(),
		Stance:   string(a.Stance),
		Orders:   OrdersOf(a),
		Ledger:   s.Ledger(),
		Working:  au.derived(a, move, dash),
		Associated: slices.Concat(
			lists.Map(s.Associated.Epics, character.Attribute.Epic),
			lists.Strings(s.Associated.Purviews),
			lists.Distinct(lists.Strings(s.Associated.Abilities)),
		),
	}
	if !s.Approved() {
		_, applicants := c.BandAndApplicants()
		sheet.Applicant = slices.Contains(applicants, a)
	}
	sheet.ParentUnknown = s.ParentUnknown()
	sheet.list(a)
	sheet.Birthrights = birthrights(c, a)
	for _, stunt := range a.Stunts {
		sheet.StuntDice = sheet.StuntDice.Plus(string(stunt.For), stunt.Dice)
	}
	return sheet
}

func (au *Audience) derived(a *combat.Actor, move, dash character.Sum) []Derived {
	s := a.Sheet
	dodge, parry := au.dvs(a)
	weapon, _ := s.Parrying(true, a.Dropped)
	list := []Derived{
		{
			"Dodge DV",
			dodge,
			s.DodgeTraits(),
		},
		{"Parry DV", parry, s.ParryTraits(weapon)},
		{"MDV", a.MDV(nil), s.MDVTraits()},
		{
			Name: "Bashing soak",
			From: a.Soak(character.Bashing, false),
		},
		{Name: "Lethal soak", From: a.Soak(character.Lethal, false)},
		{Name: "Aggravated soak", From: a.Soak(character.Aggravated, false)},
		{Name: "Join Battle", From: a.JoinPool().Dice},
		{Name: "Move", From: move},
		{Name: "Dash", From: dash},
	}
	if a.Down() || a.Is(combat.Held) { // no trait counts
		list[0].Halved, list[1].Halved = nil, nil
	}
	return list
}

func (sc *Scion) list(a *combat.Actor) {
	s := a.Sheet
	sc.Attributes = lists.Map(character.Attributes, func(t character.Attribute) Rating {
		return Rating{Name: string(t), Dots: s.Attribute(t), Epic: s.Epics[t]}
	})
	sc.Abilities = slices.DeleteFunc(lists.Map(character.Abilities, func(t character.Ability) Rating {
		return Rating{Name: string(t), Dots: s.Abilities[t], Specialties: s.Specialties[t]}
	}), func(r Rating) bool { return r.Dots == 0 && len(r.Specialties) == 0 })
	sc.Purviews = lists.Map(
		s.PurviewNames(),
		func(t character.Purview) Rating { return Rating{Name: string(t), Dots: s.Purviews[t]} },
	)
	sc.Virtues = lists.Map(s.VirtueNames(), func(t character.Virtue) Rating {
		return Rating{Name: string(t), Dots: s.Virtues[t], Channelled: s.Points.Channels[t]}
	})
	sc.Weapons = lists.Map(s.Arms(), func(w character.Weapon) Item { return Item{w.Name, WeaponLine(w)} })
	sc.Attacks = lists.Map(a.Rated().Arms(), func(w character.Weapon) Item {
		arm, _ := a.Profile().Arm(w.Name)
		pool := func(p combat.Pool, kind character.DamageType) string {
			return fmt.Sprintf("%d%s", p.Dice.Total(), string(kind)) + IfSome(p.Auto.Total(), "+%ds")
		}
		return Item{w.Name, Joined(pool(arm.Attack, ""), pool(arm.Damage, arm.Type), fmt.Sprint("Speed ", arm.Speed))}
	})
	sc.Armor = lists.Map(s.Armor, func(w character.Armor) Item { return Item{w.Name, ArmorLine(w)} })
	sc.Powers = lists.Map(s.Powers, func(p character.Power) Item { return Item{p.Name, PowerLine(a, p)} })
}
