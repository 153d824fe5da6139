package scenario

import (
	"strings"
	"testing"
)

func TestChecks(t *testing.T) {
	const output = `{"line":2,"ok":true,"private":false,"text":"A minor victory <3","gm_text":"Fenris",` +
		`"data":{"odds":{"chance":0.28001},"strikes":[{"hit":true,"type":"L"}],"problems":null}}`
	for checks, failure := range map[string]string{
		"": "",
		"strikes.0.hit=true strikes.0.type=L strikes.len=1 problems.len=0 odds.chance=0.28": "",
		`text~"MINOR victory" text!~major all~<3 all!~Fenris gm_text~fenris`:                "",
		"odds.chance=0.29":    "2: want odds.chance=0.29, got 0.28001",
		"strikes.1.hit=true":  "got nothing",
		"strikes.0.dv!~4":     "got nothing",
		"text.len=0":          "got nothing",
		"text!~victory":       "want text!~victory",
		"ok=false":            "want private=true",
		"nonsense":            "3: nonsense is no check",
		"\nbob: /roll pool:2": "4: no reply",
	} {
		got := strings.Join(Failures("!dice 7\nalice: /roll pool:1\n#= "+checks, output), "\n")
		if !strings.Contains(got, failure) || failure == "" && got != "" {
			t.Errorf("%s: got %q, want %q", checks, got, failure)
		}
	}
}

func TestOutputThatNeverPasses(t *testing.T) {
	const answer = `{"line":1,"ok":true}` + "\n"
	for output, failure := range map[string]string{
		`{"line":1,"ok":false}`: "want ok=true",
		answer + answer:         "answered twice",
		answer + "hello":        "the table printed",
	} {
		if got := strings.Join(Failures("alice: /help", output), "\n"); !strings.Contains(got, failure) {
			t.Errorf("%s: got %q, want %q", output, got, failure)
		}
	}
}
