package main

import (
	"errors"
	"fmt"
	"io"

	"scionbot/commands"
	"scionbot/commands/migrate"
	"scionbot/storage"
)

// openData opens the data file to change it. If it is a restored backup, whoever has asked to be forgotten since
// that was taken is forgotten again before anything else happens.
func openData(path string, options storage.Options, out io.Writer) (*storage.Store, error) {
	store, err := migrate.Open(path, options)
	if err != nil {
		return nil, err
	}
	users, err := commands.New(commands.Config{Store: store}).ForgetAgain()
	if err != nil {
		return nil, errors.Join(fmt.Errorf("forgetting users again in %s: %w", path, err), store.Close())
	}
	if users > 0 {
		fmt.Fprintf(out, "Users who used /forget-me after this data was backed up are forgotten again: %d\n", users)
	}
	return store, nil
}
