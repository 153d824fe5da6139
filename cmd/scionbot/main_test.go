package main

import (
	"bytes"
	"context"
	"os"
	"strings"
	"testing"
)

// madeUpToken has the shape of a token.
var madeUpToken = strings.Repeat("M", 26) + ".abcdef." + strings.Repeat("s", 38)

type outcome struct {
	status   int
	out, err string
}

func runWith(ctx context.Context, stdin string, args ...string) outcome {
	var out, err bytes.Buffer
	status := execute(ctx, args, streams{in: strings.NewReader(stdin), out: &out, err: &err})
	return outcome{status, out.String(), err.String()}
}

func expect(t *testing.T, status int, words string, args ...string) outcome {
	t.Helper()
	got := runWith(t.Context(), "", args...)
	if got.status != status || !strings.Contains(got.out+got.err, words) {
		t.Fatalf("%q: got %+v, want status %d and %q", args, got, status, words)
	}
	return got
}

// isolate moves to an empty folder, and hides the settings of whoever runs the tests.
func isolate(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); name == "DISCORD_TOKEN" || strings.HasPrefix(name, "SCIONBOT_") {
			t.Setenv(name, "") // so that it is put back afterwards
			os.Unsetenv(name)
		}
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestVersion(t *testing.T) {
	version = "v1.2.3"
	defer func() { version = "" }()
	expect(t, succeeded, "scionbot v1.2.3", "version")
}

func TestMisuse(t *testing.T) {
	isolate(t)
	expect(t, misused, `did you mean "play"`, "pley")
	expect(t, misused, "not both", "play", "--example", "fight.txt")
	expect(t, failed, "fight.txt", "play", "fight.txt")
	if got := expect(t, misused, "DISCORD_TOKEN", madeUpToken); strings.Contains(got.err, "sss") {
		t.Errorf("the token was echoed: %s", got.err)
	}
}
