package bot

import (
	"context"
	"slices"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// locate finds a thread's parent when the event left it out.
func (x *exchange) locate(ctx context.Context, place *chat.Place) (err error) {
	if x.in.Channel.IsThread() {
		*place, err = x.places.locate(ctx, *place)
	}
	return err
}

// diagnose gives the true cause if the bot lacks permissions because it is no member of the server.
func (x *exchange) diagnose(ctx context.Context, request *chat.Request) {
	if slices.Contains(request.Lacks, chat.ViewChannel) && x.places.outOf(ctx, request.Place.Guild) {
		request.Lacks = []chat.Permission{chat.Membership}
	}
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
