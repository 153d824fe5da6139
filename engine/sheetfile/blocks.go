package sheetfile

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/character"
	"scionbot/engine/character/notation"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/plaintext"
	"scionbot/engine/refusal"
)

// Enemy is a stat block that was read.
type Enemy struct {
	// Name is empty if the text gives none.
	Name       string            `json:"name"`
	Block      combat.StatBlock  `json:"block"`
	Count      int               `json:"count,omitempty"`
	Visibility combat.Visibility `json:"visibility"`
}

// Bestiary is the stat blocks of one text.
type Bestiary struct {
	Enemies []Enemy
	Unused  []Line
	Notes   []string
}

// MaxEnemies is the most that one text may hold.
const MaxEnemies = 200

// ReadBlocks reads stat blocks as GMs keep them, one after another.
func ReadBlocks(data []byte) (b Bestiary, err error) {
	text, err := plaintext.Read(data, MaxBytes)
	if err != nil {
		return b, err
	}
	for _, lines := range splitBlocks(restate(strings.Split(text, "\n"))) {
		if len(b.Enemies) == MaxEnemies {
			return b, refusal.New("That holds more than %d stat blocks. Send it in parts.", MaxEnemies)
		}
		b.read(lines)
	}
	if len(b.Enemies) == 0 {
		return b, refusal.New(
			"No stat block was found. Write one as in Jotun: DV 4, soak 5B/3L, health 12, attack 10, damage 8B, speed 6.",
		)
	}
	return b, nil
}

var (
	// blockFact matches what a stat block states once, so that a second such starts another.
	blockFact = regexp.MustCompile(`(?i)\b(dodge|dv|health|attributes|soak|join)\b[^,;]{0,12}\d|^attributes\b`)
	// oneLiner is a whole stat block after its name.
	oneLiner = regexp.MustCompile(
		`(?i)^(\pL[^:]{0,49}?)\s*(?::| [-–—])\s*((?:dodge |dodge dv |dv |health |soak )\d.*,.*)`,
	)
	named   = regexp.MustCompile(`(?i)^name\s*:\s*(.+)`)
	howMany = regexp.MustCompile(`(?i)\s*\(?\b(?:x|×) ?(\d{1,2})\)?$|\s*×\s?(\d{1,2})$`)
)

func headingName(text string) string {
	if m := named.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	if name := nameIn(
		howMany.ReplaceAllString(text, ""),
	); name != "" && !strings.HasSuffix(text, ".") &&
		!strings.Contains(text[:len(name)], "•") {
		return name + howMany.FindString(text)
	}
	return ""
}

// splitBlocks starts a new block at each name whose lines state again what the block before has stated.
func splitBlocks(lines []Line) (blocks [][]Line) {
	var chunks [][]Line
	for _, l := range lines {
		if m := oneLiner.FindStringSubmatch(l.Text); m != nil && labelOf(m[1]) == unlabelled {
			chunks = append(chunks, []Line{{l.Number, "Name: " + m[1]}, {l.Number, m[2]}})
		} else if len(chunks) == 0 || headingName(l.Text) != "" {
			chunks = append(chunks, []Line{l})
		} else {
			chunks[len(chunks)-1] = append(chunks[len(chunks)-1], l)
		}
	}
	stated := map[string]bool{}
	for _, chunk := range chunks {
		facts := map[string]bool{}
		for _, l := range chunk {
			for _, m := range blockFact.FindAllStringSubmatch(l.Text[:min(len(l.Text), maxLine)], -1) {
				facts[strings.ToLower(m[1])] = true
			}
		}
		if len(blocks) == 0 ||
			slices.ContainsFunc(slices.Collect(maps.Keys(facts)), func(fact string) bool { return stated[fact] }) {
			blocks, stated = append(blocks, nil), map[string]bool{}
		}
		maps.Copy(stated, facts)
		blocks[len(blocks)-1] = append(blocks[len(blocks)-1], chunk...)
	}
	return blocks
}

func (b *Bestiary) read(lines []Line) {
	sheet := &Reading{Sheet: character.NewSheet(1)}
	f := readLines(lines, sheet, character.Rules{})
	f.nameFromHeading(lines)
	r := blockReader{Enemy: Enemy{Block: *combat.NewStatBlock(), Visibility: combat.Open}, stated: map[string]bool{}}
	if len(f.Sheet.Attributes) > 1 {
		r.sheet = f.Sheet
	}
	var unused []Line
	for i, l := range lines {
		name := headingName(l.Text)
		if r.Name == "" && name != "" &&
			(sheet.Name == "" && i == 0 || sheet.Name != "" && strings.HasPrefix(name, sheet.Name)) {
			r.Name, r.Count = howMany.ReplaceAllString(
				name,
				"",
			), number(
				strings.Trim(howMany.FindString(name), " ()xX×"),
			)
		} else if rest := r.readLine(
			l,
		); rest != "" {
			unused = append(unused, Line{l.Number, rest})
		}
	}
	if r.sheet == nil && len(r.stated) == 0 {
		b.Unused = append(b.Unused, lines...)
		return
	}
	r.Name = cmp.Or(r.Name, sheet.Name)
	r.complete()
	b.Enemies, b.Unused = append(b.Enemies, r.Enemy), append(b.Unused, unused...)
	for _, note := range r.notes {
		b.Notes = append(b.Notes, cmp.Or(r.Name, "The stat block")+": "+note)
	}
}

// blockReader reads one stat block. What it states outright comes before what its ratings would give.
type blockReader struct {
	Enemy
	// sheet is its ratings, if it gives any.
	sheet   *character.Sheet
	attacks []attack
	stated  map[string]bool
	notes   []string
}

const (
	poolValue = `(\d+)` + autoSuffix
	typeList  = `((?:\+?\d+ ?[BLA]\b[\s,/]*|(?:bashing|lethal|aggravated|[BLA]):? ?\d+[\s,/]*){1,3}|\d+ ?/ ?\d+(?: ?/ ?\d+)?|\d+)`
)

func fact(label, value string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)\b(?:` + label + `)\b\s*[:=]?\s*` + value)
}

// blockFacts are read in this order, so that "Parry DV" is gone before "DV" is looked for.
var blockFacts = []struct {
	key     string
	pattern *regexp.Regexp
	// withRatings allows it in a block that has Attributes, where a word such as Strength means something else.
	withRatings bool
	set         func(r *blockReader, m []string)
}{
	{"mdv", fact(`mdv|mental dv`, `(\d+)`), true, func(r *blockReader, m []string) { r.Block.MDV = new(number(m[1])) }},
	{
		"parry",
		fact(`parry(?: dv)?`, `(\d+)`),
		true,
		func(r *blockReader, m []string) { r.Block.ParryDV = new(number(m[1])) },
	},
	{
		"dv",
		fact(`(?:dv: )?dodge(?: dv)?(?: \d:)?|dv`, `(\d+)`),
		true,
		func(r *blockReader, m []string) { r.Block.DV = number(m[1]) },
	},
	{
		"armor",
		fact(`armou?r(?: soak)?`, typeList),
		true,
		func(r *blockReader, m []string) { r.Block.Armor = r.byType(m[1]) },
	},
	{"hardness", fact(`hardness`, typeList), true, func(r *blockReader, m []string) { r.Block.Hard = r.byType(m[1]) }},
	{"soak", fact(`soak`, typeList+`(?:\(([^()]*\d[BL][^()]*)\))?`), true, (*blockReader).setSoak},
	{
		"health",
		fact(
			`health(?: levels| boxes)?|hp`,
			`((?:-?\d+ ?(?:[x×] ?\d+)?\s*[/,]\s*)+inc\w*|(?:-\d+ ?(?:[x×] ?\d+)?[/, ]*){2,}|\d+)`,
		),
		true,
		(*blockReader).setHealth,
	},
	{
		"join",
		fact(`join(?: battle)?|initiative`, poolValue),
		true,
		func(r *blockReader, m []string) { r.Block.Join = ratingOf(m) },
	},
	{"count", fact(`count`, `(\d+)`), true, func(r *blockReader, m []string) { r.Count = number(m[1]) }},
	{
		"strength",
		fact(`strength|str`, poolValue),
		false,
		func(r *blockReader, m []string) { r.Block.Strength = ratingOf(m) },
	},
	{"wits", fact(`epic wits`, `(\d+)`), false, func(r *blockReader, m []string) { r.Block.EpicWits = number(m[1]) }},
	{
		"dex",
		fact(`dexterity|dex`, `(\d+)`),
		false,
		func(r *blockReader, m []string) { r.Block.Dexterity = number(m[1]) },
	},
	{"object", switchWord(`object`), false, func(r *blockReader, _ []string) { r.Block.Object = true }},
	{
		"invulnerable",
		switchWord(`invulnerable`),
		false,
		func(r *blockReader, _ []string) { r.Block.Invulnerable = true },
	},
	{
		"visibility",
		switchWord(`masked|unseen`),
		false,
		func(r *blockReader, m []string) { r.Visibility = combat.Visibility(strings.ToLower(m[1])) },
	},
}

func switchWord(word string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|,)\s*(` + word + `)\s*(?:,|$)`)
}

func ratingOf(m []string) combat.Rating {
	return combat.Rating{Dice: number(m[1]), Auto: number(m[2] + m[3] + m[4])}
}

var leftovers = regexp.MustCompile(`(?i)\b(ranged?|piercing|P|parry dv|pdv|attacks|dv)\b\W*\d*`)

// readLine returns what it did not use of a line.
func (r *blockReader) readLine(l Line) string {
	text := minusSigns.Replace(l.Text)
	if len(text) > maxLine {
		return text
	}
	if found := attacksIn(l); len(found) > 0 {
		text = ""
		for _, a := range found {
			if a.name != "" &&
				slices.ContainsFunc(
					r.attacks,
					func(other attack) bool { return strings.EqualFold(other.name, a.name) },
				) {
				text += a.line.Text + " "
				continue
			}
			r.attacks, text = append(r.attacks, a), text+leftovers.ReplaceAllString(a.rest, "")+" "
		}
		r.stated["attack"] = true
	}
	whole := text
	for _, f := range blockFacts {
		if m := f.pattern.FindStringSubmatch(text); m != nil && !r.stated[f.key] && (f.withRatings || r.sheet == nil) {
			f.set(r, m)
			text, r.stated[f.key] = strings.Replace(text, m[0], ",", 1), true
		}
	}
	ratings := r.sheet != nil && len(attributesIn(whole)) >= 3 && !strings.Contains(whole, ". ")
	if ratings || !strings.ContainsFunc(text, unicode.IsLetter) || labelOf(text) != unlabelled {
		return ""
	}
	return strings.Trim(text, " ,;•")
}

func (r *blockReader) byType(text string) character.ByType {
	if soak, parts := soakIn(text); parts > 0 {
		return soak
	}
	numbers := strings.Split(text, "/")
	if len(numbers) == 1 {
		return character.ByType{B: number(text), L: number(text), A: number(text)}
	}
	// Tables write it either way round, and bashing is never the least.
	values := lists.Map(numbers, number)
	if values[0] < values[len(values)-1] {
		slices.Reverse(values)
	}
	values = append(values, 0)
	soak := character.ByType{B: values[0], L: values[1], A: values[2]}
	r.notes = append(r.notes, "is "+text+" "+soak.String()+"? It was read so.")
	return soak
}

func (r *blockReader) setSoak(m []string) {
	r.Block.Soaks = r.byType(strings.TrimSpace(m[1]))
	if armor, parts := soakIn(m[2]); parts > 0 {
		r.Block.Armor = armor
	}
}

var healthBox = regexp.MustCompile(`(?i)(\d+) ?(?:[x×] ?(\d+))?|inc`)

func (r *blockReader) setHealth(m []string) {
	if n, plain := notation.Rating(m[1]); plain {
		r.Block.Health = n
		return
	}
	var track character.Track
	for _, box := range healthBox.FindAllStringSubmatch(m[1], -1) {
		penalty := number(box[1])
		if box[1] == "" && len(track) > 0 {
			penalty = track[len(track)-1]
		}
		track = append(
			track,
			slices.Repeat(
				[]int{penalty},
				min(max(number(box[2]), 1), combat.MaxHealth+1-min(len(track), combat.MaxHealth)),
			)...)
	}
	if r.Block.Health = len(track); !slices.Equal(track, character.BlockTrack(len(track))) {
		r.Block.Penalties = track
	}
}

// complete arms the block, and works out from its ratings whatever it did not state.
func (r *blockReader) complete() {
	b := &r.Block
	if r.sheet != nil {
		derived := combat.BlockOf(r.sheet)
		fill := func(key string, set func()) {
			if !r.stated[key] {
				set()
			}
		}
		fill("dv", func() { b.DV = derived.DV })
		fill("soak", func() { b.Soaks = derived.Soaks })
		fill("health", func() { b.Health, b.Penalties = derived.Health, derived.Penalties })
		fill("mdv", func() { b.MDV = derived.MDV })
		fill("attack", func() { b.Attack, b.Damage, b.Speed = derived.Attack, derived.Damage, derived.Speed })
		b.Join = combat.Rating{
			Dice: cmp.Or(b.Join.Dice, derived.Join.Dice),
			Auto: cmp.Or(b.Join.Auto, derived.Join.Auto),
		}
		b.Strength, b.Dexterity, b.EpicWits = derived.Strength, derived.Dexterity, derived.EpicWits
	}
	// A clinch is a grapple here, and fists come after any weapon.
	r.attacks = slices.DeleteFunc(
		r.attacks,
		func(a attack) bool { return strings.EqualFold(a.name, "clinch") && len(r.attacks) > 1 },
	)
	slices.SortStableFunc(
		r.attacks,
		func(x, y attack) int { return len(unarmed.FindString(x.name)) - len(unarmed.FindString(y.name)) },
	)
	for i, a := range r.attacks {
		w := r.weapon(a)
		if a.parry > 0 && !r.stated["parry"] && (b.ParryDV == nil || a.parry > *b.ParryDV) {
			b.ParryDV = new(a.parry)
		}
		if i == 0 {
			b.Attack, b.Damage, b.Speed, b.Ranged = w.Attack, w.Damage, w.Speed, slices.Contains(
				w.Tags,
				character.Ranged,
			)
		}
		if w.Name != "" && !strings.EqualFold(w.Name, "attack") && len(b.Weapons) < combat.MaxBlockWeapons {
			b.Weapons = append(b.Weapons, w)
		}
	}
}

func (r *blockReader) weapon(a attack) combat.BlockWeapon {
	_, tags, _ := a.use()
	w := combat.BlockWeapon{
		Name:   strings.ReplaceAll(a.name, ",", ""),
		Attack: combat.Rating{Dice: max(a.accuracy, 0), Auto: a.auto},
		Damage: a.damage,
		Speed:  cmp.Or(a.speed, 5),
		Tags:   tags,
	}
	firearm := slices.Contains(tags, character.Firearm)
	if a.plain {
		w.Tags, _ = character.ParseTags(strings.Join(tagWords.FindAllString(a.rest, -1), ","))
	} else if w.Damage.Dice > 0 {
		w.Damage.Dice-- // a printed total holds the die that every hit adds
		if firearm {
			w.Tags = append([]character.Tag{character.Ranged}, tags[1:]...)
		}
	}
	if s := r.sheet; s != nil {
		w.Attack.Auto = cmp.Or(w.Attack.Auto, character.EpicSuccesses(s.Epics[character.Dexterity]))
		if !firearm {
			w.Damage.Auto = cmp.Or(w.Damage.Auto, character.EpicSuccesses(s.Epics[character.Strength]))
		}
	}
	return w
}

var tagWords = regexp.MustCompile(`(?i)\b(ranged|piercing|autofire)\b`)
