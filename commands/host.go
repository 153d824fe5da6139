package commands

import (
	"crypto/rand"
	"fmt"
	"io"
	"time"

	"scionbot/commands/archive"
	"scionbot/commands/campaigns"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/storage"
)

// Hosted is a campaign as its host sees it.
type Hosted struct {
	Server   chat.GuildID
	Channel  chat.ChannelID
	Name     string
	Bytes    int64
	LastUsed time.Time
	// Linked are its other channels.
	Linked []chat.ChannelID
}

// Campaigns lists every campaign in the store. It writes nothing.
func (s *Service) Campaigns() ([]Hosted, error) {
	calls, err := s.runner.Campaigns(chat.Request{})
	list := make([]Hosted, len(calls))
	for i := 0; i < len(calls) && err == nil; i++ {
		c := calls[i]
		list[i] = Hosted{
			Server:  c.State.Guild,
			Channel: c.State.First(),
			Name:    c.Campaign.Name(),
			Linked:  c.State.Channels[min(1, len(c.State.Channels)):],
		}
		if list[i].Bytes, err = s.store.Size(c.Scope()); err == nil {
			list[i].LastUsed, err = c.Log().LastUsed()
		}
	}
	return list, err
}

// Export writes the campaign of a channel as /campaign export does, however large. It writes nothing to the store.
func (s *Service) Export(channel chat.ChannelID, to io.Writer) error {
	scope, err := s.scopeOf(channel)
	if err != nil {
		return err
	}
	call, err := s.runner.Open(scope)
	if err != nil {
		return err
	}
	return campaigns.Pack(call, to, true, archive.Host)
}

// Import opens an exported campaign of any size in a channel, with one GM, and returns its name.
func (s *Service) Import(file io.ReadSeeker, in chat.Place, gm chat.UserID) (name string, err error) {
	request := chat.Request{
		ID:    chat.InteractionID("host-" + rand.Text()),
		User:  chat.User{ID: gm, Name: "the host"},
		Place: in,
	}
	_, err = s.runner.Write(request, func(call *runner.Call) (runner.Response, error) {
		_, err := campaigns.Unpack(call, file, archive.Host)
		name = call.Campaign.Name()
		return runner.Response{
			Reply: chat.Reply{Message: chat.Message{Title: md.Text(name) + " is here"}},
			Final: true,
		}, err
	})
	return name, err
}

// Delete removes the campaign of a channel for good.
func (s *Service) Delete(channel chat.ChannelID) error {
	scope, err := s.scopeOf(channel)
	if err != nil {
		return err
	}
	return s.runner.Update(scope, func(call *runner.Call) (runner.Response, error) {
		call.Custody().Erase()
		return runner.Response{}, nil
	})
}

func (s *Service) scopeOf(channel chat.ChannelID) (storage.Scope, error) {
	scope, bound, err := s.store.ScopeOf(storage.Channel(channel))
	if err == nil && !bound {
		err = fmt.Errorf("the channel %s has no campaign", channel)
	}
	return scope, err
}
