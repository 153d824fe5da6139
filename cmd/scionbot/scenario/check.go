package scenario

import (
	"encoding/json"
	"maps"
	"math"
	"strconv"
	"strings"
)

// reply is one line of output. Checks may reach anywhere in it, so it has no fixed type.
type reply map[string]any

type check struct{ path, operator, wanted string }

func (c check) String() string { return c.path + c.operator + c.wanted }

func (c check) holds(got any) bool {
	if c.operator != "=" {
		return strings.Contains(strings.ToLower(asText(got)), strings.ToLower(c.wanted)) == (c.operator == "~")
	}
	if number, ok := got.(float64); ok {
		wanted, err := strconv.ParseFloat(c.wanted, 64)
		return err == nil && math.Abs(number-wanted) < 1e-4
	}
	return asText(got) == c.wanted
}

func (r reply) lookUp(path string) (value any, found bool) {
	root := map[string]any{}
	if path == "all" {
		maps.Copy(root, r)
		delete(root, "gm_text")
		return root, true
	}
	data, _ := r["data"].(map[string]any)
	maps.Copy(root, data)
	maps.Copy(root, r)
	value = root
	for key := range strings.SplitSeq(path, ".") {
		value, found = child(value, key)
		if !found {
			return nil, false
		}
	}
	return value, true
}

func child(parent any, key string) (any, bool) {
	if object, ok := parent.(map[string]any); ok {
		value, found := object[key]
		return value, found
	}
	list, isList := parent.([]any)
	if key == "len" {
		return float64(len(list)), isList || parent == nil
	}
	if i, err := strconv.Atoi(key); err == nil && i < len(list) {
		return list[i], true
	}
	return nil, false
}

func asText(value any) string {
	if text, ok := value.(string); ok {
		return text
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // what was decoded can be encoded
	return strings.TrimSpace(text.String())
}
