// Package e2e runs the built program against the Discord stand-in.
package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"scionbot/bot/standin"
)

// secret is private text. No log may hold it.
const secret = "Loki-is-the-traitor"

var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "scionbot-e2e")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binary = filepath.Join(dir, "scionbot.exe")
	if out, err := exec.Command("go", "build", "-o", binary, "scionbot/cmd/scionbot").CombinedOutput(); err != nil {
		panic(fmt.Sprintf("%v: %s", err, out))
	}
	m.Run()
}

// trials is how often to repeat something slow.
func trials(quick, long int) int {
	if os.Getenv("SCIONBOT_LONG") != "" {
		return long
	}
	return quick
}

// host is a folder in which the program runs, and the Discord that it reaches.
type host struct {
	*standin.Discord
	t         testing.TB
	dir       string
	env       []string
	log       standin.Log
	process   *exec.Cmd
	table     *standin.Channel
	gm, alice *standin.User
}

// newHost starts nothing. No answer is late unless the test sets a deadline, however busy the machine is.
func newHost(t testing.TB, options standin.Options) *host {
	if options.Deadline == 0 {
		options.Deadline = time.Minute
	}
	d := standin.New(t, options)
	return hostOn(t, d, d.Guild().Channel("table"), d.User("gm"), d.User("alice"))
}

func hostOn(t testing.TB, d *standin.Discord, table *standin.Channel, gm, alice *standin.User) *host {
	h := &host{Discord: d, t: t, dir: t.TempDir(), table: table, gm: gm, alice: alice}
	h.env = []string{"DISCORD_TOKEN=" + standin.Token, "SCIONBOT_API_URL=" + d.URL, "SCIONBOT_LOG_LEVEL=debug"}
	t.Cleanup(func() {
		if h.process != nil {
			h.kill()
		}
		if leaks := standin.Leaks(h.log.String(), secret, "panic"); len(leaks) > 0 {
			t.Errorf("the log holds %q", leaks)
		}
		if t.Failed() {
			t.Log(&h.log)
		}
	})
	return h
}

func (h *host) command(args ...string) *exec.Cmd {
	command := exec.Command(binary, args...)
	command.Dir, command.Env, command.Stdout, command.Stderr = h.dir, h.env, &h.log, &h.log
	return command
}

// run runs the program to its end, and checks its exit status and what it said.
func (h *host) run(status int, says string, args ...string) {
	h.t.Helper()
	before, command := len(h.log.String()), h.command(args...)
	_ = command.Run()
	if said := h.log.String()[before:]; command.ProcessState.ExitCode() != status || !strings.Contains(said, says) {
		h.t.Errorf("scionbot %v: want status %d and %q, got %v:\n%s", args, status, says, command.ProcessState, said)
	}
}

// start starts the bot, and waits until Discord has seen one more of its shards identify.
func (h *host) start(args ...string) *host {
	h.t.Helper()
	before := h.Logins().Identifies
	h.process = h.command(args...)
	if err := h.process.Start(); err != nil {
		h.t.Fatal(err)
	}
	h.Await("the bot to connect", func() bool { return h.Logins().Identifies > before })
	return h
}

func (h *host) kill() {
	_ = h.process.Process.Kill()
	h.exited()
}

// exited waits for the bot to end, and gives its exit status.
func (h *host) exited() int {
	process := h.process
	h.process = nil
	_ = process.Wait()
	h.ForgetRate() // The next process cannot know what this one sent, and no real restart is as quick.
	return process.ProcessState.ExitCode()
}

func (h *host) stop() {
	h.t.Helper()
	if err := h.process.Process.Signal(syscall.SIGTERM); err != nil {
		h.t.Skip("this system has no SIGTERM:", err)
	}
	if status := h.exited(); status != 0 {
		h.t.Errorf("it stopped with status %d:\n%s", status, &h.log)
	}
}

// open starts a campaign in a channel, with two characters.
func (h *host) open(in *standin.Channel) {
	h.t.Helper()
	h.gm.Type(in, "/campaign start name:"+secret).WaitFor("begins")
	h.alice.Type(in, "/character create name:Ylva").WaitFor("joins")
	h.alice.Type(in, "/character create name:Kara parent:Thor").WaitFor("joins")
}
