package sheetfile

import (
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

// attack is a weapon's or an attack's numbers, as they were printed.
type attack struct {
	line Line
	name string
	// signed means that the accuracy is a bonus. Without a sign it may be the whole pool.
	signed bool
	// plain means that it was written "attack 10", as this bot writes a stat block.
	plain                          bool
	accuracy, auto, defense, parry int
	damage                         character.Damage
	speed                          int
	rest                           string
}

// stat matches a number before or after its label.
func stat(label, value string) *regexp.Regexp {
	return regexp.MustCompile(
		`(?i)\b(?:` + label + `)\b\.?\s*[:=]?\s*(` + value + `)|(` + value + `)\s*(?:` + label + `)\b`,
	)
}

const (
	signedNumber = `[+-]? ?\d+`
	autoSuffix   = `(?:\s*(?:\(\s*\+\s*(\d+)\s*\)|\+\s*(\d+)\s*s\b|\[\+?(\d+)\]))?`
)

var (
	accuracyStat = regexp.MustCompile(
		`(?i)\b(accuracy|acc|ac|attack|atk)\b\.?\s*[:=]?\s*(` + signedNumber + `)(?:\b|d\b)` + autoSuffix + `|(` + signedNumber + `)\s*(?:accuracy|acc)\b`,
	)
	damageStat = regexp.MustCompile(
		`(?i)(?:\b(?:damage|dmg)\b\.?\s*[:=]?\s*)?\+?\b(\d+) ?([BLA])\b` + autoSuffix + `(?:\s*(?:damage|dmg)\b)?`,
	)
	speedStat   = stat(`speed|spd`, `\d+`)
	defenseStat = stat(`defen[cs]e|def`, signedNumber)
	parryStat   = stat(`parry(?: dv)?|pdv`, `\d+`)
	// attackName is what stands before the colon of an attack's numbers.
	attackName = regexp.MustCompile(
		`(?:^|[.:;•]\s*|\d,? (?:P )?|, P )((?:Unarmed, )?\pL[\pL\d'’ .&()-]{0,48}?)\s*(?::| [-–—]| \()\s*(?i:(?:accuracy|acc|ac|attack|atk|speed|spd)\b\W{0,3}\d|[+-]?\d+ ?(?:accuracy|acc)\b)`,
	)
	// lastStats are those of the attack before, where only a space parts them from a name.
	lastStats  = regexp.MustCompile(`^(?:(?i:speed|spd|range|parry|dv|defen[cs]e)[ \d.+-]*[ ,]+|P )+`)
	minusSigns = strings.NewReplacer("−", "-", "–", "-")
)

// take gives the number that a pattern finds, and cuts it out of the text.
func take(pattern *regexp.Regexp, text *string) (n int) {
	at := pattern.FindStringSubmatchIndex(*text)
	if at == nil {
		return 0
	}
	for i := 2; i < len(at); i += 2 {
		if at[i] >= 0 {
			n = number((*text)[at[i]:at[i+1]])
			break
		}
	}
	*text = (*text)[:at[0]] + "," + (*text)[at[1]:]
	return n
}

// attacksIn finds the attacks on a line. One with no name of its own has an empty name.
func attacksIn(l Line) (found []attack) {
	text := minusSigns.Replace(l.Text)
	if len(text) > maxLine || !strings.ContainsAny(text, "0123456789") || !strings.ContainsAny(text, "cCkK") ||
		!accuracyStat.MatchString(text) {
		return nil
	}
	starts := attackName.FindAllStringSubmatchIndex(text, -1)
	for _, at := range starts {
		at[2] += len(lastStats.FindString(text[at[2]:at[3]]))
	}
	if len(starts) == 0 {
		starts = [][]int{{0, 0, 0, 0}}
	}
	for i, at := range starts {
		end := len(text)
		if i+1 < len(starts) {
			end = starts[i+1][2]
		}
		name := text[at[2]:at[3]]
		if sentence := strings.LastIndex(name, ". "); sentence > len("Mk") {
			name = name[sentence+2:]
		}
		if a, ok := readAttack(text[at[3]:end]); ok {
			a.line, a.name = Line{l.Number, strings.TrimSpace(text[at[2]:end])}, strings.TrimSpace(name)
			found = append(found, a)
		}
	}
	return found
}

func readAttack(text string) (a attack, ok bool) {
	// A sign marks a number that comes before its label, as in "+2 Accuracy, +5L Damage".
	accuracy := accuracyStat.FindStringSubmatch(text)
	if accuracy == nil {
		return a, false
	}
	text = strings.Replace(text, accuracy[0], ",", 1)
	value := accuracy[2] + accuracy[6]
	a.accuracy, a.auto, a.signed = number(
		value,
	), number(
		accuracy[3]+accuracy[4]+accuracy[5],
	), strings.ContainsAny(
		value,
		"+-",
	)
	a.plain = strings.HasPrefix(strings.ToLower(accuracy[1]), "at")
	if labelled := strings.Index(
		strings.ToLower(text),
		"damage",
	); labelled > 0 &&
		strings.Contains(strings.ToLower(text[:labelled]), "soak") {
		text = text[labelled:]
	}
	damage := damageStat.FindStringSubmatch(text)
	if damage == nil {
		return a, false
	}
	text = strings.Replace(text, damage[0], ",", 1)
	a.damage = character.Damage{
		Dice: number(damage[1]),
		Type: character.DamageType(strings.ToUpper(damage[2])),
		Auto: number(damage[3] + damage[4] + damage[5]),
	}
	a.parry = take(parryStat, &text)
	a.defense = take(defenseStat, &text)
	a.speed = take(speedStat, &text)
	a.rest = text
	return a, true
}

// armaments say, by a word in its name, how a weapon is used.
var armaments = []struct {
	words   *regexp.Regexp
	ability character.Ability
	tags    []character.Tag
}{
	{
		regexp.MustCompile(
			`(?i)gun\b|pistol|revolver|rifle|carbine|musket|firearm|\b(smg|uzi|glock|beretta|colt|magnum|remington|winchester|mossberg|derringer|peacemaker|luger|desert eagle|ak-?47|m-?16)\b`,
		),
		character.Marksmanship,
		[]character.Tag{character.Firearm},
	},
	{
		regexp.MustCompile(`(?i)bow\b|marksmanship|daikyu|hankyu`),
		character.Marksmanship,
		[]character.Tag{character.Ranged},
	},
	{
		regexp.MustCompile(`(?i)throw|javelin|shuriken|\b(sling|dart|chakram|boomerang|bolas?)s?\b`),
		character.Thrown,
		[]character.Tag{character.Ranged},
	},
	{
		regexp.MustCompile(
			`(?i)\b(bite|claw|talon|fang|horn|gore|tusk|tail|sting|stinger|beak|peck|hoof|hooves|kick|punch|fist|slam|stomp|trample|tentacle|pincer|knuckle|gauntlet|cestus|brawl)s?\b`,
		),
		character.Brawl,
		nil,
	},
}

var (
	rangeStat = regexp.MustCompile(`(?i)\brange(d\b|\W{0,3}[1-9])`)
	piercing  = regexp.MustCompile(`\bP\b|(?i:piercing)`)
	unarmed   = regexp.MustCompile(`(?i)^(clinch|grapple|unarmed.*|light|heavy)$`)
)

// use is how an attack is made. It is not sure of one with a range whose name says nothing.
func (a attack) use() (ability character.Ability, tags []character.Tag, sure bool) {
	ability, sure = character.Melee, !rangeStat.MatchString(a.rest)
	if !sure {
		tags = []character.Tag{character.Ranged}
	}
	for _, kind := range armaments {
		if kind.words.MatchString(a.name+" "+a.rest) && !strings.Contains(names.Fold(a.rest), "melee") {
			ability, tags, sure = kind.ability, kind.tags, true
			break
		}
	}
	if piercing.MatchString(a.rest) {
		tags = append(slices.Clone(tags), character.Piercing)
	}
	return ability, tags, sure
}

var byTypePart = regexp.MustCompile(
	`(?i)(\d+) ?(b|l|a)(?:ashing|ethal|gg(?:ravated)?)?\b|\b(b|l|a)(?:ashing|ethal|gg(?:ravated)?)? ?:? ?\+?(\d+)`,
)

// soakIn reads the numbers of a soak, in any order, and counts them.
func soakIn(text string) (soak character.ByType, parts int) {
	seen := map[string]bool{}
	for _, m := range byTypePart.FindAllStringSubmatch(text, 3) {
		kind := strings.ToUpper(m[2] + m[3])
		if !seen[kind] {
			*map[string]*int{"B": &soak.B, "L": &soak.L, "A": &soak.A}[kind], seen[kind] = number(m[1]+m[4]), true
		}
	}
	return soak, len(seen)
}
