package sheetfile

import (
	"cmp"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/sheetfile/decode"
)

// Enemy is a stat block that was read.
type Enemy struct {
	// Name is empty if the text gives none.
	Name       string            `json:"name"`
	Block      combat.StatBlock  `json:"block"`
	Count      int               `json:"count,omitempty"`
	Visibility combat.Visibility `json:"visibility"`
}

// Bestiary is the stat blocks of one file.
type Bestiary struct {
	Enemies []Enemy
	Unused  []Line
	// Absent says which numbers a stat block did not give, and Notes where the reader had to choose.
	Absent, Notes []string
}

// MaxEnemies is the most that one file may hold.
const MaxEnemies = 200

// ExampleBlock is the shortest way to write a stat block.
const ExampleBlock = "Jotun: DV 4, soak 5B/3L, health 12, attack 10, damage 8B, speed 6"

// ReadBlocks reads stat blocks as GMs keep them, one after another.
func ReadBlocks(data []byte, r character.Rules) (b Bestiary, err error) {
	file, err := decode.Open(data)
	if err != nil {
		return b, err
	}
	words := vocabularyOf(r)
	rows, err := layOut(file, words)
	if err != nil {
		return b, err
	}
	blocks := splitBlocks(rows)
	if len(blocks) > MaxEnemies {
		return b, refusal.New("That holds more than %d stat blocks. Send it in parts.", MaxEnemies)
	}
	for _, block := range blocks {
		b.read(block, words, r)
	}
	if len(b.Enemies) == 0 {
		return b, refusal.New("No stat block was found. Write one as in %s.", ExampleBlock)
	}
	b.Unused = unused(rows)
	return b, nil
}

// blockReader makes one stat block. What it states outright comes before what its ratings would give.
type blockReader struct {
	*scanner
	Enemy
	// sheet is its ratings, if it gives enough of them.
	sheet *character.Sheet
	given bool
}

func (b *Bestiary) read(text block, words vocabulary, rules character.Rules) {
	text.name.claim()
	r := blockReader{scanner: scan(text.rows, words)}
	r.Block, r.Visibility = *combat.NewStatBlock(), combat.Open
	r.readTraits()
	r.readNumbers()
	r.arm()
	if !r.given {
		return
	}
	r.readName(text.name)
	r.readSwitches(text.rows)
	holder := &character.Sheet{}
	r.learn(holder, rules)
	r.Block.Powers = holder.Powers

	name := cmp.Or(r.Name, "The stat block")
	if absent := r.absent(); absent != nil {
		b.Absent = append(b.Absent, "Not found for "+name+": "+strings.Join(absent, ", ")+".")
	}
	for _, note := range r.notes {
		b.Notes = append(b.Notes, name+": "+note)
	}
	b.Enemies = append(b.Enemies, r.Enemy)
}

// readName also reads the size of a group, as in "Draugr x3".
func (r *blockReader) readName(name phrase) {
	if labelled := r.fields[nameField]; labelled.value().has(isWord) {
		labelled.use()
		name = labelled.value()
	}
	name.use()
	if n := len(name); n > 2 && name[n-1].isRating() && (name[n-2].text == "x" || name[n-2].is("×")) {
		name, r.Count = name[:n-2], name[n-1].value
	}
	r.Name = name.String()
}

func (r *blockReader) readSwitches(rows []row) {
	for _, row := range rows {
		for _, item := range row.items() {
			switch word := item.at(0).text; {
			case len(item) != 1 || item[0].used:
				continue
			case word == "object":
				r.Block.Object = true
			case word == "invulnerable":
				r.Block.Invulnerable = true
			case word == string(combat.Masked) || word == string(combat.Unseen):
				r.Visibility = combat.Visibility(word)
			default:
				continue
			}
			item.use()
		}
	}
}

// readTraits works a whole stat block out from Attributes, or else takes the few traits that one has.
func (r *blockReader) readTraits() {
	const fewestAttributes = 3
	chosen := r.choose(combat.MaxNumber)
	attributes := where(chosen, func(c candidate) bool { return c.kind == character.KindAttribute })
	if len(attributes) >= fewestAttributes {
		r.sheet, r.given = character.NewSheet(1), true
		rateAll(r.sheet, chosen)
		r.Block = combat.BlockOf(r.sheet)
		r.Block.Legend = 0
	}
	for _, c := range chosen {
		switch {
		case c.kind == character.KindLegend:
			r.Block.Legend = c.dots
		case r.sheet != nil:
		case c.trait == string(character.Strength):
			pool, end := append(phrase{c.source[len(c.source)-1]}, c.rest[:min(len(c.rest), 5)]...).poolAt(0)
			r.Block.Strength = pool.rating()
			c.rest[:end-1].use()
		case c.trait == string(character.Dexterity):
			r.Block.Dexterity = c.dots
		case c.trait == character.Wits.Epic():
			r.Block.EpicWits = c.dots
		default:
			continue
		}
		c.source.use()
	}
}

func (r *blockReader) readNumbers() {
	b := &r.Block
	for st, p := range r.stats {
		at := p.statValue(0)
		pool, end := p.poolAt(at)
		switch n := pool.value; st {
		case dvStat:
			b.DV = n
		case parryStat:
			b.ParryDV = &n
		case mdvStat:
			b.MDV = &n
		case joinStat:
			b.Join = combat.Rating{Dice: n, Auto: cmp.Or(pool.auto, b.Join.Auto)}
		case countStat:
			r.Count = n
		case healthStat:
			end = r.readHealth(p, at)
		default:
			continue
		}
		p[:end].use()
		r.given = true
	}
	take := func(field *character.ByType, found byType) {
		if found.values != nil {
			*field, r.given = found.total(), true
			found.use()
		}
		if found.guessed {
			r.note("is %s %s? It was read so.", found.sources[0], *field)
		}
	}
	take(&b.Hard, r.defences.hardness)
	if armor := r.defences.armor; len(armor) > 0 {
		take(&b.Armor, armor[0].soak)
		take(&b.Hard, armor[0].hardness)
		b.Soaks = character.ByType{B: b.Soaks.B + b.Armor.B, L: b.Soaks.L + b.Armor.L, A: b.Soaks.A + b.Armor.A}
	}
	take(&b.Soaks, r.defences.soak)
}

// readHealth reads a number of boxes, or a track such as -0x3/-1/-2/-4/Incap. It gives the place after it.
func (r *blockReader) readHealth(p phrase, at int) (end int) {
	var track character.Track
	first := p[at]
	for ; len(track) <= combat.MaxHealth; at = p.skip(end, "/,") {
		t, boxes := p.at(at), 1
		if (strings.HasPrefix(t.text, "inc") || t.text == "i") && len(track) > 0 {
			track = append(track, track[len(track)-1])
			end = at + 1
			break
		} else if t.shape != numberShape {
			break
		}
		if end = at + 1; (p.at(end).text == "x" || p.at(end).is("×")) && p.at(end+1).isRating() {
			boxes, end = min(p[end+1].value, combat.MaxHealth+1), end+2
		}
		track = append(track, slices.Repeat([]int{max(t.value, -t.value)}, boxes)...)
	}
	r.Block.Health, r.Block.Penalties = len(track), track
	if !first.signed && first.value > 1 || !first.signed && len(track) == 1 {
		r.Block.Health, r.Block.Penalties = first.value, nil
	} else if slices.Equal(track, character.BlockTrack(len(track))) {
		r.Block.Penalties = nil
	}
	return end
}

// arm makes the first attack the usual one. A clinch is a grapple here, and fists come after any weapon.
func (r *blockReader) arm() {
	b := &r.Block
	attacks := slices.DeleteFunc(r.attacks, func(a *attack) bool {
		nameless := a.plain && a.name == ""
		return !a.isWhole() && !nameless
	})
	rank := func(a *attack) int {
		return btoi(unarmed.MatchString(a.name)) + btoi(strings.EqualFold(a.name, "clinch"))
	}
	slices.SortStableFunc(attacks, func(x, y *attack) int { return rank(x) - rank(y) })
	statesParry := b.ParryDV != nil
	for i, a := range attacks {
		w := r.blockWeapon(a)
		if _, again := names.Find(w.Name, b.WeaponNames()); again || len(b.Weapons) == combat.MaxBlockWeapons ||
			i > 0 && w.Name == "" {
			continue
		}
		a.use()
		if parry := a.numbers[parryStat].value; parry > 0 && !statesParry && (b.ParryDV == nil || parry > *b.ParryDV) {
			b.ParryDV = &parry
		}
		if i == 0 {
			b.Attack, b.Damage, b.Speed = w.Attack, w.Damage, w.Speed
			b.Ranged, r.given = slices.Contains(w.Tags, character.Ranged), true
		}
		if _, err := names.Clean("weapon", w.Name); err == nil && (i == 0 || !strings.EqualFold(w.Name, "clinch")) {
			b.Weapons = append(b.Weapons, w)
		}
	}
}

func (r *blockReader) blockWeapon(a *attack) combat.BlockWeapon {
	usual, printed := combat.NewStatBlock(), a.weapon()
	w := combat.BlockWeapon{
		Name: strings.ReplaceAll(a.name, ",", ""), Attack: a.numbers[accuracyStat].rating(),
		Damage: printed.Damage, Speed: cmp.Or(printed.Speed, usual.Speed), Tags: printed.Tags,
	}
	w.Damage.Type = cmp.Or(w.Damage.Type, usual.Damage.Type)
	isFirearm := printed.Has(character.Firearm)
	if !a.plain {
		// Books print damage with the die for hitting included, and the bot adds that itself.
		w.Damage.Dice = max(w.Damage.Dice-1, 0)
		if isFirearm {
			w.Tags[slices.Index(w.Tags, character.Firearm)] = character.Ranged
		}
	}
	if s := r.sheet; s != nil {
		if a.numbers[accuracyStat].signed {
			w.Attack.Dice = max(printed.Accuracy+s.Attribute(character.Dexterity)+s.Abilities[printed.Ability], 0)
			w.Damage.Dice = printed.Damage.Dice + s.Attribute(character.Strength)*btoi(!isFirearm)
		}
		w.Attack.Auto = cmp.Or(w.Attack.Auto, character.EpicSuccesses(s.Epics[character.Dexterity]))
		w.Damage.Auto = cmp.Or(w.Damage.Auto, character.EpicSuccesses(s.Epics[character.Strength])*btoi(!isFirearm))
	}
	return w
}

// absent names the numbers that were neither stated nor worked out, with what stands in for each.
func (r *blockReader) absent() (missing []string) {
	add := func(lacks bool, what string) {
		if lacks && r.sheet == nil {
			missing = append(missing, what)
		}
	}
	add(r.stats[dvStat] == nil, "DV (0)")
	add(r.defences.soak.values == nil && r.defences.armor == nil, "soak (0)")
	add(r.stats[healthStat] == nil, "health (7)")
	add(len(r.attacks) == 0 && !r.Block.Object, "an attack")
	return missing
}
