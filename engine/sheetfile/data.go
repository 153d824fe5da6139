package sheetfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

var (
	dataKey   = regexp.MustCompile(`["'][\w ]+["']\s*:`)
	dataToken = regexp.MustCompile(
		`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#.*|-?\d+|[{}\[\]:]|\b(?:None|null|true|True|false|False)\b`,
	)
)

// isData reports a Python or JSON dictionary, which is only ever read as text.
func isData(lines []string) bool {
	const fewestKeys, firstLines = 4, 60
	head := strings.Join(lines[:min(len(lines), firstLines)], "\n")
	return strings.Contains(head, "{") &&
		len(dataKey.FindAllString(head[:min(len(head), maxLine)], fewestKeys)) == fewestKeys
}

// datum is one value, with the keys that lead to it.
type datum struct {
	line            int
	section, key    string
	value           string
	quoted, inAList bool
}

func scanData(lines []string) (data []datum) {
	var path []string
	key, lists := "", 0
	for i, line := range lines {
		tokens := dataToken.FindAllString(line, -1)
		for j, token := range tokens {
			text := strings.ReplaceAll(strings.Trim(token, `"'`), `\`, "")
			switch {
			case token == "{" || token == "[":
				path, key = append(path, key), ""
				lists += strings.Count(token, "[")
			case token == "}" || token == "]":
				path, key = path[:max(len(path)-1, 0)], ""
				lists -= strings.Count(token, "]")
			case token == ":" || token[0] == '#':
			case j+1 < len(tokens) && tokens[j+1] == ":":
				key = names.Fold(strings.ReplaceAll(text, "_", " "))
			default:
				data = append(data, datum{i + 1, innermost(path), key, text, text != token, lists > 0})
				key = ""
			}
		}
	}
	return data
}

func innermost(path []string) string {
	const deepest = 4
	for _, key := range slices.Backward(path[max(len(path)-deepest, 0):]) {
		if key != "" {
			return key
		}
	}
	return ""
}

var birthrightSections = map[string]string{
	"relics":      "relic",
	"creatures":   "creature",
	"followers":   "followers",
	"guides":      "guide",
	"birthrights": "other",
}

// restateData gives each fact of a dictionary as a line.
func restateData(raw []string) (lines []Line) {
	data, armor := scanData(raw), Line{}
	for i, d := range data {
		text := strings.TrimSpace(d.section+" "+d.key) + " = " + d.value
		kind, trait := birthrightSections[d.section], dataTrait(d)
		switch {
		case slices.Contains([]string{"0", "", "None", "null"}, d.value):
			continue
		case trait != "" && !d.quoted:
			text = trait + " " + d.value
		case d.namesAPower():
			text = "Powers: " + d.value
		case kind != "" && !d.quoted && !d.inAList:
			text = "Birthrights: " + titled(d.key) + " " + d.value + " (" + kind + ")"
		case kind != "" && d.quoted && i+1 < len(data) && !data[i+1].quoted && data[i+1].section == d.section:
			text = "Birthrights: " + d.value + " " + data[i+1].value + " (" + kind + ")"
			data[i+1].value = ""
		case d.isSoak():
			armor = Line{d.line, cmp.Or(armor.Text, "Armor:") + " " + d.value + strings.ToUpper(d.key[:1])}
			continue
		case labelOf(d.key).isField() && d.quoted && !d.inAList:
			text = d.key + ": " + d.value
		default:
			text = "(" + text + ")"
		}
		lines = append(lines, Line{d.line, text})
	}
	if armor.Text != "" {
		lines = append(lines, armor)
	}
	return lines
}

func (d datum) namesAPower() bool {
	return slices.Contains([]string{"knacks", "boons", "spells", "powers"}, d.section) && d.quoted &&
		(d.key == "" || d.key == "name")
}

func (d datum) isSoak() bool {
	return (d.section == "armor" || d.section == "armour") && !d.quoted && strings.IndexAny(d.key, "bla") == 0
}

func titled(name string) string { return cases.Title(language.English).String(name) }

// dataTrait is the trait that a key names, in full or as programmers shorten it.
func dataTrait(d datum) string {
	key, epic := strings.CutPrefix(strings.TrimSuffix(d.key, " total"), "epic ")
	trait, kind := identifyTrait(key)
	for _, a := range character.Attributes {
		if len(key) >= len("dex") && strings.HasPrefix(names.Fold(string(a)), key) {
			trait, kind = string(a), character.KindAttribute
		}
	}
	switch {
	case kind == "" || d.inAList || slices.Contains([]string{"combat", "movement", "health", "soak"}, d.section) || strings.HasSuffix(d.section, "mod"):
		return ""
	case kind == character.KindAttribute && (epic || strings.HasPrefix(d.section, "epic")):
		return "Epic " + trait
	case kind == character.KindAbility:
		return key // so that Science stays apart from Academics
	}
	return trait
}
