package storage

import (
	"bytes"
	"cmp"
	"encoding/binary"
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
func (s *Store) Notices() ([]Notice, error) { return s.NoticesOf(s.outbox.list()...) }

// NoticesOf is Notices for some scopes only.
func (s *Store) NoticesOf(scopes ...Scope) ([]Notice, error) {
	var pending []Notice
	err := s.view(func(t *txn) {
		for _, scope := range scopes {
			for _, section := range noticeSections {
				pending = append(pending, t.notices(scope, section)...)
			}
		}
	})
	slices.SortFunc(pending, func(a, b Notice) int { return cmp.Compare(a.ID, b.ID) })
	return pending, err
}

// Postpone counts a failed try at a notice, and says when to try again. A notice
// that is no longer pending is ignored.
func (s *Store) Postpone(id NoticeID, until time.Time) error {
	scopes := s.outbox.list()
	return s.update(func(t *txn) {
		if n, ok := t.findNotice(scopes, id); ok {
			n.Tries, n.NotBefore = n.Tries+1, until
			t.putNotice(n)
		}
	})
}

func (t *txn) findNotice(scopes []Scope, id NoticeID) (Notice, bool) {
	for _, scope := range scopes {
		for _, section := range noticeSections {
			if value := t.get(section.numbered(scope, uint64(id))); value != nil {
				return decodeNotice(scope, id, value), true
			}
		}
	}
	return Notice{}, false
}

func (t *txn) notices(scope Scope, in section) []Notice {
	var all []Notice
	for key, value := range t.scan(in.prefix(scope)) {
		all = append(all, decodeNotice(scope, NoticeID(numberOf(key)), value))
	}
	return all
}

func decodeNotice(scope Scope, id NoticeID, f fields) Notice {
	n := Notice{ID: id, Scope: scope, Merge: string(f.field()), Tries: int(f.number()), NotBefore: f.time()}
	n.Value = bytes.Clone(f)
	return n
}

func (t *txn) putNotice(n Notice) {
	in := noticeSection
	if n.Merge != "" {
		in = mergedSection
	}
	b := binary.AppendUvarint(appendField(nil, n.Merge), uint64(n.Tries))
	t.put(in.numbered(n.Scope, uint64(n.ID)), append(appendTime(b, n.NotBefore), n.Value...))
}

func (t *txn) queue(scope Scope, notices []Notice) {
	if len(notices) == 0 {
		return
	}
	pending := map[string]NoticeID{}
	for _, old := range t.notices(scope, mergedSection) {
		pending[old.Merge] = old.ID
	}
	for _, n := range notices {
		if old, replaced := pending[n.Merge]; replaced && n.Merge != "" {
			t.delete(mergedSection.numbered(scope, uint64(old)))
		}
		t.header.lastNotice++
		pending[n.Merge] = t.header.lastNotice
		t.putNotice(Notice{ID: t.header.lastNotice, Scope: scope, Merge: n.Merge, Value: n.Value})
		t.noticed = append(t.noticed, scope)
	}
}

func (t *txn) deleteNotices(scope Scope, ids []NoticeID) {
	for _, id := range ids {
		for _, section := range noticeSections {
			t.delete(section.numbered(scope, uint64(id)))
		}
		t.noticed = append(t.noticed, scope)
	}
}
