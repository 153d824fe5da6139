package migrate

import (
	"errors"

	"scionbot/commands/archive"
	"scionbot/storage"
)

// errStrange is for an export that no release wrote. A step trusts its shape, so it may fail on one in any way.
const errStrange = archive.Unreadable("it is damaged or was edited")

// Export passes an export's contents to use, in the current format. An older one is upgraded in a scratch file beside
// the store's own, by the same steps as a database.
func Export(contents archive.Contents, beside *storage.Store, use func(archive.Contents) error) error {
	if contents.Format == archive.Format {
		return use(contents)
	}
	scratch, err := beside.Scratch()
	if err != nil {
		return err
	}
	defer scratch.Close()

	const scope = "export"
	if err := unpack(contents, scratch, scope); err != nil {
		return err
	}
	if err := upgradeUntrusted(scratch, scope); err != nil {
		return err
	}
	snapshot, err := scratch.Load(scope)
	if err != nil {
		return err
	}
	return use(archive.Contents{
		Format:  archive.Format,
		Records: snapshot.Records,
		Shelf:   scratch.Browse(scope, ""),
		Log:     scratch.Log(scope, 1),
	})
}

func unpack(contents archive.Contents, into *storage.Store, scope storage.Scope) error {
	c := &campaign{store: into, scope: scope}
	for key, value := range contents.Records {
		c.batch.Writes = append(c.batch.Writes, storage.Write{Key: key, Value: value})
	}
	for e, err := range contents.Log {
		if c.fail(err); c.err != nil {
			break
		}
		c.batch.Rewrite = append(c.batch.Rewrite, e)
		c.grow(len(e.Value))
	}
	c.flush()
	return c.err
}

func upgradeUntrusted(store *storage.Store, scope storage.Scope) (err error) {
	defer func() {
		if recover() != nil {
			err = errStrange
		}
	}()
	c := load(store, scope)
	if c.upgrade(); c.err != nil && !errors.Is(c.err, storage.ErrFull) {
		return errStrange
	}
	return c.err
}
