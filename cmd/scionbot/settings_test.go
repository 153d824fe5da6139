package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/BurntSushi/toml"
	"github.com/alecthomas/kong"
	"github.com/google/go-cmp/cmp"
)

func settingsOf(t *testing.T, args ...string) settings {
	t.Helper()
	var line commandLine
	if _, err := kong.Must(&line).Parse(args); err != nil {
		t.Fatal(err)
	}
	s, err := line.Flags.settings()
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFlagsThenEnvironmentThenFile(t *testing.T) {
	isolate(t)
	want := settings{
		DB:             "scionbot.db",
		BackupDir:      "backups",
		BackupInterval: 6 * time.Hour,
		BackupKeep:     28,
		LogLevel:       "info",
	}
	agree := func(stage string, args ...string) {
		t.Helper()
		if diff := cmp.Diff(want, settingsOf(t, args...)); diff != "" {
			t.Errorf("%s: %s", stage, diff)
		}
	}
	agree("defaults")

	write(t, "config.toml", "\ufefftoken = 'file'\r\ndb = 'data/file.db'\r\nbackup_interval = '1h'\r\n"+
		"shard_count = 4\r\nshard_ids = [0, 1]\r\n")
	want.Token, want.DB, want.BackupDir = "file", "data/file.db", filepath.Join("data", "backups")
	want.BackupInterval, want.ShardCount, want.ShardIDs = time.Hour, 4, []int{0, 1}
	agree("file")

	t.Setenv("DISCORD_TOKEN", " env\r\n")
	t.Setenv("SCIONBOT_DB", "env.db")
	t.Setenv("SCIONBOT_BACKUP_INTERVAL", "2h")
	t.Setenv("SCIONBOT_SHARD_IDS", "2,3")
	want.Token, want.DB, want.BackupDir = "env", "env.db", "backups"
	want.BackupInterval, want.ShardIDs = 2*time.Hour, []int{2, 3}
	agree("environment")

	want.DB, want.BackupInterval, want.ShardIDs = "flag.db", 0, []int{1}
	agree("flags", "--db", "flag.db", "run", "--backup-interval", "0", "--shard-ids", "1")
}

func TestBadSettings(t *testing.T) {
	isolate(t)
	expect(t, failed, "lost.toml", "check", "--config", "lost.toml")
	for text, want := range map[string]string{
		"tokn = '" + madeUpToken + "'":   "no setting named tokn",
		"\ntoken = " + madeUpToken:       "line 2",
		"token = “" + madeUpToken + "”":  "straight quotes",
		madeUpToken + " = 'token'":       "belongs in DISCORD_TOKEN",
		"shard_count = 'two'":            "shard_count",
		"backup_interval = 6":            "Give it a unit",
		"backup_interval = 'now & then'": "line 1",
		"backup_keep = -1":               "backup_keep",
		"log_level = 'loud'":             "debug, info",
	} {
		write(t, "config.toml", text)
		if got := expect(t, failed, want, "check"); strings.Contains(got.err, "MMM") ||
			strings.Contains(got.err, "sss") {
			t.Errorf("the token was echoed: %s", got.err)
		}
	}
}

func TestTheExampleFileShowsTheDefaults(t *testing.T) {
	example, err := os.ReadFile("../../config.example.toml")
	if err != nil {
		t.Fatal(err)
	}
	isolate(t)
	want := settingsOf(t)
	write(t, "config.toml", regexp.MustCompile(`(?m)^# (\w+ = )`).ReplaceAllString(string(example), "$1"))
	if diff := cmp.Diff(want, settingsOf(t)); diff != "" {
		t.Error(diff)
	}
}

func TestReleasedFlagsAndKeysStay(t *testing.T) {
	parser := kong.Must(&commandLine{})
	for _, line := range []string{
		"run --config c --db d --api-url u --shard-count 2 --shard-ids 0,1 " +
			"--backup-dir d --backup-interval 1h --backup-keep 1 --listen 1 --log-level info",
		"play script --json --seed 1 --out d --db d", "play --example",
		"check file", "backup", "restore file", "version",
		"doctor --from f", "compact", "campaigns --from f", "export 1 file --from f",
	} {
		if _, err := parser.Parse(strings.Fields(line)); err != nil {
			t.Errorf("scionbot %s: %v", line, err)
		}
	}
	const released = `token = "t"
db = "d"
api_url = "u"
shard_count = 2
shard_ids = [0]
backup_dir = "d"
backup_interval = "1h"
backup_keep = 1
listen = "1"
log_level = "info"`
	if read, err := toml.Decode(released, new(settings)); err != nil || len(read.Undecoded()) > 0 {
		t.Errorf("%v, with these keys unknown: %v", err, read.Undecoded())
	}
}
