package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"text/tabwriter"
	"time"

	"scionbot/commands"
	"scionbot/commands/chat"
	"scionbot/commands/migrate"
	"scionbot/storage"
)

// openToRead opens a backup, or else the data file.
func openToRead(f flags, backup string) (*storage.Store, error) {
	s, err := f.settings()
	if err != nil {
		return nil, err
	}
	store, err := migrate.OpenToRead(cmp.Or(backup, s.DB))
	if errors.Is(err, storage.ErrLocked) {
		return nil, fmt.Errorf("%w. To leave the bot running, read a backup with --from.\n%s", err, newestBackup(s))
	}
	return store, err
}

func hostedIn(f flags, backup string) ([]commands.Hosted, error) {
	store, err := openToRead(f, backup)
	if err != nil {
		return nil, err
	}
	defer store.Close()
	return commands.New(commands.Config{Store: store}).Campaigns()
}

type campaignsCommand struct {
	From string `placeholder:"BACKUP" help:"Read this backup, so that the bot can stay up."`
}

func (c campaignsCommand) Run(f flags, std streams) error {
	campaigns, err := hostedIn(f, c.From)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(std.out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "SERVER\tCHANNEL\tSIZE\tLAST USED\tNAME")
	for _, c := range campaigns {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%q\n", c.Server, c.Channel, inUnits(c.Bytes),
			c.LastUsed.Format(time.DateOnly), c.Name)
	}
	return table.Flush()
}

type exportCommand struct {
	Channel chat.ChannelID `arg:"" help:"The campaign's channel, as scionbot campaigns gives it."`
	File    string         `arg:"" optional:"" help:"Where to write it. Default: CHANNEL.scion.gz."`
	From    string         `placeholder:"BACKUP" help:"Read this backup, so that the bot can stay up."`
}

func (c exportCommand) Run(f flags, std streams) error {
	store, err := openToRead(f, c.From)
	if err != nil {
		return err
	}
	defer store.Close()
	path, service := cmp.Or(c.File, string(c.Channel)+".scion.gz"), commands.New(commands.Config{Store: store})
	if err := store.WriteFile(path, func(to io.Writer) error { return service.Export(c.Channel, to) }); err != nil {
		return err
	}
	_, err = fmt.Fprintf(std.out, "Exported to %s. It holds the GM's secrets.\n", path)
	return err
}

type importCommand struct {
	File    string         `arg:"" help:"A file from scionbot export or /campaign export."`
	Server  chat.GuildID   `required:"" placeholder:"ID" help:"The server's id."`
	Channel chat.ChannelID `required:"" placeholder:"ID" help:"The id of a channel there that has no campaign."`
	GM      chat.UserID    `name:"gm" required:"" placeholder:"ID" help:"The id of the user who is to run it."`
}

var bareID = regexp.MustCompile(`^[\pL\pN_.-]{1,64}$`)

func (c importCommand) Validate() error {
	for _, id := range []string{string(c.Server), string(c.Channel), string(c.GM)} {
		if id != "" && !bareID.MatchString(id) {
			return fmt.Errorf("%q is no id. With Developer Mode on, Discord's menus have Copy ID", id)
		}
	}
	return nil
}

func (c importCommand) Run(f flags, std streams) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	return changeCampaigns(f, std.out, func(service *commands.Service) error {
		name, err := service.Import(file, chat.Place{Guild: c.Server, Channel: c.Channel}, c.GM)
		if err == nil {
			fmt.Fprintf(std.out, "Imported %q into channel %s\n", name, c.Channel)
		}
		return err
	})
}

type deleteCommand struct {
	Channel chat.ChannelID `arg:"" help:"The campaign's channel, as scionbot campaigns gives it."`
}

// Run takes a backup first, so that a wrong id can be mended.
func (c deleteCommand) Run(f flags, std streams) error {
	if err := (backupCommand{}).Run(f, std); err != nil {
		return err
	}
	return changeCampaigns(f, std.out, func(service *commands.Service) error {
		err := service.Delete(c.Channel)
		if err == nil {
			fmt.Fprintf(std.out, "Deleted the campaign of channel %s\n", c.Channel)
		}
		return err
	})
}

func changeCampaigns(f flags, out io.Writer, change func(*commands.Service) error) error {
	s, err := f.settings()
	if err != nil {
		return err
	}
	store, err := openStopped(s, ". Stop it first.", out)
	if err != nil {
		return err
	}
	return errors.Join(change(commands.New(commands.Config{Store: store})), store.Close())
}
