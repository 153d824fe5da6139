package power

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"scionbot/engine/refusal"
)

// UnmarshalTOML lets a formula that is only a number go without quotes.
func (f *Formula) UnmarshalTOML(value any) error {
	switch value.(type) {
	case string, int64:
		*f = Formula(fmt.Sprint(value))
		return nil
	}
	return errors.New("a formula is a whole number, or text in quotes")
}

var (
	// heading is the name over an entry of the catalogue, which a copy of one may keep.
	heading = regexp.MustCompile(`\A((?:[ \t]*(?:#.*)?\n)*)[ \t]*\[[^\[\]\n]+\]`)
	// typography is what a phone's keyboard makes of plain marks.
	typography = strings.NewReplacer("\r\n", "\n", "\r", "\n", "“", `"`, "”", `"`, "\u00a0", " ", "−", "-")
	wrongType  = regexp.MustCompile(`^toml: line (\d+) \(last key "([^"]*)"\)`)
)

// Read reads and checks one definition. A refusal names the line at fault.
func Read(name, text string, v Vocabulary) (*Definition, error) {
	if len(text) > MaxBytes {
		return nil, refusal.New("A definition is at most %d bytes, and that is %d.", MaxBytes, len(text))
	}
	text = heading.ReplaceAllString(typography.Replace(text), "$1")
	d := &Definition{Name: name}
	keys, err := toml.Decode(text, d)
	if fault, ok := errors.AsType[toml.ParseError](err); ok {
		return nil, refusal.New("Line %d: %s.", fault.Position.Line, fault.Message)
	}
	if err != nil {
		if at := wrongType.FindStringSubmatch(err.Error()); at != nil {
			const advice = "Words go in quotes, and numbers and true do not."
			return nil, refusal.New("Line %s: %s has the wrong kind of value. %s", at[1], at[2], advice)
		}
		return nil, refusal.New("Line 1: that is not a definition. Start from one with like:.")
	}
	if d.Trigger == "use" {
		d.Trigger = OnUse
	}
	if d.Attack() != nil && d.Target == Self {
		d.Target = Foe
	}
	mistake := d.Check(v)
	if unknown := keys.Undecoded(); len(unknown) > 0 {
		key := unknown[0][len(unknown[0])-1]
		mistake = wrong(key, "", "there is no key %s", key)
	}
	if mistake != nil {
		return nil, mistake.In(text)
	}
	return d, nil
}

// In is the refusal that names the line of a definition's text on which the mistake stands.
func (m *Mistake) In(text string) error {
	lines := strings.Split(typography.Replace(text), "\n")
	key := regexp.MustCompile(`(^|[\s{,\[."])` + regexp.QuoteMeta(m.Key) + `"?\s*[=\].]`)
	holds := func(line string) bool { return key.MatchString(line) && strings.Contains(line, m.Value) }
	at := slices.IndexFunc(lines, holds)
	if at < 0 {
		at = slices.IndexFunc(lines, key.MatchString)
	}
	return refusal.New("Line %d: %s.", max(at, 0)+1, m.Why)
}
