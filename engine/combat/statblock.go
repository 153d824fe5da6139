package combat

import (
	"slices"

	"scionbot/engine/character"
	"scionbot/engine/refusal"
)

// MaxHealth is the most boxes that a stat block may have.
const MaxHealth = 999

// The names of the attacks that come from no weapon on a sheet.
const (
	// BlockWeaponName is that of a stat block's usual attack.
	BlockWeaponName = "weapon"
	grappleName     = "grapple"
)

// Rating is a pool as a stat block gives it.
type Rating struct {
	Dice int `json:"dice,omitempty"`
	Auto int `json:"auto,omitempty"`
}

// StatBlock is an enemy without traits: the GM states its DV, soak and pools outright.
type StatBlock struct {
	DV int `json:"dv,omitempty"`
	// ParryDV is nil for an enemy that has only the one DV.
	ParryDV *int             `json:"parry,omitempty"`
	Soaks   character.ByType `json:"soak,omitzero"`
	// Armor is the share of Soaks that piercing halves.
	Armor  character.ByType `json:"armor,omitzero"`
	Hard   character.ByType `json:"hardness,omitzero"`
	Health int              `json:"health"`
	// Penalties, if it has one for each box, stands in place of the usual track.
	Penalties character.Track `json:"penalties,omitempty"`
	// Weapons are its attacks besides the usual one.
	Weapons      []BlockWeapon    `json:"weapons,omitempty"`
	Attack       Rating           `json:"attack,omitzero"`
	Damage       character.Damage `json:"damage"`
	Speed        int              `json:"speed"`
	Join         Rating           `json:"join,omitzero"`
	Strength     Rating           `json:"strength,omitzero"`
	Dexterity    int              `json:"dexterity,omitempty"`
	EpicWits     int              `json:"epic_wits,omitempty"`
	Ranged       bool             `json:"ranged,omitempty"`
	Object       bool             `json:"object,omitempty"`
	Invulnerable bool             `json:"invulnerable,omitempty"`

	// Legend is 0 if the GM gave none. The block then counts as the equal of whoever acts on it.
	Legend int `json:"legend,omitempty"`
	// MDV is nil if the GM gave none. It then follows Legend.
	MDV *int `json:"mdv,omitempty"`
	// Powers need no relic and no earlier knack, and cost only Legend.
	Powers []character.Power `json:"powers,omitempty"`
}

// NewStatBlock returns a stat block with every default.
func NewStatBlock() *StatBlock {
	return &StatBlock{Health: 7, Speed: defaultSpeed, Damage: character.Damage{Type: character.Bashing}}
}

// AddPower gives the block the table's or the catalogue's power of that name, in place of any that it had.
func (b *StatBlock) AddPower(spec character.PowerSpec, r character.Rules) (character.Power, error) {
	holder := character.Sheet{Powers: slices.Clone(b.Powers)}
	p, _, err := holder.AddPower(spec, r)
	if err == nil {
		b.Powers = holder.Powers
	}
	return p, err
}

// PowerNames lists the block's powers.
func (b *StatBlock) PowerNames() []string { return (&character.Sheet{Powers: b.Powers}).PowerNames() }

func (r Rating) pool(label string) Pool { return Numbers(label, r.Dice, r.Auto) }

// Track implements Profile.
func (b *StatBlock) Track() character.Track {
	if len(b.Penalties) == b.Health {
		return b.Penalties
	}
	return character.BlockTrack(b.Health)
}

// Dodge implements Profile.
func (b *StatBlock) Dodge(bool) Sum {
	if b.ParryDV == nil {
		return Sum{{Label: "DV", Value: b.DV}}
	}
	return Sum{{Label: "Dodge", Value: b.DV}}
}

// Parry implements Profile.
func (b *StatBlock) Parry(_, _ bool, dropped []string) (Sum, bool) {
	if b.ParryDV == nil || len(dropped) > 0 {
		return nil, false
	}
	return Sum{{Label: "Parry", Value: *b.ParryDV}}, true
}

// Soak implements Profile.
func (b *StatBlock) Soak(t character.DamageType) (natural Sum, armor int) {
	armor = min(b.Armor.Of(t), b.Soaks.Of(t))
	return Sum{}.Plus("soak", b.Soaks.Of(t)-armor), armor
}

// SetSoak takes the soak and the armour as typed, either of which may be empty. An aggravated
// value that is left out is, for the armour, its lethal one, and for the soak, the armour's.
func (b *StatBlock) SetSoak(soak, armor string) (err error) {
	followsArmor := b.Soaks.A == 0 || b.Soaks.A == b.Armor.A
	if soak != "" {
		if b.Soaks, err = character.ParseByType("soak", soak); err != nil {
			return err
		}
		followsArmor = !character.GivesAggravated(soak)
	}
	if armor != "" {
		if b.Armor, err = character.ParseByType("armor", armor); err != nil {
			return err
		}
		if !character.GivesAggravated(armor) {
			b.Armor.A = b.Armor.L
		}
		if b.Armor.B > b.Soaks.B || b.Armor.L > b.Soaks.L {
			return refusal.New(
				"armor: is the share of soak: that piercing halves, so it cannot be more than the soak of %s.",
				b.Soaks,
			)
		}
	}
	if followsArmor && soak+armor != "" {
		b.Soaks.A = b.Armor.A
	}
	return nil
}

// Hardness implements Profile.
func (b *StatBlock) Hardness() character.ByType { return b.Hard }

// JoinBattle implements Profile.
func (b *StatBlock) JoinBattle() Pool { return b.Join.pool("Join Battle") }

// Reflexes implements Profile.
func (b *StatBlock) Reflexes() (epicWits, dexterity int) { return b.EpicWits, b.Dexterity }

// Arm implements Profile.
func (b *StatBlock) Arm(weapon string) (Arm, error) {
	if weapon != "" && weapon != BlockWeaponName {
		return b.namedArm(weapon)
	}
	return Arm{
		Name: BlockWeaponName, Attack: b.Attack.pool("attack"), Damage: Numbers("damage", b.Damage.Dice, b.Damage.Auto),
		Type: b.Damage.Type, Speed: b.Speed, Close: !b.Ranged, Autofire: b.Ranged,
	}, nil
}

// Grips implements Profile.
func (b *StatBlock) Grips() []Arm {
	return []Arm{{
		Name: grappleName, Attack: b.Attack.pool("attack"), Damage: b.Strength.pool("Strength"),
		Type: character.Bashing, Speed: grappleSpeed, Strength: b.Strength.Dice, Close: true,
	}}
}

// Resist implements Profile.
func (b *StatBlock) Resist(Resistance) Pool { return b.Strength.pool("Strength") }
