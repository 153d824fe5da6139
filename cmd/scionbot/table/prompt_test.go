package table

import (
	"io"
	"strings"
	"testing"

	"golang.org/x/term"
)

func TestTabCompletion(t *testing.T) {
	for typed, want := range map[string]string{
		"!w":                           "!wait ",
		"a: /r":                        "a: /roll ",
		"a: /camp":                     "a: /campaign ",
		"a: /campaign l":               "a: /campaign link ",
		"a: cl":                        "a: click ",
		"a: /roll pool:7 d":            "a: /roll pool:7 difficulty:",
		"a: /roll secret:t":            "a: /roll secret:true ",
		"a: /attack target:j":          "a: /attack target:Jotun ",
		"a: /attack target:dr":         "a: /attack target:Draugr ",
		"a: /attack target:Draugr 1 p": "a: /attack target:Draugr 1 pose:",
		"a: /attack burst:":            "a: /attack burst:",
		"a: /nothing x":                "a: /nothing x",
	} {
		if got, _ := new(fake).table().completeLine(typed); got != want {
			t.Errorf("%q became %q, want %q", typed, got, want)
		}
	}
}

func TestPrompt(t *testing.T) {
	const up = "\x1b[A"
	var f fake
	keys := strings.NewReader("a: /rol\ra: /r\tp\t7\r" + up + "\rquit\ra: /roll\r")
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, &f.out}, "")
	if err := f.table().Prompt(t.Context(), terminal); err != nil {
		t.Fatal(err)
	}
	if len(f.requests) != 2 || f.last().Options["pool"] != "7" {
		t.Errorf("got %+v", f.requests)
	}
	if shown := f.out.String(); !strings.Contains(shown, "alice: /roll pool:7") ||
		!strings.Contains(shown, "did you mean /roll?") {
		t.Errorf("got %s", shown)
	}
}
