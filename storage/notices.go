package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"time"
)

// NoticeID names a notice. Ids rise and are never used twice.
type NoticeID uint64

// Notice is a message that was committed with a change and awaits delivery.
type Notice struct {
	ID    NoticeID
	Scope Scope
	// Merge, if not empty, makes the notice replace its scope's pending one with
	// the same Merge. It has a new id, so settling the old one leaves it pending.
	Merge string
	Value []byte
	// Tries and NotBefore are set by Postpone.
	Tries     int
	NotBefore time.Time
}

var noticeSections = [...]section{noticeSection, mergedSection}

// Notices returns all pending notices, postponed or not, oldest first.
func (s *Store) Notices() ([]Notice, error) { return s.NoticesOf(s.backlogged.list()...) }

// NoticesOf is Notices for some scopes only.
func (s *Store) NoticesOf(scopes ...Scope) ([]Notice, error) {
	var pending []Notice
	err := s.view(func(t *txn) {
		for _, scope := range scopes {
			for _, section := range noticeSections {
				pending = append(pending, t.notices(scope, section, math.MaxInt)...)
			}
		}
	})
	slices.SortFunc(pending, byID)
	return pending, err
}

// longestWait is more than a notice is ever postponed by. One that is further off was postponed by a wrong clock.
const longestWait = 24 * time.Hour

// NextNotices returns the front of each scope's backlog, oldest first, at a cost that does not grow with it. That is
// the first few notices with no Merge, due or not, since they go in order, and a few of the others that are due.
func (s *Store) NextNotices(now time.Time, few int) ([]Notice, error) {
	var next []Notice
	scopes := s.backlogged.list()
	err := s.view(func(t *txn) {
		for _, scope := range scopes {
			next = append(next, t.notices(scope, noticeSection, few)...)
			next = append(next, t.dueBetween(scope, time.Time{}, now, few)...)
			next = append(next, t.dueBetween(scope, now.Add(longestWait), endOfTime, few)...)
		}
	})
	slices.SortFunc(next, byID)
	return next, err
}

var endOfTime = time.Unix(1<<40, 0)

func byID(a, b Notice) int { return cmp.Compare(a.ID, b.ID) }

// dueBetween lists the first merged notices whose time to be tried is in a range, ends included.
func (t *txn) dueBetween(scope Scope, from, to time.Time, most int) (due []Notice) {
	prefix := dueSection.prefix(scope)
	for key := range t.scanFrom(prefix, appendTime(dueSection.prefix(scope), from), forwards) {
		if f := fields(key[len(prefix):]); len(due) == most || f.time().After(to) {
			break
		}
		if n, ok := t.notice(scope, NoticeID(numberOf(key))); ok {
			due = append(due, n)
		}
	}
	return due
}

// Postpone counts a failed try at a notice, and says when to try again. A notice
// that is no longer pending is ignored.
func (s *Store) Postpone(id NoticeID, until time.Time) error {
	scopes := s.backlogged.list()
	return s.update(func(t *txn) {
		for _, scope := range scopes {
			if n, ok := t.takeNotice(scope, id); ok {
				n.Tries, n.NotBefore = n.Tries+1, until
				t.putNotice(n)
				return
			}
		}
	})
}

func (t *txn) notice(scope Scope, id NoticeID) (Notice, bool) {
	for _, section := range noticeSections {
		if value := t.get(section.numbered(scope, uint64(id))); value != nil {
			return decodeNotice(scope, id, value), true
		}
	}
	return Notice{}, false
}

func (t *txn) notices(scope Scope, in section, most int) (first []Notice) {
	for key, value := range t.scan(in.prefix(scope)) {
		if len(first) == most {
			break
		}
		first = append(first, decodeNotice(scope, NoticeID(numberOf(key)), value))
	}
	return first
}

func decodeNotice(scope Scope, id NoticeID, f fields) Notice {
	n := Notice{ID: id, Scope: scope, Merge: string(f.field()), Tries: int(f.number()), NotBefore: f.time()}
	n.Value = bytes.Clone(f)
	return n
}

func (n Notice) key() []byte {
	if n.Merge != "" {
		return mergedSection.numbered(n.Scope, uint64(n.ID))
	}
	return noticeSection.numbered(n.Scope, uint64(n.ID))
}

func (n Notice) dueKey() []byte {
	return binary.BigEndian.AppendUint64(appendTime(dueSection.prefix(n.Scope), n.NotBefore), uint64(n.ID))
}

func (t *txn) putNotice(n Notice) {
	b := binary.AppendUvarint(appendField(nil, n.Merge), uint64(n.Tries))
	t.put(n.key(), append(appendTime(b, n.NotBefore), n.Value...))
	if n.Merge != "" {
		t.put(mergeKeySection.named(n.Scope, n.Merge), binary.BigEndian.AppendUint64(nil, uint64(n.ID)))
		t.put(n.dueKey(), nil)
	}
}

// takeNotice deletes a notice and returns it, if it is pending.
func (t *txn) takeNotice(scope Scope, id NoticeID) (Notice, bool) {
	n, pending := t.notice(scope, id)
	if pending {
		t.delete(n.key())
	}
	if n.Merge != "" {
		t.delete(mergeKeySection.named(scope, n.Merge))
		t.delete(n.dueKey())
	}
	return n, pending
}

// queue settles some of a scope's notices, and then adds others.
func (t *txn) queue(scope Scope, settled []NoticeID, notices []Notice) {
	for _, id := range settled {
		t.takeNotice(scope, id)
	}
	for _, n := range notices {
		if replaced := t.get(mergeKeySection.named(scope, n.Merge)); replaced != nil {
			t.takeNotice(scope, NoticeID(numberOf(replaced)))
		}
		t.header.lastNotice++
		t.putNotice(Notice{ID: t.header.lastNotice, Scope: scope, Merge: n.Merge, Value: n.Value})
	}
	if len(settled)+len(notices) > 0 {
		t.noticed = append(t.noticed, scope)
	}
}
