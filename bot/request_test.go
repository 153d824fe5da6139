package bot

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"scionbot/bot/standin"
	"scionbot/commands/chat"
)

func TestACommandArrivesWhole(t *testing.T) {
	tb := open(t)
	now := time.Date(2031, 3, 4, 5, 6, 7, 8e6, time.UTC)
	tb.SetTime(now)
	x := tb.alice.Type(tb.main, `/roll pool:dex + "mêlée" penalty:-2 secret:false part:damage`)
	x.Wait()
	equal(t, tb.service.last(), chat.Request{
		Kind: chat.CommandRequest, ID: chat.InteractionID(x.ID), Issued: now,
		User:    chat.User{ID: chat.UserID(tb.alice.ID), Name: "alice"},
		Place:   chat.Place{Guild: chat.GuildID(tb.guild.ID), Channel: chat.ChannelID(tb.main.ID)},
		Command: "roll",
		Options: map[string]string{"pool": `dex + "mêlée"`, "penalty": "-2", "secret": "false", "part": "damage"},
	})

	tb.alice.Type(tb.main, "/stunt grant to:@alice in:#main").Wait()
	equal(t, tb.service.last().Command, "stunt grant")
	equal(t, tb.service.last().Options, map[string]string{"to": tb.alice.ID, "in": tb.main.ID})
	tb.alice.Type(tb.main, "/stunt ask").Wait()
	equal(t, tb.service.last().Command, "stunt ask")
}

func TestWhoAsked(t *testing.T) {
	tb := open(t)
	for _, c := range []struct {
		nick, global string
		holds        standin.Permission
		name         string
		manages      bool
	}{
		{"", "", standin.SendMessages, "bob", false},
		{"", "Robert", standin.ManageServer, "Robert", true},
		{"Kara's player", "Robert", standin.Administrator, "Kara's player", true},
	} {
		bob := tb.User("bob")
		bob.Nick, bob.GlobalName, bob.Permissions = c.nick, c.global, c.holds
		bob.Type(tb.main, "/stunt ask").Wait()
		equal(t, tb.service.last().User, chat.User{ID: chat.UserID(bob.ID), Name: c.name, ManagesServer: c.manages})
	}
}

func TestOnlyThreadsHaveParents(t *testing.T) {
	t.Parallel()
	for bare, lookups := range map[bool]int{false: 0, true: 2} {
		tb := lay(t, standin.Options{BareChannels: bare}).connect()
		forum := tb.guild.Forum("scenes")
		for channel, parent := range map[*standin.Channel]string{
			tb.main: "", tb.main.Thread("side"): tb.main.ID, forum.Thread("post"): forum.ID,
		} {
			for range 2 {
				tb.alice.Type(channel, "/stunt ask").Wait()
				equal(t, tb.service.last().Place, chat.Place{
					Guild:   chat.GuildID(tb.guild.ID),
					Channel: chat.ChannelID(channel.ID),
					Parent:  chat.ChannelID(parent),
				})
			}
		}
		equal(t, tb.Requests("GET /channels"), lookups)
	}
}

func TestAThreadWhoseParentIsUnknownRunsNothing(t *testing.T) {
	t.Parallel()
	tb := lay(t, standin.Options{BareChannels: true}).connect()
	tb.main.Deny(standin.ViewChannel)
	wantPrivate(t, tb.alice.Type(tb.main.Thread("side"), "/stunt ask").WaitFor("View Channel"))
	equal(t, len(tb.service.seen()), 0)
	tb.rejected(50001)
}

func TestWhatTheBotLacks(t *testing.T) {
	tb := open(t)
	type lacks = []chat.Permission
	for _, c := range []struct {
		deny, allow       standin.Permission
		inMain, inAThread lacks
	}{
		{deny: standin.ReadHistory},
		{deny: standin.SendMessages, inMain: lacks{chat.SendMessages}},
		{deny: standin.SendInThreads, inAThread: lacks{chat.SendInThreads}},
		{
			deny:      standin.Invited,
			inMain:    lacks{chat.ViewChannel, chat.SendMessages, chat.EmbedLinks, chat.AttachFiles, chat.PinMessages},
			inAThread: lacks{chat.ViewChannel, chat.SendInThreads, chat.EmbedLinks, chat.AttachFiles, chat.PinMessages},
		},
		{deny: standin.Invited, allow: standin.Administrator},
	} {
		channel := tb.guild.Channel("closed")
		channel.Deny(c.deny)
		channel.Allow(c.allow)
		tb.alice.Type(channel, "/stunt ask").Wait()
		equal(t, tb.service.last().Lacks, c.inMain)
		tb.alice.Type(channel.Thread("side"), "/stunt ask").Wait()
		equal(t, tb.service.last().Lacks, c.inAThread)
	}
}

func TestADirectMessageIsTurnedAwayPolitely(t *testing.T) {
	tb := open(t)
	tb.alice.Type(tb.alice.DM(), "/roll pool:7").WaitFor("in servers")
	equal(t, tb.alice.Complete(tb.alice.DM(), "/roll pool:d"), nil)
	equal(t, len(tb.service.seen()), 0)
}

func TestUploads(t *testing.T) {
	tb := open(t)
	for data, want := range map[string]string{"str 4": "str 4", "": "", strings.Repeat("x", 1<<20): "xxxxxxxxxxx"} {
		tb.alice.Type(tb.main, "/import file:my sheet.txt",
			standin.File{Name: "my sheet.txt", Data: []byte(data)}).Wait()
		equal(t, tb.service.last().Uploads, map[string]chat.File{"file": {Name: "my sheet.txt", Data: []byte(want)}})
		equal(t, tb.service.last().Options, nil)
	}
}

func TestAnUploadThatCannotBeFetchedRunsNothing(t *testing.T) {
	tb := open(t)
	for _, address := range []string{
		tb.URL + "/ephemeral-attachments/1", "https" + strings.TrimPrefix(tb.URL, "http") + "/ephemeral-attachments/1",
		"::",
	} {
		x := tb.alice.Type(tb.main, "/import file:a", standin.File{Name: "a", URL: address})
		wantPrivate(t, x.WaitFor("could not download"))
	}
	equal(t, tb.Requests("attachments"), 0)

	tb.Fail(standin.Fault{Route: "attachments", Status: http.StatusNotFound})
	tb.alice.Type(tb.main, "/import file:"+secret, standin.File{Name: secret}).WaitFor("could not download")
	equal(t, len(tb.service.seen()), 0)
}

func TestAutocomplete(t *testing.T) {
	tb := open(t)
	offer := func(complete func(chat.Request) []string) []string {
		tb.service.with(func() { tb.service.complete = complete })
		return tb.alice.Complete(tb.main, "/roll penalty:-1 pool:de")
	}
	equal(t, offer(func(r chat.Request) []string { return []string{r.Focus, r.Options["pool"], r.Options["penalty"]} }),
		[]string{"pool", "de", "-1"})
	equal(t, offer(func(chat.Request) []string { return nil }), nil)
	equal(t, offer(func(chat.Request) []string { panic(secret) }), nil)
}

func TestSlowAutocompleteOffersNothing(t *testing.T) {
	tb := openHasty(t)
	tb.service.with(func() {
		tb.service.complete = func(chat.Request) []string { <-t.Context().Done(); return []string{"late"} }
	})
	equal(t, tb.alice.Complete(tb.main, "/roll pool:"), nil)
}
