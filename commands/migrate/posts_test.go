package migrate

import (
	"testing"

	"scionbot/commands/gamelog"
	"scionbot/engine/posts"
)

func TestEveryCopyOfAPoseBecomesOnePost(t *testing.T) {
	const attack = `{"facts":true,"user":"ann","kind":"action","title":"Kara","body":"> *Hah*\nHit Imp","spans":[
		{"is":"who","to":4,"actor":1},{"is":"prose","from":4,"to":11,"user":"ann"},{"is":"who","from":16,"to":19}]}`
	const report = `{"facts":true,"user":"gm","kind":"report","title":"1","body":"> *Hah*",
		"spans":[{"is":"prose","from":1,"to":8,"user":"ann"}]}`
	store := upgraded(t,
		wrote(attack, "action/5", `{"id":5,"user":"ann","pose":"*Hah*"}`,
			"request/6", `{"id":6,"kind":"stunt","user":"ann","text":"*Hah*","roll":5}`),
		wrote(report),
	)
	sameJSON(t, recordIn(store, "action/5"), `{"id":5,"user":"ann","post":1,"scene":1}`)
	sameJSON(t, recordIn(store, "request/6"), `{"id":6,"kind":"stunt","user":"ann","post":1,"roll":5,"scene":2}`)
	sameJSON(t, must(store.Fetch(here, "post/0000000001")), `{"kind":"pose","text":"*Hah*","author":"ann",
		"actor":1,"speaker":"Kara","at":null,"channel":"","scene":0,"edits":0}`)

	edited := func(id posts.ID) *posts.Post {
		return map[posts.ID]*posts.Post{1: {Kind: posts.Pose, Text: "No"}}[id]
	}
	want := []string{"> No\nHit Imp", "> No"}
	for e, err := range gamelog.Decoded(store.Log(here, 1)) {
		if e = e.Filled(edited); err != nil || e.Body != want[e.Number-1] || !e.Sound() {
			t.Errorf("entry %d reads %+v: %v", e.Number, e.Text, err)
		}
	}
}

func TestADeletedPoseLeavesItsStuntRequest(t *testing.T) {
	store := upgraded(t, wrote(`{"facts":true}`,
		"request/6", `{"id":6,"kind":"stunt","user":"ann","text":"Regretted","roll":5}`, "reworded/5", `{"user":"ann"}`,
	))
	sameJSON(t, recordIn(store, "request/6"), `{"id":6,"kind":"stunt","user":"ann","roll":5,"scene":2}`)
	if left := recordIn(store, "reworded/5"); left != nil {
		t.Errorf("the rewording is still there: %s", left)
	}
}

func TestOldMarkdownReadsAsItDid(t *testing.T) {
	for markdown, want := range map[string]posts.Post{
		"> **Now** \\[a\\]\n> two": {Kind: posts.Pose, Text: "**Now** [a]\ntwo"},
		`> \*plain\*`:              {Kind: posts.Note, Text: "*plain*"},
		`> \*a\* *b* \[`:           {Kind: posts.Pose, Text: `\*a\* *b* [`},
	} {
		if kind, text := asTyped(markdown, false); kind != want.Kind || text != want.Text {
			t.Errorf("%q became the %s %q", markdown, kind, text)
		}
	}
}

func TestAPrivateAnswerKeepsItsReader(t *testing.T) {
	store := upgraded(t, wrote(`{"facts":true,"user":"gm","private":true,"reader":"ann"}`))
	for e, err := range gamelog.Decoded(store.Log(here, 1)) {
		_, forAnn := gamelog.Audience{User: "ann"}.Reads(e)
		if _, forBob := (gamelog.Audience{User: "bob"}).Reads(e); err != nil || !forAnn || forBob {
			t.Errorf("the entry is %+v: %v", e, err)
		}
	}
}
