package commands_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"scionbot/commands/chat"
)

// reply is a Reply with ways to look into it.
type reply struct {
	chat.Reply
	t testing.TB
}

var escaped = regexp.MustCompile(`\\(.)|\*\*`)

// plain is a message's words without escapes or bold.
func plain(m chat.Message) string {
	return escaped.ReplaceAllString(m.Title+"\n"+m.Body, "$1") + "\n" + m.Footer
}

func (r reply) text() string { return plain(r.Message) }

// forGM is the part of a public reply that only the GM is sent.
func (r reply) forGM() reply {
	r.Message = *cmp.Or(r.GM, &chat.Message{})
	return r
}

func (r reply) says(words ...string) reply {
	r.t.Helper()
	for _, word := range words {
		if !strings.Contains(r.text(), word) {
			r.t.Errorf("want %q in:\n%s", word, r.text())
		}
	}
	return r
}

func (r reply) lacks(words ...string) reply {
	r.t.Helper()
	for _, word := range words {
		if strings.Contains(r.text(), word) {
			r.t.Errorf("do not want %q in:\n%s", word, r.text())
		}
	}
	return r
}

// refused checks that a press was refused, with a reason that holds each of the words.
func (r reply) refused(words ...string) {
	r.t.Helper()
	if !r.Refused {
		r.t.Errorf("want a refusal, got:\n%s", r.text())
	}
	r.says(words...)
}

// strike is has for the first strike, with the pairs in one string: "hit=true levels=3".
func (r reply) strike(pairs string) reply {
	r.t.Helper()
	return r.under("strikes.0", pairs)
}

func (r reply) under(path, pairs string) reply {
	r.t.Helper()
	for pair := range strings.FieldsSeq(pairs) {
		r.has(path + "." + pair)
	}
	return r
}

// at follows a path such as "strikes.0.levels" into the data. "len" counts a list; what is missing is nil.
func (r reply) at(path string) (value any) {
	r.t.Helper()
	if r.Data == nil {
		return nil
	}
	raw, err := r.Data()
	if err == nil {
		err = json.Unmarshal(raw, &value)
	}
	if err != nil {
		r.t.Fatal(err)
	}
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		list, _ := value.([]any)
		object, _ := value.(map[string]any)
		value = object[step]
		if i, err := strconv.Atoi(step); err == nil && i < len(list) {
			value = list[i]
		} else if step == "len" {
			value = len(list)
		}
	}
	return value
}

// has checks the data against pairs such as "strikes.0.levels=3". Something left out is <nil>.
func (r reply) has(pairs ...string) reply {
	r.t.Helper()
	for _, pair := range pairs {
		path, want, _ := strings.Cut(pair, "=")
		value := r.at(path)
		if number, ok := value.(float64); ok {
			value = math.Round(number*1e6) / 1e6
		}
		if got := fmt.Sprint(value); got != want {
			r.t.Errorf("want %s, got %s, in:\n%s", pair, got, r.text())
		}
	}
	return r
}

func (r reply) into(value any) {
	r.t.Helper()
	raw, err := r.Data()
	if err == nil {
		err = json.Unmarshal(raw, value)
	}
	if err != nil {
		r.t.Fatal(err)
	}
}
