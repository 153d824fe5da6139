// Package storage keeps campaigns in one bbolt file: records as opaque bytes, a shelf, a
// log, undo steps, receipts, timers and notices waiting to be delivered.
//
// A Store is safe for concurrent use. A caller that loads a scope, decides and
// then commits must hold its own lock on that scope throughout.
//
// Every value carries a CRC of itself and its key, and the file's header holds
// the sum of them all. Open reads the whole file and refuses it if a value is
// altered, missing or stale.
package storage
