package migrate

import (
	"bytes"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// object is a JSON object of any shape. Reading a field that is missing, or of another type, gives the zero value,
// and so does reading a nil object. Any value that can be marshalled may be put into it.
type object map[string]any

// lenient is as forgiving as the encoding/json that older releases read with, and writes keys in a fixed order.
var lenient = jsonv2.JoinOptions(
	jsontext.AllowDuplicateNames(true),
	jsontext.AllowInvalidUTF8(true),
	jsonv2.Deterministic(true),
)

func isObject(data []byte) bool { return bytes.HasPrefix(data, []byte("{")) }

func (o object) text(name string) string {
	text, _ := o[name].(string)
	return text
}

func (o object) flag(name string) bool { return o[name] == true }

func (o object) number(name string) int {
	switch n := o[name].(type) {
	case float64:
		return int(n)
	case int:
		return n
	}
	return 0
}

func (o object) child(name string) object { return asObject(o[name]) }

// children lists the objects in a list. Changing one changes it in place.
func (o object) children(name string) (children []object) {
	switch list := o[name].(type) {
	case []object:
		return list
	case []any:
		for _, item := range list {
			if child := asObject(item); child != nil {
				children = append(children, child)
			}
		}
	}
	return children
}

func asObject(value any) object {
	switch value := value.(type) {
	case object:
		return value
	case map[string]any:
		return value
	}
	return nil
}

// decode reads stored JSON. It gives nil for none.
func (c *campaign) decode(data []byte) object {
	var fields map[string]any
	if data != nil {
		c.fail(jsonv2.Unmarshal(data, &fields, lenient))
	}
	return fields
}

// encode gives an object as it is stored, and nil for a nil one.
func (c *campaign) encode(o object) []byte {
	if o == nil {
		return nil
	}
	data, err := jsonv2.Marshal(o, lenient)
	c.fail(err)
	return data
}
