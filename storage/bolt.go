package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"scionbot/storage/internal/pages"
)

const (
	// lockWait gives a process that was just stopped the time to let go.
	lockWait = 500 * time.Millisecond
	// growth is how much the file grows by at a time.
	growth = 1 << 20
)

func reading() bolt.Options { return bolt.Options{ReadOnly: true} }

func writing() bolt.Options {
	// The list of free pages is rebuilt on opening. Kept on disk, it would cost
	// every commit a write, and no checksum would cover it.
	o := bolt.Options{NoFreelistSync: true, FreelistType: bolt.FreelistMapType}
	// Growing the map waits for every reader, a backup included. Address space is
	// free on 64-bit Unix; Windows would make the file as large as the map.
	if runtime.GOOS != "windows" {
		o.InitialMmapSize = (bits.UintSize / 64) << 33
	}
	return o
}

// openBolt locks a file that exists, and returns bbolt's own handle on it too.
func openBolt(path string, o bolt.Options) (*bolt.DB, *os.File, error) {
	var file *os.File
	o.Timeout, o.PageSize, o.NoStatistics = lockWait, pages.Size, true
	o.OpenFile = func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
		file, err = os.OpenFile(name, flag&^os.O_CREATE, mode)
		return file, err
	}
	db, err := bolt.Open(path, fileMode, &o)
	if _, system := errors.AsType[syscall.Errno](err); system {
		return nil, nil, err
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, nil, ErrLocked
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%w (it is cut short, overwritten, or not a scionbot file: %w)", ErrDamaged, err)
	}
	// While this process waited for the lock, a restore or a compaction may have put another file in its place.
	if !stillAt(path, file) {
		return nil, nil, errors.Join(ErrLocked, db.Close())
	}
	db.AllocSize = growth
	return db, file, nil
}

func stillAt(path string, file *os.File) bool {
	held, _ := file.Stat()
	there, err := os.Stat(path)
	return err == nil && os.SameFile(held, there)
}

// editFile changes a data file that nothing else has open.
func editFile(path string, edit func(*bolt.Tx) error) error {
	db, _, err := openBolt(path, writing())
	if err != nil {
		return err
	}
	return errors.Join(db.Update(edit), db.Close())
}

// create builds a file under another name, so that path never holds half of one.
func create(path string) error {
	draft, err := writeDraft(path, path, func(*os.File) error { return nil })
	if err != nil {
		return err
	}
	defer os.Remove(draft)

	if err := editFile(draft, layOut); err != nil {
		return err
	}
	// Unlike a rename, a link cannot replace a file that another process has just
	// made. Not every file system has links.
	if err := os.Link(draft, path); err != nil && !errors.Is(err, fs.ErrExist) {
		return publish(draft, path)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

func layOut(tx *bolt.Tx) error {
	if _, err := tx.CreateBucket(gameBucket); err != nil {
		return err
	}
	file, err := tx.CreateBucket(fileBucket)
	if err != nil {
		return err
	}
	return file.Put(headerKey, header{format: Format, origin: rand.Uint64() | 1}.seal())
}
