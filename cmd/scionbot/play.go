package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/term"

	"scionbot/cmd/scionbot/table"
	"scionbot/engine/dice"
	"scionbot/storage"
)

type playCommand struct {
	Script  string  `arg:"" optional:"" help:"A script to play. Default: standard input."`
	Example bool    `help:"Play a short episode, and write its chronicle."`
	JSON    bool    `name:"json" help:"Print one line of JSON for each step."`
	Seed    *uint64 `placeholder:"N" help:"Make the dice fall the same way each time."`
	Out     string  `placeholder:"DIR" help:"Where to save pictures and files. Default: a temporary folder."`
}

func (c playCommand) Validate() error {
	if c.Example && c.Script != "" {
		return errors.New("give a script or --example, not both")
	}
	return nil
}

func (c playCommand) Run(ctx context.Context, f flags, std streams) (err error) {
	script, err := c.open(ctx, std.in)
	if err != nil {
		return err
	}
	defer script.Close()
	if f.DB == "" {
		folder, err := os.MkdirTemp("", "scionbot-table-")
		if err != nil {
			return fmt.Errorf("%w. Name a data file with --db instead", err)
		}
		defer os.RemoveAll(folder)
		f.DB, f.BackupDir = filepath.Join(folder, "table.db"), folder
	}
	// A rehearsal takes no backups, but one of it may be taken by hand, and so it lists who was forgotten.
	backups := cmp.Or(f.BackupDir, backupsBeside(f.DB))
	store, err := openData(f.DB, storage.Options{Use: storage.Rehearsal, BackupDir: backups, BeginEmpty: true}, std.err)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	config := table.Config{
		Dice: dice.NewRandom(), Time: time.Now().Round(0),
		Folder: filepath.Dir(c.Script), SaveTo: c.Out,
		JSON: c.JSON, Out: std.out, Warnings: std.err,
	}
	if c.Seed != nil {
		config.Dice = dice.Seeded(*c.Seed)
	}
	sitting := table.New(withRehearsalService(config, store))
	if std.interactive && c.Script == "" && !c.Example && !c.JSON {
		return prompt(ctx, sitting, script)
	}
	return sitting.Play(ctx, script)
}

func (c playCommand) open(ctx context.Context, stdin io.Reader) (io.ReadCloser, error) {
	switch {
	case c.Example:
		return io.NopCloser(strings.NewReader(table.Example)), nil
	case c.Script == "" || c.Script == "-":
		return interruptible(ctx, stdin), nil
	}
	file, err := os.Open(c.Script)
	if err != nil {
		return nil, fmt.Errorf("%w. Check the script's path, or try scionbot play --example", err)
	}
	return file, nil
}

// interruptible lets a signal end a wait for input, so that the terminal and the temporary file are tidied up.
func interruptible(ctx context.Context, in io.Reader) io.ReadCloser {
	reader, writer := io.Pipe()
	context.AfterFunc(ctx, func() { writer.CloseWithError(context.Cause(ctx)) })
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	return reader
}

func prompt(ctx context.Context, sitting *table.Table, keys io.Reader) (err error) {
	descriptor := int(os.Stdin.Fd())
	cooked, err := term.MakeRaw(descriptor)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, term.Restore(descriptor, cooked)) }()
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, os.Stdout}, "")
	if width, height, err := term.GetSize(int(os.Stdout.Fd())); err == nil && width > 0 {
		_ = terminal.SetSize(width, height) // it fails only as the first write would
	}
	return sitting.Prompt(ctx, terminal)
}
