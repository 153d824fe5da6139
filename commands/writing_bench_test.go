package commands_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

// withPosts is a campaign with so many speeches of 500 characters.
func withPosts(b *testing.B, count int) *table {
	model := duel(b)
	model.do("alice: /say text:Model")
	lines := strings.SplitAfter(model.wholeLog(), "\n")
	post, entry := lines[1], lines[len(lines)-2]
	var shelf, log []string
	for id := 2; id <= count; id++ {
		numbered := strings.NewReplacer(
			"post/0000000001", fmt.Sprintf("post/%010d", id), `"post":1`, fmt.Sprint(`"post":`, id),
			"Model", fmt.Sprintf("%s word%05d", prose(490), id),
		)
		shelf, log = append(shelf, numbered.Replace(post)), append(log, numbered.Replace(entry))
	}
	tb := newTable(b)
	export := strings.Join(slices.Concat(lines[:2], shelf, lines[2:], log), "")
	tb.upload("gm: /campaign import", packed(export)).says("is here")
	return tb
}

func (tb *table) timed(line string, words ...string) func(int) time.Duration {
	return func(int) time.Duration {
		request, start := tb.request(line), time.Now()
		answer := tb.send(request)
		took := time.Since(start)
		answer.says(words...)
		return took
	}
}

// The word is in the oldest post but one, so the search reads them all.
func BenchmarkSearchOf50000PostsAgainst5000(b *testing.B) {
	const line = "bob: /log show text:word00002"
	compare(b, withPosts(b, 5000).timed(line, "word00002"), withPosts(b, 50_000).timed(line, "word00002"))
}

func BenchmarkNotebookOf1000FullNotes(b *testing.B) {
	tb := withNotes(b, 1000, 4000)
	for name, word := range map[string]string{"a word in one": "word1001", "a word in all": "odinn"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				tb.do("alice: /note show text:" + word).says("Clue number")
			}
		})
	}
	b.Run("autocomplete", func(b *testing.B) {
		for b.Loop() {
			if len(tb.service.Complete(tb.request("alice: /note show title:1001"))) != 1 {
				b.Fatal("the note was not offered")
			}
		}
	})
	b.Run("a roll against one with no notes", func(b *testing.B) {
		compare(b, withNotes(b, 0, 0).timed("alice: /roll pool:5"), tb.timed("alice: /roll pool:5"))
	})
}
