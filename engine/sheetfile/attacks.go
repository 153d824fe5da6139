package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// attack is a weapon's or an attack's numbers, as they were printed.
type attack struct {
	name    string
	numbers map[stat]printed
	// plain means that it was written "attack 10", as this bot writes a stat block.
	plain bool
	// listed means that it stands among weapons, where its damage alone is enough.
	listed bool
	// title is where its name was written.
	title   phrase
	sources []phrase
}

// printed is a number with any automatic successes after it.
type printed struct {
	token
	auto int
}

func (a *attack) has(s stat) bool { return a.numbers[s].isValue() }

func (a *attack) isWhole() bool {
	return a.has(damageStat) && (a.has(accuracyStat) || a.has(speedStat) || a.listed)
}

func (a *attack) use() {
	for _, source := range a.sources {
		source.useKnown()
	}
	a.title.use()
}

func (a *attack) line() int { return a.sources[0][0].line }

// poolAt reads a number and the successes after it, as in 8+2s, 8 (+2) or 8 [2]. It gives the place after them.
func (p phrase) poolAt(i int) (printed, int) {
	value := printed{token: p.at(i)}
	if closed, inside := p.closing(i+1), p.skip(i+2, "+"); closed == inside+2 && p[inside].isValue() {
		value.auto = p[inside].value
		return value, closed
	}
	if at := p.skip(i+1, "+"); p.at(at).isValue() && slices.Contains([]string{"s", "auto", "autos"}, p.at(at+1).text) {
		value.auto = p[at].value
		return value, at + 2
	}
	if p.at(i+1).text == "d" || p.at(i+1).text == "dice" {
		return value, i + 2 + btoi(p.at(i+2).value == 10)
	}
	return value, i + 1
}

func (p printed) rating() combat.Rating { return combat.Rating{Dice: max(p.value, 0), Auto: p.auto} }

// attackNumberAt reads one number of an attack, with its label before or after it, and gives the place after them.
// With no label, 5L is damage and +1 is accuracy.
func (p phrase) attackNumberAt(i int) (s stat, value printed, end int) {
	isLabel := func(t token) bool { return t.stat != 0 && t.stat <= rangeStat && !t.claimed }
	switch t := p[i]; {
	case t.claimed:
	case isLabel(t):
		at := p.skip(max(p.closing(i+1), i+1), ":=.\t")
		if p.at(at).trait == string(character.Strength) && t.stat == damageStat {
			at++
		}
		if at = p.skip(at, "+"); p.at(at).isValue() && !p.at(at).claimed {
			value, end = p.poolAt(at)
			value.signed = value.signed || p[at-1].is("+")
			return t.stat, value, end
		} else if p.at(at).is("-") {
			return t.stat, value, at + 1
		}
	case t.shape == numberShape:
		value, end = p.poolAt(i)
		label := p.at(end)
		isItsLabel := isLabel(label) && label.raw != "" && (t.damage == "" || label.stat == damageStat)
		switch {
		case isItsLabel && !p.at(end+1).is(":") && (p.startsItem(i) || t.signed):
			return label.stat, value, end + 1
		case t.damage != "":
			return damageStat, value, end
		case t.signed && p.at(end).is(",/"):
			return accuracyStat, value, end
		}
	}
	return 0, value, 0
}

// readAttacks gathers numbers into attacks. A name starts a new one, and so does a number that is given twice.
func (s *scanner) readAttacks(p span, relic *foundBirthright) {
	var a *attack
	from := 0
	for i := 0; i < len(p.phrase) && len(s.attacks) < mostFound; i++ {
		st, value, end := p.attackNumberAt(i)
		if st == 0 || st == parryStat && a == nil {
			continue
		}
		label, lead := p.phrase[i], p.phrase[from:i]
		name, at := attackName(lead, a == nil && !lead.has(isClaimedValue))
		if a != nil {
			a.sources = append(a.sources, lead[:at].before("."))
		} else if name == nil && relic == nil && label.isWord() {
			a = s.unfinishedAttack(label.line)
		}
		if a == nil || name != nil || a.has(st) {
			a, from = s.startAttack(s.nameOr(name), p.section), from+at
		}
		a.plain = a.plain || st == accuracyStat && strings.HasPrefix(label.text, "at")
		a.numbers[st] = value
		a.sources = append(a.sources, p.phrase[from:end])
		if label.isWord() {
			p.phrase[i:end].claim()
		}
		from, i = end, end-1
	}
	if a != nil {
		isOther := func(t token) bool { return t.is(".") || t.shape != markShape && !t.describesWeapon() }
		a.sources = append(a.sources, p.phrase[from:].until(isOther))
	}
}

func (s *scanner) startAttack(title phrase, within section) *attack {
	a := &attack{name: title.String(), title: title, numbers: map[stat]printed{}, listed: within == armsSection}
	s.attacks = append(s.attacks, a)
	return a
}

func isClaimedValue(t token) bool { return t.claimed && t.isValue() }

// unfinishedAttack is the last attack, if the numbers on a line may go on from it.
func (s *scanner) unfinishedAttack(line int) *attack {
	if len(s.attacks) == 0 || s.title != nil {
		return nil
	}
	const blankLines = 1
	a := s.attacks[len(s.attacks)-1]
	if a.name == "" || line <= a.line()+len(a.numbers)*(1+blankLines) {
		return a
	}
	return nil
}

// nameOr gives a piece of gear that has no name the name of the Birthright or the title above it.
func (s *scanner) nameOr(name phrase) phrase {
	switch {
	case name != nil:
		return name
	case s.relic != nil:
		return s.relic.name
	}
	return s.title
}

var weaponTags = map[string]character.Tag{
	"p": character.Piercing, "piercing": character.Piercing, "ranged": character.Ranged,
	"autofire": character.Autofire, "firearm": character.Firearm,
}

func (t token) describesWeapon() bool {
	return !t.claimed && t.isWord() &&
		(t.kind == character.KindAbility && !t.typo || t.harm != "" || weaponTags[t.text] != "")
}

// attackName finds a name in what leads up to an attack's numbers, and gives the place where it starts.
// In the middle of a row, only a colon or the like tells a name from a remark.
func attackName(p phrase, isFirst bool) (name phrase, at int) {
	const mostWords = 7
	if !isFirst && !p.last().is(":(-") {
		return nil, len(p)
	}
	at, end := p.lastClause()
	// The tags of the attack before may come first, as in "P Sabre" or "piercing, Sabre".
	isTag := func(i int) bool { return p[i].text == "p" || !isFirst && p[i].describesWeapon() && p.at(i+1).is(",") }
	for at < end && (p[at].shape == markShape || p[at].shape == dotsShape || isTag(at)) {
		at++
	}
	name = p[at:end].before("(\t-")
	if name.at(0).text != "unarmed" {
		name = name.before(",")
	}
	isLabel := len(name) == 1 && (name[0].heading != noSection || name[0].stat != 0)
	if len(name) == 0 || name.count(isWord) > mostWords || isLabel {
		return nil, at
	}
	return name.content(), at
}

// lastClause finds the words that end a phrase, without any Ability or tag that follows them.
func (p phrase) lastClause() (start, end int) {
	firstPlain := slices.IndexFunc(p, token.isPlain)
	isTrailing := func(i int) bool {
		describes := p[i].describesWeapon() || p[i].isAmong("weapon armor armour")
		isTag := describes && p.at(i-1).shape == markShape && firstPlain >= 0 && firstPlain < i
		return isTag || p[i].shape == markShape && !p[i].is(")")
	}
	for end = len(p); end > 0 && isTrailing(end-1); {
		end--
	}
	// An early full stop belongs to a name, as in "St. Elmo".
	endsSentence := func(i int) bool { return p[i].is(".") && p.at(i+1).spaces > 0 && i > 1 }
	for start = end; start > 0 && !p[start-1].claimed && !p[start-1].is(":;") && !endsSentence(start-1); {
		start--
	}
	return start, end
}

// armaments say, by a word in its name, how a weapon is used.
var armaments = []struct {
	words   *regexp.Regexp
	ability character.Ability
	tag     character.Tag
}{
	{
		regexp.MustCompile(`(?i)gun\b|pistol|revolver|rifle|carbine|musket|firearm|crossbow|derringer|peacemaker|` +
			`desert eagle|` +
			`\b(smg|uzi|glock|beretta|colt|magnum|remington|winchester|mossberg|luger|ak-?47|m-?16|\d+ ?mm)\b`),
		character.Marksmanship, character.Firearm,
	},
	{regexp.MustCompile(`(?i)bow\b|daikyu|hankyu`), character.Marksmanship, character.Ranged},
	{
		regexp.MustCompile(`(?i)throw|javelin|shuriken|\b(sling|dart|chakram|boomerang|bolas?)s?\b`),
		character.Thrown, character.Ranged,
	},
	{
		regexp.MustCompile(`(?i)\b(bite|claw|talon|fang|horn|gore|tusk|tail|sting|stinger|beak|peck|hoof|hooves|` +
			`kick|punch|fist|slam|stomp|trample|tentacle|pincer|knuckle|gauntlet|cestus)s?\b`),
		character.Brawl, "",
	},
}

var unarmed = regexp.MustCompile(`(?i)^(clinch|grapple|unarmed.*|light|heavy)$`)

// weapon is the attack with its numbers as printed. Its Ability is empty if it has a range and nothing else to go by.
func (a *attack) weapon() character.Weapon {
	damage := a.numbers[damageStat]
	w := character.Weapon{
		Name: a.name, Accuracy: a.numbers[accuracyStat].value, Defense: a.numbers[defenseStat].value,
		Damage: character.Damage{Dice: damage.value, Auto: damage.auto, Type: damage.damage},
		Speed:  a.numbers[speedStat].value,
	}
	for _, t := range slices.Concat(a.sources...) {
		switch {
		case !t.isWord() || t.typo:
		case t.harm != "" && (t.isCapital() || len(t.text) > 1):
			w.Damage.Type = cmp.Or(w.Damage.Type, t.harm)
		case slices.Contains([]string{"melee", "brawl", "marksmanship", "thrown"}, t.text):
			w.Ability = character.Ability(t.trait)
		case weaponTags[t.text] != "":
			w.Tags = lists.Distinct(append(w.Tags, weaponTags[t.text]))
		}
	}
	a.inferUse(&w)
	return w
}

// inferUse works out a weapon's Ability and reach, where they were not stated, from its name and its range.
func (a *attack) inferUse(w *character.Weapon) {
	var reach character.Tag
	for _, kind := range armaments {
		if !a.plain && cmp.Or(w.Ability, kind.ability) == kind.ability && kind.words.MatchString(a.name) {
			w.Ability, reach = kind.ability, kind.tag
			break
		}
	}
	switch hasRange := a.numbers[rangeStat].value > 0; {
	case reach != "" || slices.Contains(w.Tags, character.Ranged) || slices.Contains(w.Tags, character.Firearm):
	case w.Ability == character.Marksmanship:
		reach = character.Firearm
	case w.Ability == character.Thrown || w.Ability == "" && hasRange:
		reach = character.Ranged
	default:
		w.Ability = cmp.Or(w.Ability, character.Melee)
	}
	if reach != "" && !slices.Contains(w.Tags, reach) {
		w.Tags = append([]character.Tag{reach}, w.Tags...)
	}
}
