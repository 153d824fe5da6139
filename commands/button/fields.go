package button

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"scionbot/commands/chat"
)

// Fields is a struct that holds what a control needs to know. The one struct writes the id and reads it back.
//
// Its fields go into the id in order, so a released struct keeps its verb and the order of its fields for ever.
// It may gain fields at the end: any that an older id lacks read as zero.
// A field is a whole number, a bool, a string, a struct of those, or a type that marshals itself as text.
// The last may be a slice, which takes all that is left.
type Fields interface{ Verb() Verb }

// New makes a button.
func New(label string, fields Fields) chat.Button { return chat.Button{Label: label, ID: ID(fields)} }

// Primary marks a button as the obvious next step.
func Primary(b chat.Button) chat.Button {
	b.Primary = true
	return b
}

// Danger marks a button as one that destroys something.
func Danger(b chat.Button) chat.Button {
	b.Danger = true
	return b
}

// ID writes the id of a button, select or form.
func ID(fields Fields) chat.ControlID {
	value := reflect.ValueOf(fields)
	words := encode(value)
	subject := "0"
	if leadsWithNumber(value.Type()) {
		subject, words = words[0], words[1:]
	}
	revision := strings.TrimRight(strings.Join(words, "."), ".")
	return chat.ControlID(strings.Join([]string{version, string(fields.Verb()), subject, revision}, ":"))
}

// Decode reads the fields of an id that was pressed.
func Decode[F Fields](press Press) (fields F) {
	value := reflect.ValueOf(&fields).Elem()
	words := press.fields
	if leadsWithNumber(value.Type()) {
		words = append([]string{strconv.Itoa(press.ID)}, words...)
	}
	decode(value, words)
	return fields
}

var textType = reflect.TypeFor[encoding.TextMarshaler]()

// leadsWithNumber reports a struct whose first field takes the id's own place for a number.
func leadsWithNumber(t reflect.Type) bool {
	switch {
	case t.Implements(textType):
		return false
	case t.Kind() == reflect.Struct:
		return t.NumField() > 0 && leadsWithNumber(t.Field(0).Type)
	}
	return t.Kind() != reflect.String && t.Kind() != reflect.Slice
}

func encode(v reflect.Value) (words []string) {
	if text, marshals := reflect.TypeAssert[encoding.TextMarshaler](v); marshals {
		word, _ := text.MarshalText() // The fields of an id can always be written.
		return []string{escaper.Replace(string(word))}
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			words = append(words, encode(field)...)
		}
		return words
	case reflect.Slice:
		for _, item := range v.Seq2() {
			words = append(words, encode(item)...)
		}
		return words
	case reflect.String:
		return []string{escaper.Replace(v.String())}
	case reflect.Bool:
		if v.Bool() {
			return []string{"1"}
		}
		return []string{"0"}
	}
	return []string{strconv.FormatInt(v.Convert(reflect.TypeFor[int64]()).Int(), 10)}
}

// decode fills a value from the first words, and returns the rest. A word that makes no sense reads as zero.
func decode(v reflect.Value, words []string) (rest []string) {
	if len(words) == 0 {
		return nil
	}
	word := unescaper.Replace(words[0])
	if text, unmarshals := reflect.TypeAssert[encoding.TextUnmarshaler](v.Addr()); unmarshals {
		_ = text.UnmarshalText([]byte(word))
		return words[1:]
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			words = decode(field, words)
		}
		return words
	case reflect.Slice:
		for len(words) > 0 && !slices.Equal(words, []string{""}) {
			item := reflect.New(v.Type().Elem()).Elem()
			words = decode(item, words)
			v.Set(reflect.Append(v, item))
		}
		return nil
	case reflect.String:
		v.SetString(word)
	case reflect.Bool:
		v.SetBool(word == "1")
	default:
		n, _ := strconv.ParseInt(word, 10, 64)
		v.Set(reflect.ValueOf(n).Convert(v.Type()))
	}
	return words[1:]
}
