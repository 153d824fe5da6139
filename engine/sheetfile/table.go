package sheetfile

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

// maxEntries is the most keys of a table, or items of a list.
const maxEntries = 200

// document is a TOML file being read. It keeps the first fault, after which every look-up finds nothing.
type document struct {
	lines []string
	err   error
}

// table is one table of a document. Its keys match in any case, which decoding into a struct would
// do in no fixed order, and its faults name their line.
type table struct {
	doc *document
	// header and index say which table this is: the top one has no header.
	header string
	index  int
	values map[string]any
	// keys is spelled as in the file, and sorted.
	keys []string
}

var keySpacing = strings.NewReplacer(
	"_",
	" ",
	"-",
	" ",
	"armour",
	"armor",
	"defence",
	"defense",
	"specialities",
	"specialties",
)

func foldKey(key string) string { return keySpacing.Replace(names.Fold(key)) }

func (d *document) table(header string, index int, raw map[string]any) table {
	t := table{doc: d, header: header, index: index, values: map[string]any{}}
	if len(raw) > maxEntries {
		t.fail("", refusal.New("This table has more than %d keys; remove some.", maxEntries))
		return t
	}
	t.keys = slices.Sorted(maps.Keys(raw))
	for _, key := range t.keys {
		if _, twice := t.values[foldKey(key)]; twice {
			t.fail(key, refusal.New("The key %s is given twice; keep one.", names.Quote(key)))
		}
		t.values[foldKey(key)] = raw[key]
	}
	return t
}

// fail records an error, if there is one, against a key or else the table's header.
func (t table) fail(key string, err error) {
	if err != nil && t.doc.err == nil {
		t.doc.err = atLine(t.lineOf(key), err)
	}
}

// lineOf looks for a key in the text, since the decoder does not say where it was.
func (t table) lineOf(key string) int {
	found, seen, inside := 1, 0, t.header == ""
	key = foldKey(key)
	for i, line := range t.doc.lines {
		header, isHeader := headerOf(line)
		name, _, assigns := strings.Cut(line, "=")
		name = foldKey(strings.Trim(name, " \t\"'"))
		switch {
		case isHeader && t.header == "" && header == key, assigns && inside && name == key:
			return i + 1
		case isHeader && header == t.header:
			inside = seen == t.index
			if inside {
				found = i + 1
			}
			seen++
		case isHeader:
			inside = false
		case assigns && seen == 0 && name == t.header:
			found = i + 1
		}
	}
	return found
}

func headerOf(line string) (string, bool) {
	line, _, _ = strings.Cut(strings.TrimSpace(line), "#")
	if !strings.HasPrefix(line, "[") || !strings.HasSuffix(strings.TrimSpace(line), "]") {
		return "", false
	}
	return foldKey(strings.Trim(line, "[] \t\"'")), true
}

// allow refuses any other key, so that a misspelled one is not passed over.
func (t table) allow(known ...string) {
	for _, key := range t.keys {
		if !slices.ContainsFunc(known, func(k string) bool { return foldKey(k) == foldKey(key) }) {
			t.fail(key, names.Unknown("key", key, known))
			return
		}
	}
}

func (t table) get(key string) any {
	if t.doc.err != nil {
		return nil
	}
	return t.values[foldKey(key)]
}

func (t table) expected(key, kind string) {
	t.fail(key, refusal.New("%s must be %s.", names.Quote(key), kind))
}

// text also takes a bare number, as in soak = 2.
func (t table) text(key string) string {
	switch value := t.get(key).(type) {
	case nil:
	case string:
		return strings.TrimSpace(value)
	case int64:
		return strconv.FormatInt(value, 10)
	default:
		t.expected(key, "text in quotes")
	}
	return ""
}

// number gives nil for a key that is missing.
func (t table) number(key string) *int {
	switch value := t.get(key).(type) {
	case nil:
		return nil
	case int64:
		if value == int64(int32(value)) {
			return new(int(value))
		}
	case float64:
		if value == float64(int32(value)) {
			return new(int(value))
		}
	case string:
		if n, err := strconv.ParseInt(strings.TrimSpace(value), 10, 32); err == nil {
			return new(int(n))
		}
		if n, ok := notation.Rating(value); ok {
			return &n
		}
	}
	t.expected(key, "a small whole number, such as 3")
	return nil
}

func (t table) numberOr(key string, otherwise int) int {
	if n := t.number(key); n != nil {
		return *n
	}
	return otherwise
}

func (t table) flag(key string) bool {
	value, ok := t.get(key).(bool)
	if !ok && t.get(key) != nil {
		t.expected(key, "true or false, without quotes")
	}
	return value
}

// noItems is an empty list, which unlike a missing one overrides a default.
// No item can equal it, since items are trimmed.
const noItems = " none"

// list joins a list of texts with commas, as a user would type it.
func (t table) list(key string) string {
	items, ok := t.get(key).([]any)
	switch {
	case !ok:
		return t.text(key)
	case len(items) == 0:
		return noItems
	}
	texts := make([]string, len(items))
	for i, item := range items {
		if texts[i], ok = item.(string); !ok {
			t.expected(key, `a list of names in quotes, such as ["Sky", "War"]`)
		}
	}
	return strings.TrimSpace(strings.Join(texts, ", "))
}

func (t table) table(key string) table {
	raw, ok := t.get(key).(map[string]any)
	if !ok && t.get(key) != nil {
		t.expected(key, "a table, headed ["+key+"]")
	}
	return t.doc.table(key, 0, raw)
}

func (t table) tables(key string) []table {
	var raws []any
	switch value := t.get(key).(type) {
	case nil:
	case []map[string]any:
		for _, raw := range value {
			raws = append(raws, raw)
		}
	case []any:
		raws = value
	default:
		raws = []any{value}
	}
	var tables []table
	for i, item := range raws {
		raw, ok := item.(map[string]any)
		if !ok || i >= maxEntries {
			t.expected(key, "at most "+strconv.Itoa(maxEntries)+" tables, each headed [["+key+"]]")
			return nil
		}
		tables = append(tables, t.doc.table(key, i, raw))
	}
	return tables
}
