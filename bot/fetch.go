package bot

import (
	"context"
	"sync"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// maxParents bounds the threads whose parents are remembered.
const maxParents = 4096

// parents remembers the threads that had to be looked up. A thread never moves.
type parents struct {
	mu sync.Mutex
	of map[chat.ChannelID]chat.ChannelID
}

func (p *parents) get(thread chat.ChannelID) chat.ChannelID {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.of[thread]
}

func (p *parents) put(thread, parent chat.ChannelID) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.of == nil || len(p.of) == maxParents {
		p.of = map[chat.ChannelID]chat.ChannelID{}
	}
	p.of[thread] = parent
}

// locate finds a thread's parent when the event left it out.
func (x *exchange) locate(ctx context.Context, place *chat.Place) error {
	if !x.in.Channel.IsThread() || place.Parent != "" {
		return nil
	}
	place.Parent = x.parents.get(place.Channel)
	if place.Parent != "" {
		return nil
	}
	thread, err := x.rest.Channel(ctx, place.Channel)
	if err != nil {
		return err
	}
	place.Parent = thread.Parent
	x.parents.put(place.Channel, thread.Parent)
	return nil
}

// download fetches each upload, up to one byte more than its option allows.
func (x *exchange) download(ctx context.Context, request *chat.Request) error {
	for _, argument := range arguments(x.in) {
		if argument.Type != discord.AttachmentOption {
			continue
		}
		upload := x.in.Data.Resolved.Attachments[string(argument.Value)]
		data, err := x.rest.Download(ctx, upload.URL, x.maxBytes(argument.Name)+1)
		if err != nil {
			return err
		}
		if request.Uploads == nil {
			request.Uploads = map[string]chat.File{}
		}
		request.Uploads[argument.Name] = chat.File{Name: upload.Filename, Data: data}
	}
	return nil
}

func (x *exchange) maxBytes(option string) int {
	for _, d := range x.config.Declarations {
		for _, o := range d.Options {
			if d.Name == x.request.Command && o.Name == option {
				return o.MaxBytes
			}
		}
	}
	return 0
}
