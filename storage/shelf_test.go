package storage

import "testing"

func TestAWriteToTheShelfCanBeUndone(t *testing.T) {
	s := newStore(t)
	succeed(t, s.Commit(set("c", OnShelf+"note/1", "first")))
	succeed(t, s.Commit(set("c", OnShelf+"note/1", "second")))
	same(t, "loaded", must(s.Load("c")).Records, Records{})
	same(t, "fetched", string(must(s.Fetch("c", "note/1"))), "second")
	same(t, "step", must(s.Steps("c"))[0], Step{Entry: 2, Before: Records{"shelf/note/1": []byte("first")}})

	succeed(t, s.Commit(Change{Scope: "c", Shelve: []Write{{Key: "note/1"}}, DropSteps: []Entry{1, 7}}))
	same(t, "altered", must(s.Altered("c", 2)), []Key{"shelf/note/1"})
	same(t, "steps left", len(must(s.Steps("c"))), 1)
}

func TestBrowsingBackStartsAtOrBeforeAKey(t *testing.T) {
	s := newStore(t)
	succeed(t, s.Commit(Change{Scope: "c", Shelve: []Write{
		{Key: "card/1", Value: []byte("c")}, {Key: "post/1", Value: []byte("a")}, {Key: "post/3", Value: []byte("b")},
	}}))
	same(t, "posts", entries(s.BrowseBack("c", "post/", "post/2")), []Shelved{{"post/1", []byte("a")}})
}
