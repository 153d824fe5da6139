package decode

import (
	"strconv"
	"strings"

	"scionbot/engine/character"
)

// roll20Keys are the fields of Roll20's Scion sheet whose names do not say what they hold.
var roll20Keys = map[string]string{"title-input": "god", "birth": "dots", "birthtype": "type"}

// roll20 turns Roll20's list of named values into the object that another tool would have written.
func roll20(attribs *node) *node {
	sheet := &node{}
	for _, attrib := range attribs.children {
		value := &node{key: attrib.find(nameKeys).scalar(), text: attrib.find(ratingKeys).scalar(), line: attrib.line}
		key := strings.ToLower(value.key)
		attribute, isBox := strings.CutSuffix(key, "_box")
		switch virtue := strings.TrimLeft(strings.TrimPrefix(key, "virtue"), "-"); {
		case len(virtue) == 1 && key == "virtue"+virtue:
			value.key = key + "_name"
		case len(virtue) == 1 && key == "virtue-"+virtue:
			value.key = key + "_dots"
		case isBox && epicDots(value.text) != "":
			value.key, value.text = "Epic "+attribute, epicDots(value.text)
		case roll20Keys[key] != "":
			value.key = roll20Keys[key]
		}
		sheet.children = append(sheet.children, value)
	}
	return sheet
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
