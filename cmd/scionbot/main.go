// Scionbot is a Discord bot for play-by-post games of Scion, first edition.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"scionbot/cmd/scionbot/table"
)

// The exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

const description = "A Discord bot for play-by-post Scion. " +
	"A flag outranks the environment, which outranks config.toml. " +
	"The bot's token comes from DISCORD_TOKEN or config.toml."

type commandLine struct {
	Flags flags `embed:""`

	Run       runCommand       `cmd:"" default:"1" help:"Connect to Discord. This is the default."`
	Play      playCommand      `cmd:"" help:"Play at the local table, with no Discord account."`
	Doctor    doctorCommand    `cmd:"" help:"Check the bot's set-up at Discord, changing nothing."`
	Check     checkCommand     `cmd:"" help:"Check the data file or a backup, changing nothing."`
	Backup    backupCommand    `cmd:"" help:"Back the data file up while the bot is stopped."`
	Restore   restoreCommand   `cmd:"" help:"Put a backup in the data file's place."`
	Compact   compactCommand   `cmd:"" help:"Shrink the data file while the bot is stopped."`
	Campaigns campaignsCommand `cmd:"" help:"List the campaigns in the data file or a backup."`
	Export    exportCommand    `cmd:"" help:"Write one campaign to a file, from the data file or a backup."`
	Import    importCommand    `cmd:"" help:"Open an exported campaign in a channel while the bot is stopped."`
	Delete    deleteCommand    `cmd:"" help:"Delete one campaign for good while the bot is stopped."`
	Version   versionCommand   `cmd:"" help:"Print the version."`
}

// streams are the program's standard input, output and error.
type streams struct {
	in       io.Reader
	out, err io.Writer
	// interactive means that in and out are a terminal, and watched that err is one.
	interactive, watched bool
}

func main() {
	makeHeadroom()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// A second signal ends the program at once.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(ctx, os.Args[1:], streams{
		in: os.Stdin, out: os.Stdout, err: os.Stderr,
		interactive: isTerminal(os.Stdin) && isTerminal(os.Stdout),
		watched:     isTerminal(os.Stderr),
	}))
}

func execute(ctx context.Context, args []string, std streams) int {
	var line commandLine
	parser := kong.Must(&line, kong.Name("scionbot"), kong.Description(description),
		kong.Writers(std.out, std.err), kong.BindTo(ctx, (*context.Context)(nil)))
	command, err := parser.Parse(args)
	if err != nil {
		complain(std.err, fmt.Errorf("%w\nRun scionbot --help for the commands and flags", err))
		return misused
	}
	if err = command.Run(line.Flags, std); err == nil {
		return succeeded
	}
	complain(std.err, err)
	if errors.As(err, new(*table.StepError)) {
		return misused
	}
	return failed
}

// complain prints an error, which may quote a token that was pasted in the wrong place.
func complain(to io.Writer, err error) {
	tokenShape := regexp.MustCompile(`[\w-]{23,}\.[\w-]{6,7}\.[\w-]{27,}`)
	fmt.Fprintln(to, "scionbot:", tokenShape.ReplaceAllString(err.Error(), "[a token, which belongs in DISCORD_TOKEN]"))
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }
