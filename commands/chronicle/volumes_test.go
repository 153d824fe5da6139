package chronicle

import (
	"bytes"
	"fmt"
	"html/template"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"scionbot/commands/gamelog"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
)

// story has so many posts in each of some scenes.
func story(postsIn ...int) *Chronicle {
	c := New(Source{
		Title: "Long",
		Scene: func(n combat.SceneID) Scene { return Scene{Title: fmt.Sprint("Place ", n)} },
		Post: func(id posts.ID) *posts.Post {
			if id == 0 {
				return nil
			}
			return &posts.Post{Kind: posts.Speech, Text: fmt.Sprintf("Post %d. %s", id, strings.Repeat("word ", 200))}
		},
		Prose: func(p *posts.Post, _ bool) string { return p.Text },
	})
	var id posts.ID
	for scene, count := range postsIn {
		for range count {
			id++
			c.Add(
				gamelog.Entry{
					Kind:  gamelog.Said,
					Scene: combat.SceneID(scene + 1),
					Text:  gamelog.Text{Spans: []gamelog.Span{{Post: id}}},
				},
			)
		}
	}
	return c
}

func TestALongStoryIsSplitByChapters(t *testing.T) {
	const mostBytes, frameBytes = 20_000, 10_000
	pages, err := story(8, 8, 8, 30).Volumes(mostBytes)
	if err != nil {
		t.Fatal(err)
	}
	heading := regexp.MustCompile(`</span> (Place [^<]*)</h2>`)
	var got []string
	told := 0
	for _, page := range pages {
		var headings []string
		for _, found := range heading.FindAllSubmatch(page, -1) {
			headings = append(headings, string(found[1]))
		}
		got = append(got, strings.Join(headings, " + "))
		if told += bytes.Count(page, []byte("<p>Post ")); len(page) > mostBytes+frameBytes {
			t.Errorf("a volume has %d bytes", len(page))
		}
	}
	want := []string{"Place 1 + Place 2", "Place 3", "Place 4", "Place 4, continued"}
	if !slices.Equal(got, want) || told != 54 {
		t.Errorf("the volumes hold %d posts, in %q", told, got)
	}
}

func TestNoTextBecomesALinkOrATag(t *testing.T) {
	allowed := regexp.MustCompile(`</?(p|br|em|strong|del|code|blockquote|span)>|<span class="spoiler" tabindex="0">`)
	pieces := []string{
		"<",
		">",
		"[",
		"](",
		")",
		"!",
		"||",
		"*",
		"`",
		"\\",
		"\n",
		"&",
		"#",
		"https://e.x/",
		"img ",
		"lt;",
	}
	random, c := rand.New(rand.NewPCG(1, 2)), story()
	for range 3000 {
		var source string
		for range 12 {
			source += pieces[random.IntN(len(pieces))]
		}
		for _, set := range []template.HTML{c.markdown(source), c.prose(source), c.line(source)} {
			if strings.Contains(allowed.ReplaceAllString(string(set), ""), "<") {
				t.Fatalf("%q became %s", source, set)
			}
		}
	}
}
