package markup

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestProse(t *testing.T) {
	for written, want := range map[string]string{
		"*For the bridge!* **Now.** ||soon||": "*For the bridge!* **Now.** ||soon||",
		"one\r\n\n\n> two":                    "one\n\n> two",
		"2 * 3 and a_b_c ||open":              `2 \* 3 and a\_b\_c \|\|open`,
		"*across\n\nparagraphs*":              "\\*across\n\nparagraphs\\*",
		"[bank](https://x.example/a_b)":       `\[bank\](https://x.example/a_b)`,
		"-# Hit\n> # Big\n>>> all\n1. one":    "\\-# Hit\n> \\# Big\n\\>>> all\n1\\. one",
		"@everyone <@1> `x":                   "\\@everyone <@1> \\`x",
		"<:thor_1:12> <#3> <t:99:R> <b>":      `<:thor_1:12> <#3> <t:99:R> \<b>`,
		"https://youtube.com/@name":           "https://youtube.com/@name",
	} {
		if got := Prose(written); got != want {
			t.Errorf("Prose(%q) = %q, want %q", written, got, want)
		}
	}
}

func TestNoProseBreaksOut(t *testing.T) {
	parts := []string{
		"*", "**", "_", "~~", "||", "|", "`", "```", "\\", "[", "](", "https://x.example/", "<@1>", "@here",
		"\n", "\r", "> ", ">>> ", "-# ", "# ", " ", "word", "\u202e", "\x05",
	}
	escapes := regexp.MustCompile(`\\.|<@1>|https://[^\s\\*|~<]+`)
	dangers := regexp.MustCompile("(?m)[`\\[<@\x05\u202e\\\\]|^> (#|-#|>)")
	rapid.Check(t, func(t *rapid.T) {
		pose := Pose(strings.Join(rapid.SliceOf(rapid.SampledFrom(parts)).Draw(t, "parts"), ""))
		bare := escapes.ReplaceAllString(pose, "x")
		if dangers.MatchString(bare) ||
			strings.Count(bare, "||")%2+strings.Count(bare, "~~")%2+strings.Count(bare, "*")%2 > 0 {
			t.Fatalf("%q is not contained", pose)
		}
		for line := range strings.Lines(pose) {
			if !strings.HasPrefix(line, QuoteMark) {
				t.Fatalf("%q leaves its quote", pose)
			}
		}
	})
}

func TestNotesKeepTagsAndNothingElse(t *testing.T) {
	if got, want := Quote(`*hi* <@7> <:a_b:1> \<#2> <x>`), `> \*hi\* <@7> <:a_b:1> \\<#2> \<x>`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPortableProseHasNoTagOfAnyKind(t *testing.T) {
	nameOf := func(user string) string { return map[string]string{"7": "Ann"}[user] }
	for written, want := range map[string]string{
		"http://e.x/<img src=x onerror=alert(1)>": "http://e.x/&lt;img src=x onerror=alert(1)>",
		`\<b> <@7> <@!7> <@8> <@&9> <#3>`:         `\\&lt;b> Ann Ann a member a role a channel`,
		"<a:axe:12> <t:0:R> <https://e.x>":        ":axe: 1 January 1970, 00:00 UTC https://e.x",
	} {
		if got := Portable(Prose(written), nameOf); got != want {
			t.Errorf("%q became %q, want %q", written, got, want)
		}
	}
}
