package migrate

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"scionbot/storage"
)

// campaign is one campaign, or one bare channel, in the middle of its upgrade. Whatever a step changes in its fields
// is saved. It remembers its first error, so a step need not check any.
type campaign struct {
	// records are the current ones, under keys such as "actor/12". Those that are no objects are in bare.
	records map[storage.Key]object
	bare    storage.Records
	// undo and notices are oldest first. An export has neither.
	undo    []undoStep
	notices []notice

	store *storage.Store
	scope storage.Scope
	// settled are the notices as they were loaded, which those in notices replace.
	settled []storage.NoticeID
	// batch holds the changes to the log and the shelf that are not yet committed.
	batch     storage.Change
	batchSize int
	err       error
}

// undoStep holds the records as they were before a log entry. A nil record did not exist.
type undoStep struct {
	entry  storage.Entry
	before map[storage.Key]object
}

// notice is a message that is waiting to be delivered.
type notice struct {
	merge string
	object
}

func (c *campaign) fail(err error) { c.err = cmp.Or(c.err, err) }

func load(store *storage.Store, scope storage.Scope) *campaign {
	c := &campaign{records: map[storage.Key]object{}, bare: storage.Records{}, store: store, scope: scope}
	snapshot, err := store.Load(scope)
	c.fail(err)
	for key, value := range snapshot.Records {
		if isObject(value) {
			c.records[key] = c.decode(value)
		} else {
			c.bare[key] = value
		}
	}

	kept, err := store.Steps(scope)
	c.fail(err)
	for _, step := range slices.Backward(kept) {
		before := map[storage.Key]object{}
		for key, value := range step.Before {
			if value == nil || isObject(value) {
				before[key] = c.decode(value)
			}
		}
		c.undo = append(c.undo, undoStep{step.Entry, before})
	}

	waiting, err := store.NoticesOf(scope)
	c.fail(err)
	for _, n := range waiting {
		c.notices = append(c.notices, notice{n.Merge, c.decode(n.Value)})
		c.settled = append(c.settled, n.ID)
	}
	return c
}

func (c *campaign) save() {
	c.batch.Settled = c.settled
	for _, n := range c.notices {
		c.batch.Notices = append(c.batch.Notices, storage.Notice{Merge: n.merge, Value: c.encode(n.object)})
	}
	c.flush()

	records := maps.Clone(c.bare)
	for key, record := range c.records {
		if record != nil {
			records[key] = c.encode(record)
		}
	}
	var kept []storage.Step
	for _, step := range c.undo {
		before := storage.Records{}
		for key, record := range step.before {
			before[key] = c.encode(record)
		}
		kept = append(kept, storage.Step{Entry: step.entry, Before: before})
	}
	if c.err == nil {
		c.fail(c.store.Revise(c.scope, records, kept))
	}
}

// current yields the records of some kinds, such as "actor", in the order of their keys.
func (c *campaign) current(kinds ...string) iter.Seq2[storage.Key, object] {
	return ofKinds(c.records, kinds)
}

// versions yields every version of the records of some kinds: those in undo steps, oldest first, and then the current.
func (c *campaign) versions(kinds ...string) iter.Seq2[storage.Key, object] {
	return func(yield func(storage.Key, object) bool) {
		for _, step := range slices.Concat(c.undo, []undoStep{{before: c.records}}) {
			for key, record := range ofKinds(step.before, kinds) {
				if !yield(key, record) {
					return
				}
			}
		}
	}
}

func ofKinds(records map[storage.Key]object, kinds []string) iter.Seq2[storage.Key, object] {
	return func(yield func(storage.Key, object) bool) {
		for _, key := range slices.Sorted(maps.Keys(records)) {
			if records[key] != nil && slices.Contains(kinds, kindOf(key)) && !yield(key, records[key]) {
				return
			}
		}
	}
}

func kindOf(key storage.Key) string {
	kind, _, _ := strings.Cut(string(key), "/")
	return kind
}

func keyOf(kind string, id int) storage.Key { return storage.Key(fmt.Sprintf("%s/%d", kind, id)) }
