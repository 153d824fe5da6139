package main

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// flags are the settings given on the command line or in the environment. Zero means not given.
// There is none for the token, since every user of a machine can read its command lines.
type flags struct {
	Config string `env:"SCIONBOT_CONFIG" placeholder:"FILE" help:"Settings file. Default: config.toml, if there is one."`
	// DB's variable is read apart, because play must heed only the flag.
	DB string `name:"db" placeholder:"FILE" help:"Data file. Default: scionbot.db, or for play a temporary one ($$SCIONBOT_DB, except for play)."`

	APIURL     string `group:"Discord" name:"api-url" env:"SCIONBOT_API_URL" placeholder:"URL" help:"Scheme and host of a Discord REST proxy."`
	ShardCount *int   `group:"Discord" env:"SCIONBOT_SHARD_COUNT" placeholder:"N" help:"Shards over all machines. Default: as Discord recommends."`
	ShardIDs   []int  `group:"Discord" name:"shard-ids" env:"SCIONBOT_SHARD_IDS" placeholder:"ID" help:"The shards to run here. Default: all."`

	BackupDir      string         `group:"Backups" env:"SCIONBOT_BACKUP_DIR" placeholder:"DIR" help:"Default: backups, beside the data file."`
	BackupInterval *time.Duration `group:"Backups" env:"SCIONBOT_BACKUP_INTERVAL" placeholder:"6h" help:"Time between automatic backups; 0 turns them off."`
	BackupKeep     *int           `group:"Backups" env:"SCIONBOT_BACKUP_KEEP" placeholder:"28" help:"How many to keep; 0 keeps them all."`

	BeginEmpty bool `group:"Backups" help:"Make a new data file though backups of a missing one exist. They are kept."`

	Listen   string `group:"Monitoring" env:"SCIONBOT_LISTEN" placeholder:"[HOST:]PORT" help:"Serve /healthz and /metrics, on loopback unless a host is given."`
	LogLevel string `group:"Monitoring" env:"SCIONBOT_LOG_LEVEL" placeholder:"info" help:"debug, info, warn or error."`
}

// settings are laid out as in config.example.toml.
type settings struct {
	Token          string        `toml:"token"`
	DB             string        `toml:"db"`
	APIURL         string        `toml:"api_url"`
	ShardCount     int           `toml:"shard_count"`
	ShardIDs       []int         `toml:"shard_ids"`
	BackupDir      string        `toml:"backup_dir"`
	BackupInterval time.Duration `toml:"backup_interval"`
	BackupKeep     int           `toml:"backup_keep"`
	Listen         string        `toml:"listen"`
	LogLevel       string        `toml:"log_level"`
}

// settings fills in what the flags leave open from the file, and then from the defaults.
func (f flags) settings() (settings, error) {
	s := settings{BackupInterval: 6 * time.Hour, BackupKeep: 28}
	err := s.read(cmp.Or(f.Config, "config.toml"))
	if err != nil && (f.Config != "" || !errors.Is(err, fs.ErrNotExist)) {
		return settings{}, err
	}
	s.Token = cmp.Or(strings.TrimSpace(os.Getenv("DISCORD_TOKEN")), strings.TrimSpace(s.Token))
	s.DB = cmp.Or(f.DB, os.Getenv("SCIONBOT_DB"), s.DB, "scionbot.db")
	s.APIURL = cmp.Or(f.APIURL, s.APIURL)
	s.ShardCount = *cmp.Or(f.ShardCount, &s.ShardCount)
	if len(f.ShardIDs) > 0 || len(s.ShardIDs) == 0 {
		s.ShardIDs = append([]int(nil), f.ShardIDs...)
	}
	s.BackupDir = cmp.Or(f.BackupDir, s.BackupDir, backupsBeside(s.DB))
	s.BackupInterval = *cmp.Or(f.BackupInterval, &s.BackupInterval)
	s.BackupKeep = *cmp.Or(f.BackupKeep, &s.BackupKeep)
	s.Listen = cmp.Or(f.Listen, s.Listen)
	s.LogLevel = strings.ToLower(cmp.Or(f.LogLevel, s.LogLevel, "info"))
	return s, s.validate()
}

func backupsBeside(database string) string { return filepath.Join(filepath.Dir(database), "backups") }

func (s *settings) read(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("the settings cannot be read: %w", err)
	}
	defer file.Close()
	text := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	found, err := toml.NewDecoder(text).Decode(s)
	if broken, ok := errors.AsType[toml.ParseError](err); ok {
		// The parser's own message quotes the line, which may hold the token.
		return fmt.Errorf(`%s, line %d, cannot be read. Give each setting once, with text in straight quotes, `+
			`as in token = "..." or backup_interval = "6h" or db = 'C:\scion\scionbot.db'`, path, broken.Position.Line)
	}
	if err != nil {
		return fmt.Errorf("%s: %w. See config.example.toml for how each setting is written", path, err)
	}
	var unknown []string
	for _, key := range found.Undecoded() {
		unknown = append(unknown, key.String())
	}
	if len(unknown) > 0 {
		return fmt.Errorf("%s: there is no setting named %s. See config.example.toml for them all", path,
			strings.Join(unknown, " or "))
	}
	return nil
}

func (s *settings) validate() error {
	_, knownLevel := logLevels[s.LogLevel]
	switch {
	case s.BackupInterval != 0 && s.BackupInterval < time.Second:
		return errors.New(
			`backup_interval is under a second. Give it a unit, as in "6h", or make it "0" for no automatic backups`,
		)
	case s.BackupKeep < 0:
		return errors.New("backup_keep is negative. Say how many backups to keep, or 0 for all")
	case !knownLevel:
		return fmt.Errorf("log_level is %q. Choose debug, info, warn or error", s.LogLevel)
	}
	return nil
}
