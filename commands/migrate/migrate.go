// Package migrate brings a database or an export of format 1 or 2 to format 3 as it is opened, so that no other
// package needs to know an older format.
//
// A step sees one campaign as raw JSON, because the types of today no longer describe it. The steps work on a copy,
// which takes the old file's place only once all of them have finished.
package migrate

import (
	"fmt"

	"scionbot/storage"
)

// steps run in this order, for every campaign and bare channel. The first few make format 1 look like format 2.
var steps = []func(*campaign){
	giveLogFacts,
	typeStrikes,
	unsignPortraits,
	confineThreads,
	openScenes,
	moveCallClocks,
	joinModifiers,
	gatherPosts,
	listReaders,
	fillOutbox,
}

// Open is storage.Open for a file of any format.
func Open(path string, options storage.Options) (*storage.Store, error) {
	options.Upgrade = upgradeDatabase
	return storage.Open(path, options)
}

// OpenToRead is storage.OpenToRead for a file of any format.
func OpenToRead(path string) (*storage.Store, error) {
	return storage.OpenToRead(path, upgradeDatabase)
}

func upgradeDatabase(draft *storage.Store) error {
	scopes, err := draft.Scopes()
	if err != nil {
		return err
	}
	for _, scope := range scopes {
		c := load(draft, scope)
		c.upgrade()
		c.fileLog()
		if c.err != nil {
			return fmt.Errorf("the campaign of channel %s: %w", scope, c.err)
		}
	}
	return nil
}

func (c *campaign) upgrade() {
	for _, step := range steps {
		if c.err == nil {
			step(c)
		}
	}
	c.save()
}
