package decode

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"scionbot/engine/names"
)

// keySet holds keys as names.Letters folds them.
type keySet map[string]bool

func keysOf(list string) keySet {
	set := keySet{}
	for key := range strings.FieldsSeq(list) {
		set[key] = true
	}
	return set
}

var (
	nameKeys   = keysOf("name label title trait")
	ratingKeys = keysOf("value current dots rating level rank base score permanent reliclevel")
	// codeKeys name a rated thing that has no name of its own.
	codeKeys = keysOf("key id slug code stat attribute ability skill virtue purview")
	// sheetKeys mark an object as a character, or a part of one, and not as one thing that a character has.
	sheetKeys = keysOf("attributes attribs abilities skills strength str dexterity dex charisma perception wits " +
		"dv dodge dodgedv health legend willpower god calling pantheon")
	// ownerKeys hold an object whose name is not the character's.
	ownerKeys = keysOf("pantheon god parent divineparent deity player calling nature campaign")
	// machineKeys are a tool's own bookkeeping, which says nothing about the character.
	machineKeys = keysOf("id oldid img avatar logo flags prototypetoken ownership folder sort min max " +
		"schemaversion defaulttoken controlledby inplayerjournals birthrighttypes")

	// labels give the words that a sheet would print before the value of each key of a thing.
	labels = func() map[string]string {
		all := map[string]string{}
		for label, keys := range map[string]string{
			"epic":       "epic epicdots epicvalue epiclevel epicrating epicrank epicscore",
			"accuracy":   "accuracy acc attack attackbase",
			"damage":     "damage dmg damagebase",
			"defense":    "defense defence def parrybase",
			"speed":      "speed spd",
			"range":      "range",
			"soak":       "soak",
			"hardness":   "hardness",
			"bashing":    "bashing bash bludgeon bsoak bashingsoak soakbashing soakb b",
			"lethal":     "lethal lsoak lethalsoak soaklethal soakl l",
			"aggravated": "aggravated aggrevated agg asoak aggravatedsoak soakaggravated soaka a",
			"specialty":  "specialty speciality specialties",
			"":           "type kind damagetype dmgtype skill ability attackskill tags purview purviews",
		} {
			for key := range strings.FieldsSeq(keys) {
				all[key] = label
			}
		}
		return all
	}()
)

// flattener writes a data file out as the lines of a sheet: one for each value, or for each thing with its numbers.
type flattener struct{ rows []Row }

func flatten(root *node) []Row {
	var f flattener
	if root != nil {
		f.members(root, []string{})
	}
	return f.rows
}

func (n *node) folded() string { return names.Letters(n.key) }

func (n *node) find(keys keySet) *node {
	if i := slices.IndexFunc(n.children, func(c *node) bool { return keys[c.folded()] }); i >= 0 {
		return n.children[i]
	}
	return nil
}

// rating finds a thing's dots. Beside a permanent or greatest Willpower, the current one is only the points in hand.
func (n *node) rating() *node {
	found := n.find(ratingKeys)
	if found != nil && found.folded() == "current" && n.folded() == "willpower" {
		return cmp.Or(n.find(keysOf("permanent rating dots max")), found)
	}
	return found
}

// scalar is the text of a value, of a list of values, or of an object that only wraps a value or some numbers.
func (n *node) scalar() string {
	switch {
	case n == nil:
		return ""
	case n.isList:
		var items []string
		for _, item := range n.children {
			items = append(items, item.text)
		}
		return strings.Join(items, ", ")
	case n.rating() != nil:
		return n.rating().scalar()
	}
	words := []string{n.text}
	for _, child := range n.children {
		if label := labels[child.folded()]; label != "" && !isBlank(child.text) {
			words = append(words, label, child.text)
		}
	}
	return strings.Join(words, " ")
}

func isBlank(text string) bool {
	blanks := []string{"", "0", "false", "none", "null", "-", "[]"}
	return slices.Contains(blanks, strings.ToLower(strings.TrimSpace(text)))
}

func (f *flattener) add(n *node, keys []string, text string) {
	for _, row := range marked(text) {
		f.rows = append(f.rows, Row{Line: n.line, Text: row.Text, Keys: keys})
	}
}

func within(keys []string, key string) []string { return append(slices.Clip(keys), key) }

func (f *flattener) members(n *node, keys []string) {
	for _, child := range gather(n.children) {
		if ownerKeys[n.folded()] && nameKeys[child.folded()] {
			child.key = n.key
		}
		f.value(child, keys)
	}
}

var (
	// numberedKey matches a form's field, such as weapon1_name, or one of Roll20's repeating_Weapon_ID_name.
	numberedKey = regexp.MustCompile(`(?i)^(?:repeating_([a-z]+)_([^_]+)|([a-z]+)[_ -]?(\d+))[_ -]?([a-z].*|)$`)
	// loneGearKey matches a field of a form that has room for only one weapon or armour.
	loneGearKey = regexp.MustCompile(`^(weapon|armou?r)[_ -]`)
	// kindPrefix matches what a form puts before the name of a trait, as in attr_strength.
	kindPrefix = regexp.MustCompile(`(?i)^(?:attr|attrib|attribute|abl|abil|ability|skill|stat|trait|virtue)[_.-]+`)
)

// gather puts together the fields that a flat list gives for one thing.
func gather(fields []*node) (members []*node) {
	things := map[string]*node{}
	for _, field := range fields {
		parts := numberedKey.FindStringSubmatch(loneGearKey.ReplaceAllString(strings.ToLower(field.key), "${1}0"))
		if parts == nil || field.children != nil {
			field.key = kindPrefix.ReplaceAllString(field.key, "")
			members = append(members, field)
			continue
		}
		list := parts[1] + parts[3]
		id := list + " " + parts[2] + parts[4]
		if things[id] == nil {
			things[id] = &node{line: field.line}
			members = append(members, &node{key: list, isList: true, children: []*node{things[id]}})
		}
		// A field may repeat the name of its list, which alone means the thing's name.
		field.key = strings.Trim(strings.TrimPrefix(parts[5], strings.TrimSuffix(list, "s")), "_-")
		field.key = cmp.Or(roll20Keys[parts[5]], field.key, "name")
		things[id].children = append(things[id].children, field)
	}
	return members
}

func (f *flattener) value(n *node, keys []string) {
	switch {
	case machineKeys[n.folded()] || n.key == "_stats":
	case n.folded() == "attribs":
		f.members(roll20(n), keys)
	case n.isList && n.key == "" && len(n.children) > 0 && n.children[0].children == nil:
		f.add(n, keys, strings.ReplaceAll(n.scalar(), ", ", "\t"))
	case n.isPairOfNumbers():
		f.add(n, keys, n.key+": "+n.children[0].text+"/"+n.children[1].text)
	case n.isList:
		f.members(n, within(keys, n.key))
	case n.children != nil:
		f.object(n, keys)
	case isBlank(n.text):
	case strings.EqualFold(n.text, "true"):
		f.add(n, keys, n.key)
	case n.key == "" || strings.Contains(n.text, "\n") || strings.HasPrefix(n.text, "<"):
		f.add(n, within(keys, n.key), n.text)
	default:
		f.add(n, keys, n.key+": "+n.text)
	}
}

// isPairOfNumbers reports a rating with a second one, such as an Attribute's dots and its Epic's.
func (n *node) isPairOfNumbers() bool {
	isOther := func(item *node) bool { return item.text == "" || strings.Trim(item.text, "0123456789") != "" }
	return n.isList && len(n.children) == 2 && !slices.ContainsFunc(n.children, isOther)
}

// object writes a thing, such as a trait or a weapon, on one line. Any other object is a heading over its members.
func (f *flattener) object(n *node, keys []string) {
	// Foundry keeps an item's numbers one level down, and its kind in "type".
	if system := n.find(keysOf("system data")); system != nil && n.key == "" {
		n.children = slices.DeleteFunc(n.children, func(c *node) bool { return c == system })
		n.children = append(n.children, system.children...)
		keys = within(keys, n.find(keysOf("type")).scalar())
	}
	name, rating := n.find(nameKeys), n.rating()
	if name == nil && rating != nil && n.key == "" {
		name = n.code()
	}
	numbered := rating != nil || slices.ContainsFunc(n.children, func(c *node) bool { return labels[c.folded()] != "" })
	rated := name != nil && rating != nil && rating.folded() != "level"
	if n.find(sheetKeys) != nil && !rated || !numbered && (name == nil || n.key != "") {
		f.members(n, within(keys, n.key))
		return
	}
	f.thing(n, name, rating, keys)
}

// code finds the word that stands for a thing's name. An id that is a number is no such word.
func (n *node) code() *node {
	for _, child := range n.children {
		if codeKeys[child.folded()] && child.text != "" && !strings.ContainsFunc(child.text, unicode.IsDigit) {
			return child
		}
	}
	return nil
}

// thing writes a name with its numbers, and then its other members as notes.
func (f *flattener) thing(n, name, rating *node, keys []string) {
	title := cmp.Or(name.scalar(), n.key)
	var rest []*node
	var parts []string
	if !isBlank(rating.scalar()) {
		parts = append(parts, rating.scalar())
	}
	for _, child := range n.children {
		label, labelled := labels[child.folded()]
		switch text := child.scalar(); {
		case child == name || child == rating:
		case !labelled:
			rest = append(rest, child)
		case !isBlank(text) || text == "0" && (label == "accuracy" || label == "damage"):
			parts = append(parts, strings.TrimSpace(label+" "+text))
		}
	}
	if name.scalar() != "" {
		keys = within(keys, n.key)
	}
	if len(parts) > 0 || name.scalar() != "" {
		f.add(n, keys, strings.TrimSuffix(title+": "+strings.Join(parts, ", "), ": "))
	}
	for _, child := range rest {
		if child.children == nil && !strings.EqualFold(child.text, "true") {
			f.value(child, within(keys, "notes"))
		} else {
			f.value(child, keys)
		}
	}
}
