package storage

import (
	"bytes"
	"iter"
)

// Long runs of keys are read in batches that start small, as callers often want only the first.
const (
	firstBatch   = 4
	largestBatch = 512
)

// inBatches yields what decode makes of each key with a prefix. No transaction is open while it yields, so decode
// must copy the bytes that it keeps. An error is the last thing yielded.
func inBatches[T any](s *Store, prefix, from []byte, way direction, decode func(k, v []byte) T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		for next, size := from, firstBatch; next != nil; size = min(4*size, largestBatch) {
			batch := make([]T, 0, size)
			err := s.view(func(t *txn) {
				start := next
				next = nil
				for key, value := range t.scanFrom(prefix, start, way) {
					if len(batch) == size {
						next = bytes.Clone(key)
						return
					}
					batch = append(batch, decode(key, value))
				}
			})
			if err != nil {
				var none T
				yield(none, err)
				return
			}
			for _, item := range batch {
				if !yield(item, nil) {
					return
				}
			}
		}
	}
}
