package fit

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// Properties are seeded. -rapid.seed=0 tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }

func TestSplit(t *testing.T) {
	for name, c := range map[string]struct {
		text string
		want []string
	}{
		"fits exactly": {strings.Repeat("🎲", 30), []string{strings.Repeat("🎲", 30)}},
		"paragraph first": {"Kara swings.\n\nShe hits.\nJotun falls.", []string{
			"Kara swings.", "She hits.\nJotun falls.",
		}},
		"then line": {"Kara swings.\nShe hits and Jotun falls.", []string{
			"Kara swings.", "She hits and Jotun falls.",
		}},
		"then word": {"Kara swings and she hits and Jotun falls.", []string{
			"Kara swings and she hits and", "Jotun falls.",
		}},
		"no tiny piece": {"Hi\n\nKara swings and she hits and wins.", []string{
			"Hi\n\nKara swings and she hits", "and wins.",
		}},
		"an escape is whole": {"x" + strings.Repeat(`\*`, 16), []string{"x" + strings.Repeat(`\*`, 14), `\*\*`}},
		"escaped escapes":    {strings.Repeat(`\\`, 16), []string{strings.Repeat(`\\`, 15), `\\`}},
		"a mention is whole": {"xxxxxxxxxxxxxxxxxxxx<@123456789012345678>", []string{
			"xxxxxxxxxxxxxxxxxxxx", "<@123456789012345678>",
		}},
		"a quote runs on": {"> Kara swings and she hits and Jotun falls.", []string{
			"> Kara swings and she hits", "> and Jotun falls.",
		}},
		"a quote ends": {"> Kara swings and she hits\nJotun falls.", []string{
			"> Kara swings and she hits", "Jotun falls.",
		}},
		"blank": {" \n ", nil},
	} {
		if diff := cmp.Diff(c.want, split(c.text, 30)); diff != "" {
			t.Errorf("%s (-want +got)\n%s", name, diff)
		}
	}
}

func TestRowsSuitAPhone(t *testing.T) {
	for _, c := range []struct {
		labels []string
		want   []int
	}{
		{[]string{"No", "1 die", "2 dice", "3 dice"}, []int{4}},
		{[]string{"Reroll attack", "Reroll damage", "Legendary Deed"}, []int{2, 1}},
		{slices.Repeat([]string{"1"}, 7), []int{5, 2}},
		{slices.Repeat([]string{strings.Repeat("x", 99)}, 25), []int{5, 5, 5, 5, 5}},
	} {
		var buttons []chat.Button
		for _, label := range c.labels {
			buttons = append(buttons, chat.Button{Label: label})
		}
		var got []int
		for _, row := range buttonRows(buttons, maxRows) {
			got = append(got, len(row.Controls))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%q: rows of %v, want %v", c.labels, got, c.want)
		}
	}
}

func TestWhatATitleOrThumbnailCannotShow(t *testing.T) {
	got := Parts(chat.Message{Title: "Due <t:1:R>", Body: "Hurry", Thumbnail: "https://not a picture"})[0].Embeds
	if diff := cmp.Diff([]discord.Embed{{Description: "Due <t:1:R>\n\nHurry", Color: colours[""]}}, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnyMessageFitsAndLosesNothing(t *testing.T) {
	text := func(t *rapid.T, label string, most int, bits ...string) string {
		var text strings.Builder
		for range rapid.IntRange(0, 6).Draw(t, label) {
			phrase := strings.Join(rapid.SliceOfN(rapid.SampledFrom(bits), 1, 5).Draw(t, label), "")
			text.WriteString(strings.Repeat(phrase, rapid.IntRange(1, most).Draw(t, label)))
		}
		return text.String()
	}
	// Quote marks are left out of the comparison, since a quote that runs on repeats its own.
	ink := strings.NewReplacer(" ", "", "\n", "", ">", "").Replace
	rapid.Check(t, func(t *rapid.T) {
		m := chat.Message{
			Title:  text(t, "title", 100, "T", " "),
			Body:   text(t, "body", 3000, "a", "🎲", " ", "\n", "\n\n", `\*`, `\\`, "\n> ", "<@123456789012345678>"),
			Footer: text(t, "footer", 700, "f", " "),
		}
		for i := range rapid.IntRange(0, 25).Draw(t, "files") {
			m.Files = append(m.Files, chat.File{Name: fmt.Sprint(i)})
		}
		var shown strings.Builder
		files := 0
		for _, part := range Parts(m) {
			shown.WriteString(checkLimits(t, part))
			files += len(part.Files)
		}
		if ink(shown.String()) != ink(m.Title+m.Body+m.Footer) || files != len(m.Files) {
			t.Error("something was lost")
		}
		checkLimits(t, One(m))
	})
}

// checkLimits returns a message's text.
func checkLimits(t *rapid.T, part discord.Message) string {
	text := ""
	for _, e := range part.Embeds {
		text += e.Title + e.Description + e.Footer.Text
		if length(e.Title) > 256 || length(e.Description) > 4096 || length(e.Footer.Text) > 2048 {
			t.Error("an embed is too long")
		}
		if trailing := len(e.Description) - len(strings.TrimRight(e.Description, `\`)); trailing%2 == 1 {
			t.Error("an escape was cut")
		}
	}
	if length(text) > 6000 || len(part.Embeds) > 10 || len(part.Files) > 10 {
		t.Errorf("a message has %d characters, %d embeds and %d files", length(text), len(part.Embeds), len(part.Files))
	}
	return text
}

func TestASpoilerOrCodeThatIsSplitStaysClosed(t *testing.T) {
	for text, want := range map[string][]string{
		"She says ||it was Loki all along|| here.": {"She says ||it was Loki||", "||all along|| here."},
		"> She says ||it was Loki all along||":     {"> She says ||it was Loki||", "> ||all along||"},
		"```\none two three\nfour five six\n```":   {"```\none two three\n```", "```\nfour five six\n```"},
		"Either || or, and then some more words.":  {"Either || or, and then some", "more words."},
	} {
		if got := split(text, 30); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
