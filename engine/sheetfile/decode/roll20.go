package decode

import (
	"strconv"
	"strings"

	"scionbot/engine/character"
)

// roll20Keys are the fields of Roll20's Scion sheet whose names do not say what they hold.
var roll20Keys = map[string]string{"title-input": "god", "birth": "dots", "birthtype": "type"}

// roll20 turns Roll20's flat list of named values into the object that another tool would have written.
func roll20(attribs *node) *node {
	sheet, things := &node{}, map[string]*node{}
	// put gives a value to one thing in a list, such as one Birthright.
	put := func(list, id, key string, value *node) {
		thing := things[list+id]
		if thing == nil {
			thing = &node{line: value.line}
			things[list+id] = thing
			sheet.children = append(sheet.children, &node{key: list, isList: true, children: []*node{thing}})
		}
		value.key = key
		thing.children = append(thing.children, value)
	}
	for _, attrib := range attribs.children {
		value := &node{key: attrib.find(nameKeys).scalar(), text: attrib.find(ratingKeys).scalar(), line: attrib.line}
		key := strings.ToLower(value.key)
		number := strings.TrimLeft(strings.TrimPrefix(key, "virtue"), "-")
		switch parts := strings.SplitN(key, "_", 4); {
		case len(parts) == 4 && parts[0] == "repeating":
			put(parts[1], parts[2], roll20Field(parts[1], parts[3]), value)
		case len(number) == 1 && key == "virtue"+number:
			put("virtues", number, "name", value)
		case len(number) == 1 && key == "virtue-"+number:
			put("virtues", number, "dots", value)
		case len(parts) == 2 && parts[1] == "box" && epicDots(value.text) != "":
			value.key, value.text = "Epic "+parts[0], epicDots(value.text)
			fallthrough
		default:
			if known := roll20Keys[key]; known != "" {
				value.key = known
			}
			sheet.children = append(sheet.children, value)
		}
	}
	return sheet
}

// roll20Field names a field of a repeating list without the list's own name: weapon_speed is speed.
func roll20Field(list, field string) string {
	if known := roll20Keys[field]; known != "" {
		return known
	}
	if field = strings.Trim(strings.TrimPrefix(field, strings.TrimSuffix(list, "s")), "_-"); field == "" {
		return "name"
	}
	return field
}

// epicDots gives the rating that brings so many successes, since those are what the sheet stores.
func epicDots(successes string) string {
	const mostDots = 11
	for dots := 1; dots <= mostDots; dots++ {
		if strconv.Itoa(character.EpicSuccesses(dots)) == successes {
			return strconv.Itoa(dots)
		}
	}
	return ""
}
