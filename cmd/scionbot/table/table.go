// Package table is the local table: the bot's commands, played from a script or a terminal.
package table

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"scionbot/commands/chat"
	"scionbot/engine/dice"
)

const maxLineBytes = 1 << 20

// Service is the part of the bot that the table plays against.
type Service interface {
	Handle(chat.Request) (chat.Reply, error)
	Complete(chat.Request) []string
	Tick() error
	Deliver(context.Context, chat.Courier) error
}

// Config sets a table up.
type Config struct {
	// Start makes the service, which must use the table's dice and clock.
	Start        func(dice.Source, func() time.Time) Service
	Declarations []chat.Declaration
	// Sweep, if not nil, does the data file's hourly chores at the end of each !wait.
	Sweep func(now time.Time) error
	// Dice are rolled once those of !dice have run out.
	Dice dice.Source
	// Time is where the clock starts.
	Time time.Time
	// Folder is where the paths in file options start. Empty means the working folder.
	Folder string
	// SaveTo receives attachments. Empty means a temporary folder, made when first needed.
	SaveTo string
	JSON   bool
	// Out receives the play, and Warnings whatever is no part of it.
	Out, Warnings io.Writer
}

// Table is one sitting. It is not safe for concurrent use.
type Table struct {
	service      Service
	sweep        func(time.Time) error
	declarations []chat.Declaration
	dice         *loadedDice
	now          time.Time
	folder       string
	server       *server
	screen       screen
	warnings     io.Writer

	// speaker took the last step, and is meant by a click, submit or complete that names nobody.
	speaker  chat.User
	place    chat.Place
	channels map[chat.ChannelID]chat.Place
	forms    map[chat.UserID]openForm
	faults   int
}

// New sets a table, in the channel main.
func New(config Config) *Table {
	t := &Table{
		declarations: config.Declarations,
		sweep:        config.Sweep,
		dice:         &loadedDice{then: config.Dice},
		now:          config.Time,
		folder:       config.Folder,
		screen:       screen{out: config.Out, json: config.JSON},
		warnings:     config.Warnings,
		place:        mainChannel,
		channels:     map[chat.ChannelID]chat.Place{mainChannel.Channel: mainChannel},
		forms:        map[chat.UserID]openForm{},
		server:       &server{sitting: rand.Text()[:12], saved: folder{path: config.SaveTo}},
	}
	t.server.now = func() time.Time { return t.now }
	t.service = config.Start(t.dice, t.server.now)
	return t
}

// StepError is a line that is not a valid step.
type StepError struct {
	Line  int
	Cause error
}

func (e *StepError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Play runs a script to its end, or to the first line that is not a valid step.
func (t *Table) Play(ctx context.Context, script io.Reader) error {
	lines := bufio.NewScanner(transform.NewReader(script, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
	lines.Buffer(nil, maxLineBytes)
	lines.Split(anyLineEnd())
	number := 1
	for ; lines.Scan(); number++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		t.screen.echo(lines.Text())
		if err := t.playLine(ctx, number, lines.Text()); err != nil {
			return err
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return &StepError{number, errors.New("a line holds at most 1 MiB; is this a script?")}
	case err != nil:
		return fmt.Errorf("reading the script: %w", err)
	case t.faults > 0:
		return fmt.Errorf("the bot met %d fault(s), listed above", t.faults)
	}
	return nil
}

// anyLineEnd splits at LF, CRLF and CR.
// It never waits to see what follows a CR, since that may not have been typed yet.
func anyLineEnd() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if afterCR && len(data) > 0 && data[0] == '\n' {
			advance, data = 1, data[1:]
		}
		afterCR = afterCR && advance == 0 && len(data) == 0
		end := bytes.IndexAny(data, "\r\n")
		switch {
		case end >= 0:
			afterCR = data[end] == '\r'
			return advance + end + 1, data[:end], nil
		case atEOF && len(data) > 0:
			return advance + len(data), data, nil
		}
		return advance, nil, nil
	}
}

func (t *Table) playLine(ctx context.Context, number int, line string) error {
	result, err := t.step(ctx, line)
	if err != nil {
		return &StepError{number, err}
	}
	for _, misfit := range t.dice.takeMisfits() {
		fmt.Fprintf(t.warnings, "line %d: %s\n", number, misfit)
	}
	if result == nil {
		return nil
	}
	t.report(t.service.Deliver(ctx, t.server))
	result.Line, result.Notices = number, t.server.takeNotices()
	return t.screen.show(result)
}

// report passes on a fault that no user's step is to blame for. Play goes on.
func (t *Table) report(fault error) {
	if fault != nil {
		t.faults++
		fmt.Fprintln(t.warnings, "fault:", fault)
	}
}
