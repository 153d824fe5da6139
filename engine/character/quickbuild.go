package character

import (
	"cmp"
	"slices"

	"scionbot/engine/power"
	"scionbot/engine/records"
)

// What every Scion is glad of, after whatever the parent favours.
var (
	usefulAttributes = []Attribute{Dexterity, Stamina, Strength, Wits, Perception, Charisma}
	usefulAbilities  = []Ability{
		Melee,
		Athletics,
		Awareness,
		Integrity,
		"Fortitude",
		Brawl,
		"Empathy",
		"Presence",
		"Occult",
	}
	usefulVirtues = []Virtue{"Courage", "Loyalty", "Duty", "Conviction"}
)

// firstSpecialties has two for each Ability, in the order of Abilities, since a merged one can be Associated twice.
var firstSpecialties = [][2]string{
	{
		"History",
		"Physics",
	},
	{"Dogs", "Birds"},
	{"Music", "Metalwork"},
	{"Running", "Climbing"},
	{"Ambushes", "Crowds"},
	{"Boxing", "Wrestling"},
	{
		"Rallying",
		"Tactics",
	},
	{"Cars", "Boats"},
	{"Lies", "Grief"},
	{"Pain", "Cold"},
	{"Fear", "Temptation"},
	{"Crime scenes", "Archives"},
	{
		"Locks",
		"Pockets",
	},
	{"Pistols", "Bows"},
	{"First aid", "Poisons"},
	{"Duels", "Giants"},
	{"Titanspawn", "Ghosts"},
	{"Bureaucracy", "Bargains"},
	{"Intimidation", "Charm"},
	{"Shadows", "Tailing"},
	{"Tracking", "Deserts"},
	{"Knives", "Spears"},
}

// QuickBuild spends all that is unspent, legally, leaning to what the parent favours.
// It changes nothing that was chosen.
// On an approved sheet it leaves Birthrights alone, since they need the GM's consent.
func (s *Sheet) QuickBuild(r Rules) {
	defer s.followWillpower(s.Willpower())
	attributes := leaning(KindAttribute, s.Associated.Epics, usefulAttributes, Attributes)
	abilities := leaning(KindAbility, s.Associated.Abilities, usefulAbilities, Abilities)
	s.spread(r, attributes, 5, func(a Audit) bool { return a.Unspent.Attributes > 0 })
	s.spread(r, abilities, 10, func(a Audit) bool { return a.Unspent.Abilities > 0 })
	s.spread(r, s.powerTraits(), 5, func(a Audit) bool { return a.Unspent.Power > 0 })
	if !s.Approved() {
		s.chooseVirtues()
		s.chooseBirthrights(r)
	} else {
		// Past creation, a Scion's might lies in a few Epic Attributes and Purviews.
		const few = 6
		kept := s.budget().XP / 3
		s.spread(r, s.powerTraits()[:few], few, func(a Audit) bool { return a.XP > kept })
	}
	half := s.budget().XP / 2
	s.spread(r, attributes, 5, func(a Audit) bool { return a.XP-attributeXP >= half })
	s.spread(r, abilities, 10, func(a Audit) bool { return a.XP >= abilityXP })
	s.chooseSpecialties(r)
	s.choosePowers(r)
	if len(s.Weapons) == 0 {
		sword, _ := StockWeapon("Sword")
		s.Weapons = []Weapon{sword}
	}
}

// leaning lists traits, the likeliest first: the most useful three, the parent's, and then the rest.
func leaning[T ~string](kind TraitKind, favoured, useful, all []T) (order []trait) {
	for _, name := range slices.Concat(useful[:3], favoured, useful, all) {
		if t := (trait{kind, string(name)}); !slices.Contains(order, t) {
			order = append(order, t)
		}
	}
	return order
}

func (s *Sheet) powerTraits() (order []trait) {
	epics := func(list ...Attribute) []trait {
		return each(list, func(a Attribute) trait { return trait{KindEpic, string(a)} })
	}
	purviews := each(s.Associated.Purviews, func(p Purview) trait { return trait{KindPurview, string(p)} })
	first := min(len(purviews), 2)
	for _, t := range slices.Concat(epics(Dexterity), epics(s.Associated.Epics...)[:min(len(s.Associated.Epics), 2)], purviews[:first],
		epics(Stamina, Strength), epics(s.Associated.Epics...), purviews[first:], epics(Attributes...), each(commonPurviews, func(p Purview) trait { return trait{KindPurview, string(p)} })) {
		if !slices.Contains(order, t) {
			order = append(order, t)
		}
	}
	return order
}

// spread raises traits a dot at a time while there is more to spend. The first few stay two dots ahead of the rest.
func (s *Sheet) spread(r Rules, order []trait, few int, more func(Audit) bool) {
	const lead = 2
	behind := func(t trait) int { return s.rating(t) + lead*(slices.Index(order, t)/few) }
	for open := slices.Clone(order); len(open) > 0 && more(s.budget()); {
		t := slices.MinFunc(open, func(a, b trait) int { return cmp.Compare(behind(a), behind(b)) })
		if !s.raise(t, r) {
			open = without(open, func(other trait) bool { return other == t })
		}
	}
}

func (s *Sheet) raise(t trait, r Rules) bool {
	if s.Approved() {
		return s.try(func(trial *Sheet) error { _, err := trial.buyDot(t, r); return err })
	}
	s.rate(t, s.rating(t)+1)
	if s.ratingFault(t, true) != nil {
		s.rate(t, s.rating(t)-1)
		return false
	}
	return true
}

// try keeps a change only if it is accepted.
func (s *Sheet) try(change func(*Sheet) error) bool {
	trial := records.Copy(s)
	if change(trial) != nil {
		return false
	}
	*s = *trial
	return true
}

func (s *Sheet) chooseVirtues() {
	for _, v := range slices.Concat(pantheonNamed(s.Pantheon).virtues, usefulVirtues) {
		if len(s.Virtues) < len(freeVirtues) && s.Virtues[v] == 0 {
			put(&s.Virtues, v, 1)
		}
	}
	for rank, v := range s.VirtueNames() {
		s.Virtues[v] = max(s.Virtues[v], freeVirtue(rank))
	}
}

func (s *Sheet) chooseBirthrights(r Rules) {
	for _, name := range []string{"Divine token", "Heirloom", "Keepsake"} {
		if dots := min(
			s.budget().Unspent.Birthrights,
			s.Tier().dotLimit(),
		); dots > 0 &&
			!slices.Contains(s.GearNames(), name) {
			s.try(func(trial *Sheet) error {
				return trial.PutBirthright(Birthright{Name: name, Kind: Relic, Dots: dots}, r)
			})
		}
	}
	s.OpenPurviews()
}

// OpenPurviews has a draft's first relic open each of its Purviews that no relic does.
func (s *Sheet) OpenPurviews() {
	first := slices.IndexFunc(s.Birthrights, func(b Birthright) bool { return b.Kind == Relic })
	for _, p := range s.PurviewNames() {
		if first >= 0 && !s.Approved() && s.Usable(Power{Purview: p}) != nil {
			s.Birthrights[first].Purviews = sortedSet(append(slices.Clone(s.Birthrights[first].Purviews), p))
		}
	}
}

func (s *Sheet) chooseSpecialties(r Rules) {
	for i, ability := range Abilities {
		t := trait{KindAbility, string(ability)}
		for _, name := range firstSpecialties[i] {
			switch {
			case s.picksLeft(t) == 0:
			case s.Approved():
				s.try(func(trial *Sheet) error { _, err := trial.Buy(t.name+" ("+name+")", false, r); return err })
			default:
				s.try(func(trial *Sheet) error { _, err := trial.Set(t.name + " (" + name + ")"); return err })
			}
		}
	}
}

func (s *Sheet) choosePowers(r Rules) {
	offers := s.Offers(r)
	// Those that the bot plays come first, and among boons the highest.
	rank := func(p Power) int {
		if p.Definition().Automated() {
			return -1 - p.Level
		}
		return 0
	}
	slices.SortStableFunc(offers, func(a, b Power) int { return cmp.Compare(rank(a), rank(b)) })
	for _, p := range offers {
		if _, held := indexOf(s.Powers, p.Name); !held && s.picksLeft(p.source()) > 0 {
			s.try(func(trial *Sheet) error { _, _, err := trial.AddPower(PowerSpec{Name: p.Name}, r); return err })
		}
	}
}

// Offers lists the knacks and boons that the sheet's ratings allow.
// Knacks of a higher tier are left out, though any may be typed.
func (s *Sheet) Offers(r Rules) (offers []Power) {
	sources := s.rated(KindEpic, KindPurview)
	best := slices.MaxFunc(Abilities, func(a, b Ability) int { return cmp.Compare(s.Abilities[a], s.Abilities[b]) })
	for _, name := range r.PowerNames() {
		p, _ := r.Power(name)
		if !slices.Contains(sources, p.source()) {
			continue
		}
		if p.Epic != "" && p.Definition().Tier > power.Tier(s.Tier().ascents()) {
			continue
		}
		if p.Definition().PerAbility > 0 {
			p = p.takenFor(best)
		}
		if s.powerFault(p) == nil {
			offers = append(offers, p)
		}
	}
	return offers
}

// HasPick reports whether a free knack or boon is still due from a power's source.
func (s *Sheet) HasPick(p Power) bool { return s.picksLeft(p.source()) > 0 }
