package character

import (
	"cmp"
	"slices"

	"scionbot/engine/power"
	"scionbot/engine/records"
)

// QuickBuild spends all that is unspent, legally, toward the role and what the parent passes on.
// It changes nothing that was chosen. On an approved sheet it leaves Birthrights and gear alone.
func (s *Sheet) QuickBuild(r Rules) {
	defer s.followWillpower(s.Willpower())
	if !s.Approved() && len(s.Weapons) == 0 {
		s.Weapons = []Weapon{s.fittingWeapon()}
	}
	attributes, abilities, powers := s.attributeWishes(), s.abilityWishes(), s.powerWishes()
	for _, wishes := range [][]wish{attributes, abilities, powers} {
		s.spend(wishes, s.budget().XP, r)
	}
	if s.Approved() {
		// Past creation, a Scion's might lies in a few Epic Attributes and Purviews.
		const few = 7
		s.spend(powers[:few], s.budget().XP/3, r)
	} else {
		s.chooseVirtues()
		s.chooseRelics(r)
		s.spend(s.roleEpic(), 0, r)
	}
	s.spend(attributes, s.budget().XP/2, r)
	s.spend(abilities, 0, r)
	s.chooseSpecialties(r)
	s.choosePowers(r)
}

// Redirect makes a change to what Quick build goes by, which is the role and the descent.
// A draft that is just as Quick build made it is then built again, and rebuilt reports that.
func (s *Sheet) Redirect(r Rules, change func() error) (rebuilt bool, err error) {
	if s.Approved() || len(s.Powers) == 0 {
		return false, change()
	}
	asBuilt := s.blank()
	asBuilt.QuickBuild(r)
	differs := func(sec Section) bool { return s.Text(sec) != asBuilt.Text(sec) }
	built := []Section{
		SectionAttributes, SectionAbilities, SectionEpics, SectionVirtues, SectionBirthrights, SectionPowers,
	}
	if err := change(); err != nil || slices.ContainsFunc(built, differs) || len(s.RelicGear()) > 0 {
		return false, err
	}
	again := s.blank()
	if differs(SectionWeapons) {
		again.Weapons = s.Weapons
	}
	again.Armor = s.Armor
	again.QuickBuild(r)
	again.Succeed(s)
	*s = *again
	return true, nil
}

// blank is the same character with nothing spent.
func (s *Sheet) blank() *Sheet {
	b := &Sheet{
		Calling: s.Calling, Parent: s.Parent, Pantheon: s.Pantheon, Associated: s.Associated, Role: s.Role,
		Legend: s.Legend, Account: Account{XP: s.Account.XP, Ascents: s.Account.Ascents},
	}
	b.Account.WillpowerShift = s.Account.WillpowerShift
	b.Refresh(true)
	return b
}

// roleEpic is the first Epic Attribute that the role wants and the parent has not given, if there is one.
func (s *Sheet) roleEpic() []wish {
	for _, t := range epicTraits(s.PlayedRole().traits().attributes...) {
		if s.rating(t) == 0 {
			return []wish{{trait: t}}
		}
	}
	return nil
}

// spend raises whichever trait is furthest behind, a dot at a time, until no dot is legal that leaves so much XP.
func (s *Sheet) spend(wishes []wish, keepXP int, r Rules) {
	keepXP = min(keepXP, s.budget().XP)
	progress := func(w wish) int { return 2*s.rating(w.trait) - w.lead }
	for len(wishes) > 0 {
		next := slices.MinFunc(wishes, func(a, b wish) int { return cmp.Compare(progress(a), progress(b)) })
		if !s.raise(next.trait, keepXP, r) {
			wishes = without(wishes, func(w wish) bool { return w == next })
		}
	}
}

func (s *Sheet) raise(t trait, keepXP int, r Rules) bool {
	if s.Approved() {
		return s.try(func(trial *Sheet) bool {
			_, err := trial.buyDot(t, r)
			return err == nil && trial.Account.XP >= keepXP
		})
	}
	s.rate(t, s.rating(t)+1)
	if s.ratingFault(t, true) != nil || s.descentFault(t) != nil || s.budget().XP < keepXP {
		s.rate(t, s.rating(t)-1)
		return false
	}
	return true
}

// try makes a change on a copy, and keeps it only if it reports success.
func (s *Sheet) try(change func(*Sheet) bool) bool {
	trial := records.Copy(s)
	if !change(trial) {
		return false
	}
	*s = *trial
	return true
}

// usefulVirtues are for a character whose pantheon the catalogue lacks.
var usefulVirtues = []Virtue{"Courage", "Loyalty", "Duty", "Conviction"}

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

// chooseRelics spends the free Birthright dots on relics, and XP too while a Purview of the sheet's is still shut.
// Dots to spare open the parent's other Purviews, ready for later.
func (s *Sheet) chooseRelics(r Rules) {
	for _, name := range []string{"Gift of " + cmp.Or(s.Parent, "the gods"), "Heirloom", "Keepsake"} {
		s.OpenPurviews()
		budget := s.budget()
		shut := len(without(s.PurviewNames(), s.opens))
		affordable := budget.Unspent.Birthrights + max(budget.XP, 0)/birthrightXP
		dots := min(max(budget.Unspent.Birthrights, shut), affordable, s.Tier().dotLimit())
		if _, held := indexOf(s.Birthrights, name); dots > 0 && !held {
			s.try(func(trial *Sheet) bool {
				return trial.PutBirthright(Birthright{Name: name, Kind: Relic, Dots: dots}, r) == nil
			})
		}
	}
	s.OpenPurviews()
	for _, t := range s.inheritedPowers() {
		if t.kind == KindPurview {
			s.open(Purview(t.name))
		}
	}
}

// OpenPurviews has a draft's relics open each of its Purviews, as far as their dots go.
func (s *Sheet) OpenPurviews() {
	for _, p := range s.PurviewNames() {
		s.open(p)
	}
}

func (s *Sheet) open(p Purview) {
	hasRoom := func(b Birthright) bool { return b.Kind == Relic && !b.Transient && len(b.Purviews) < b.Dots }
	if i := slices.IndexFunc(s.Birthrights, hasRoom); i >= 0 && !s.Approved() && !s.opens(p) {
		s.Birthrights[i].Purviews = sortedSet(append(slices.Clone(s.Birthrights[i].Purviews), p))
	}
}

func (s *Sheet) opens(p Purview) bool {
	return slices.ContainsFunc(s.Birthrights, func(b Birthright) bool { return slices.Contains(b.Purviews, p) })
}

// usualSpecialties has two for each Ability, since a merged one can be Associated twice.
var usualSpecialties = map[Ability][]string{
	"Academics":     {"History", "Physics"},
	"Animal Ken":    {"Dogs", "Birds"},
	"Art":           {"Music", "Metalwork"},
	"Athletics":     {"Running", "Climbing"},
	"Awareness":     {"Ambushes", "Crowds"},
	"Brawl":         {"Boxing", "Wrestling"},
	"Command":       {"Rallying", "Tactics"},
	"Control":       {"Cars", "Boats"},
	"Empathy":       {"Lies", "Grief"},
	"Fortitude":     {"Pain", "Cold"},
	"Integrity":     {"Fear", "Temptation"},
	"Investigation": {"Crime scenes", "Archives"},
	"Larceny":       {"Locks", "Pockets"},
	"Marksmanship":  {"Pistols", "Bows"},
	"Medicine":      {"First aid", "Poisons"},
	"Melee":         {"Duels", "Giants"},
	"Occult":        {"Titanspawn", "Ghosts"},
	"Politics":      {"Bureaucracy", "Bargains"},
	"Presence":      {"Intimidation", "Charm"},
	"Stealth":       {"Shadows", "Tailing"},
	"Survival":      {"Tracking", "Deserts"},
	"Thrown":        {"Knives", "Spears"},
}

// chooseSpecialties takes those that are free. The first for a weapon's Ability is that weapon.
func (s *Sheet) chooseSpecialties(r Rules) {
	for _, ability := range Abilities {
		choices := usualSpecialties[ability]
		if len(s.Weapons) > 0 && s.Weapons[0].Ability == ability {
			choices = append([]string{s.Weapons[0].Name}, choices...)
		}
		for _, name := range choices {
			if s.picksLeft(trait{KindAbility, string(ability)}) > 0 {
				s.try(func(trial *Sheet) bool { return trial.takeSpecialty(ability, name, r) == nil })
			}
		}
	}
}

func (s *Sheet) takeSpecialty(ability Ability, name string, r Rules) (err error) {
	typed := string(ability) + " (" + name + ")"
	if s.Approved() {
		_, err = s.Buy(typed, false, r)
	} else {
		_, err = s.Set(typed)
	}
	return err
}

// choosePowers takes the knacks and boons that are free: the role's knacks first, then the staples, then those that the
// bot plays, the mightiest first. It takes no boon that the sheet could not use.
func (s *Sheet) choosePowers(r Rules) {
	suited := slices.Concat(s.PlayedRole().traits().knacks, stapleKnacks)
	might := func(p Power) int {
		const played = 100
		d := p.Definition()
		if d.Automated() {
			return played + int(d.Tier) + p.Level
		}
		return int(d.Tier) + p.Level
	}
	offers := without(s.withinReach(r), func(p Power) bool { return s.Usable(p) != nil })
	slices.SortStableFunc(offers, func(a, b Power) int {
		return cmp.Or(cmp.Compare(placeIn(suited, a.Name), placeIn(suited, b.Name)), cmp.Compare(might(b), might(a)))
	})
	// A knack that is taken can open the way to a better one, so each choice starts from the top.
	for {
		i := slices.IndexFunc(offers, func(p Power) bool { return s.HasPick(p) && s.mayTake(p) })
		if i < 0 {
			return
		}
		if _, held := indexOf(s.Powers, offers[i].Name); !held {
			s.try(func(trial *Sheet) bool {
				_, _, err := trial.AddPower(PowerSpec{Name: offers[i].Name}, r)
				return err == nil
			})
		}
		offers = slices.Delete(offers, i, i+1)
	}
}

// Offers lists the knacks and boons that the sheet may take. Knacks of a higher tier are left out, but may be typed.
func (s *Sheet) Offers(r Rules) []Power {
	return without(s.withinReach(r), func(p Power) bool {
		_, held := indexOf(s.Powers, p.Name)
		return !held && !s.mayTake(p)
	})
}

func (s *Sheet) mayTake(p Power) bool { return s.powerFault(p) == nil && s.foundationFault(p) == nil }

// withinReach lists the powers of the sheet's tier that come from its Epic Attributes and Purviews.
func (s *Sheet) withinReach(r Rules) (powers []Power) {
	sources := s.rated(KindEpic, KindPurview)
	best := slices.MaxFunc(Abilities, func(a, b Ability) int { return cmp.Compare(s.Abilities[a], s.Abilities[b]) })
	for _, name := range r.PowerNames() {
		p, _ := r.Power(name)
		if !slices.Contains(sources, p.source()) || p.Definition().Tier > power.Tier(s.Tier().ascents()) {
			continue
		}
		if p.Definition().PerAbility > 0 {
			p = p.takenFor(best)
		}
		powers = append(powers, p)
	}
	return powers
}

// HasPick reports whether a free knack or boon is still due from a power's source.
func (s *Sheet) HasPick(p Power) bool { return s.picksLeft(p.source()) > 0 }
