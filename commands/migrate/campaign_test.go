package migrate

import (
	"slices"
	"testing"

	"scionbot/storage"
)

func TestAPortraitLosesItsSignatureInEveryVersion(t *testing.T) {
	const address = "https://cdn.discordapp.com/attachments/1/2/old.png"
	store := upgraded(t,
		wrote(`{}`, "actor/1", `{"name":"Kara","portrait":"`+address+`?ex=1"}`),
		wrote(`{}`, "actor/1", `{"name":"Sigrun","portrait":"`+address+`?ex=1"}`),
	)
	sameJSON(t, recordIn(store, "actor/1"), `{"name":"Sigrun","portrait":"`+address+`"}`)
	sameJSON(t, must(store.Steps(here))[0].Before["actor/1"], `{"name":"Kara","portrait":"`+address+`"}`)
}

func TestAStrikeGainsItsDamageType(t *testing.T) {
	store := upgraded(t, wrote(`{}`,
		"landed/1", `{"attack":{"maneuver":"flat"},"strikes":[{"type":"L","piercing":true}]}`,
	))
	sameJSON(t, recordIn(store, "landed/1"),
		`{"attack":{"maneuver":"flat"},"scene":1,`+
			`"strikes":[{"type":"L","piercing":true,"moment":{"type":"B","piercing":true}}]}`)
}

// The upgrade writes every record in other bytes. Undo must still tell which of them a later change has touched.
func TestUndoStillKnowsWhatWasAltered(t *testing.T) {
	store := upgraded(t,
		wrote(`{}`, "thing/1", `{"z": 1, "a": 1}`, "thing/2", `{"z": 1, "a": 1}`, "thing/3", `{"z": 1, "a": 1}`),
		wrote(`{}`, "thing/2", `{"z": 2, "a": 1}`),
		storage.Change{Writes: []storage.Write{{Key: "thing/3", Value: []byte(`{"z": 3}`), Lasting: true}}},
	)
	if altered := must(store.Altered(here, 2)); altered != nil {
		t.Errorf("the newest change has lost %v", altered)
	}
	if altered := must(store.Altered(here, 1)); !slices.Equal(altered, []storage.Key{"thing/2", "thing/3"}) {
		t.Errorf("the first change has lost %v", altered)
	}
}
