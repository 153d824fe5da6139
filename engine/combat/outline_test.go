package combat

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"scionbot/engine/character"
	"scionbot/engine/records"
)

func anyActor(t *rapid.T) *Actor {
	maybe := func() bool { return rapid.Bool().Draw(t, "has") }
	a := &Actor{
		Name: rapid.String().Draw(
			t,
			"name",
		),
		Owner:      UserID(rapid.String().Draw(t, "owner")),
		Group:      rapid.String().Draw(t, "group"),
		Visibility: rapid.SampledFrom([]Visibility{Open, Masked, Unseen}).Draw(t, "visibility"),
		Settled:    RollID(rapid.IntRange(0, 9).Draw(t, "settled")),
		Orders:     Orders{Away: maybe()},
		Wounds:     character.ByType{L: rapid.IntRange(0, 2).Draw(t, "wounds")},
	}
	if maybe() {
		a.Sheet = &character.Sheet{Legend: 2}
	} else if maybe() {
		a.Block = &StatBlock{Object: maybe(), Dexterity: 3, EpicWits: 2}
	}
	if maybe() {
		a.Conditions = []Condition{Prone}
	}
	if maybe() {
		a.Effects = []Effect{{}}
	}
	return a
}

func TestAnOutlineIsTheSameFromStoredBytesAsFromTheRecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		saved, reopened := NewWorld(&records.Book{}, nil), NewWorld(&records.Book{}, nil)
		actor := anyActor(t)
		saved.AddActor(actor)
		action := &Action{
			ID:     7,
			Roller: Roller{Actor: actor.ID},
			Battle: BattleID(rapid.IntRange(0, 9).Draw(t, "battle")),
		}
		for range rapid.IntRange(0, 3).Draw(t, "strikes") {
			action.Strikes = append(action.Strikes, Strike{Target: TargetOf(actor)})
		}
		if rapid.Bool().Draw(t, "power") {
			action.Target, action.Power = TargetOf(actor), &Use{}
		}
		saved.Actions.Put(action.ID, action)
		writes, err := saved.book.Changes()
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range writes {
			reopened.book.Load(w.Key, w.Value)
		}
		actorDiff := cmp.Diff(actor.Outline(), reopened.Outlines.Get(actor.ID))
		actionDiff := cmp.Diff(action.outline(), reopened.posts.Get(action.ID))
		if diff := actorDiff + actionDiff; diff != "" {
			t.Error(diff)
		}
	})
}
