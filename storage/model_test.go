package storage

import (
	"cmp"
	"maps"
	"slices"
	"time"
)

// model is the store as its documentation describes it, in plain maps.
type model struct {
	scopes     map[Scope]*modelScope
	bound      map[Channel]Scope
	notices    []Notice
	lastNotice NoticeID
}

type modelScope struct {
	records  Records
	shelf    Records
	log      map[Entry]LogEntry
	last     Entry
	steps    []Step // newest first
	receipts map[string]Change
	members  map[Member]bool
	wake     time.Time
}

func newModel() *model {
	return &model{scopes: map[Scope]*modelScope{}, bound: map[Channel]Scope{}}
}

func (m *model) scope(name Scope) *modelScope {
	if m.scopes[name] == nil {
		m.scopes[name] = &modelScope{
			records:  Records{},
			shelf:    Records{},
			log:      map[Entry]LogEntry{},
			receipts: map[string]Change{},
			members:  map[Member]bool{},
		}
	}
	return m.scopes[name]
}

func (m *model) commit(c Change) {
	if c.Erase {
		delete(m.scopes, c.Scope)
		maps.DeleteFunc(m.bound, func(_ Channel, s Scope) bool { return s == c.Scope })
	}
	s := m.scope(c.Scope)
	if c.Forget {
		clear(s.receipts)
	}
	if c.Erase {
		m.dropNotices(c.Scope, func(Notice) bool { return true })
	}
	s.record(c)
	for _, w := range c.Writes {
		if s.records[w.Key] = w.Value; w.Value == nil {
			delete(s.records, w.Key)
		}
	}
	for _, w := range c.Shelve {
		if s.shelf[w.Key] = w.Value; w.Value == nil {
			delete(s.shelf, w.Key)
		}
	}
	if c.ReceiptID != "" {
		s.receipts[c.ReceiptID] = c
	}
	if c.Wake != nil {
		s.wake = *c.Wake
	}
	maps.DeleteFunc(m.bound, func(ch Channel, s Scope) bool { return s == c.Scope && slices.Contains(c.Unbind, ch) })
	for _, channel := range c.Bind {
		m.bound[channel] = c.Scope
	}
	for _, member := range slices.Concat(c.Join, c.Leave) {
		s.members[member] = !slices.Contains(c.Leave, member)
	}
	m.dropNotices(c.Scope, func(n Notice) bool { return slices.Contains(c.Settled, n.ID) })
	for _, n := range c.Notices {
		m.dropNotices(c.Scope, func(old Notice) bool { return n.Merge != "" && old.Merge == n.Merge })
		m.lastNotice++
		m.notices = append(m.notices, Notice{ID: m.lastNotice, Scope: c.Scope, Merge: n.Merge, Value: n.Value})
	}
}

func (m *model) dropNotices(scope Scope, drop func(Notice) bool) {
	m.notices = slices.DeleteFunc(m.notices, func(n Notice) bool { return n.Scope == scope && drop(n) })
}

func (s *modelScope) record(c Change) {
	for _, e := range c.Rewrite {
		s.log[e.Number], s.last = e, max(s.last, e.Number)
	}
	if c.Undoes != 0 {
		s.steps = slices.DeleteFunc(s.steps, func(step Step) bool { return step.Entry == c.Undoes })
		s.log[c.Undoes] = LogEntry{Number: c.Undoes, Value: s.log[c.Undoes].Value, Undone: true}
	}
	if c.Entry == nil {
		return
	}
	s.last++
	s.log[s.last] = LogEntry{Number: s.last, Value: c.Entry}
	before := Records{}
	for _, w := range c.Writes {
		if !w.Lasting {
			before[w.Key] = s.records[w.Key]
		}
	}
	if len(before) > 0 && c.Undoes == 0 && !c.Erase && !c.Forget {
		s.steps = slices.Insert(s.steps, 0, Step{s.last, before})
		s.steps = s.steps[:min(len(s.steps), 50)]
	}
}

func (m *model) postpone(id NoticeID, until time.Time) {
	if i := slices.IndexFunc(m.notices, func(n Notice) bool { return n.ID == id }); i >= 0 {
		m.notices[i].Tries++
		m.notices[i].NotBefore = until
	}
}

func (m *model) nextNotices(now time.Time, few int) (next []Notice) {
	take := func(from []Notice, wanted func(Notice) bool) {
		taken := map[Scope]int{}
		for _, n := range from {
			if wanted(n) && taken[n.Scope] < few {
				next = append(next, n)
				taken[n.Scope]++
			}
		}
	}
	byTime := slices.Clone(m.notices)
	slices.SortStableFunc(byTime, func(a, b Notice) int { return a.NotBefore.Compare(b.NotBefore) })
	take(m.notices, func(n Notice) bool { return n.Merge == "" })
	take(byTime, func(n Notice) bool { return n.Merge != "" && !n.NotBefore.After(now) })
	take(byTime, func(n Notice) bool { return n.Merge != "" && n.NotBefore.Sub(now) >= 24*time.Hour })
	slices.SortFunc(next, byID)
	return next
}

func (m *model) sweep(now time.Time) {
	for _, s := range m.scopes {
		maps.DeleteFunc(s.receipts, func(_ string, c Change) bool { return now.Sub(c.At) >= 24*time.Hour })
	}
}

func (m *model) answers(now time.Time) answers {
	a := newAnswers()
	a.Notices = append(a.Notices, m.notices...)
	maps.Copy(a.Bound, m.bound)
	for _, name := range someScopes {
		s := m.scope(name)
		a.Snapshots[name] = Snapshot{s.records, s.last}
		a.Steps[name] = append([]Step(nil), s.steps...)
		a.Logs[name] = slices.SortedFunc(
			maps.Values(s.log),
			func(a, b LogEntry) int { return cmp.Compare(a.Number, b.Number) },
		)
		for _, key := range slices.Sorted(maps.Keys(s.shelf)) {
			a.Shelves[name] = append(a.Shelves[name], Shelved{key, s.shelf[key]})
		}
		for id, c := range s.receipts {
			a.Receipts[string(name)+" "+id] = c.Receipt
		}
		for member, joined := range s.members {
			if joined {
				a.Joined[member] = append(a.Joined[member], name)
			}
		}
		if !s.wake.IsZero() && !s.wake.After(now) {
			a.Due = append(a.Due, name)
		}
	}
	slices.SortStableFunc(a.Due, func(x, y Scope) int { return m.scope(x).wake.Compare(m.scope(y).wake) })
	return a
}
