package bot

import (
	"strings"
	"testing"

	"scionbot/bot/standin"
	"scionbot/commands"
	"scionbot/commands/chat"
)

func (tb *table) check(healthy bool, campaigns []commands.Hosted, words ...string) {
	tb.t.Helper()
	config := tb.config
	config.Metrics = nil
	doctor, err := New(config)
	if err != nil {
		tb.t.Fatal(err)
	}
	var out strings.Builder
	if err = doctor.Check(tb.t.Context(), campaigns, &out); err != nil {
		out.WriteString(err.Error())
	}
	for _, word := range words {
		if !strings.Contains(out.String(), word) || (err == nil) != healthy {
			tb.t.Errorf("want %q and healthy=%v in:\n%s", word, healthy, &out)
		}
	}
}

func TestTheDoctorNamesWhatToChangeAndChangesNothing(t *testing.T) {
	tb := lay(t, standin.Options{Application: map[string]any{"bot_require_code_grant": true}})
	tb.check(false, nil, "FIX   Requires OAuth2 Code Grant", "FIX   No commands", "note  Message Content Intent is off")
	equal(t, len(tb.Commands()), 0)
	tb.config.Token = "wrong"
	tb.check(false, nil, "token")
	tb.rejected(401)
}

func TestTheDoctorChecksEveryChannelOfACampaign(t *testing.T) {
	tb := open(t)
	side, gone := tb.guild.Channel("side"), tb.guild.Channel("gone")
	campaigns := []commands.Hosted{{
		Name: "Low Water", Server: chat.GuildID(tb.guild.ID), Channel: chat.ChannelID(tb.main.ID),
		Linked: []chat.ChannelID{chat.ChannelID(side.ID), chat.ChannelID(gone.ID)},
	}}
	tb.main.Allow(standin.ManageWebhooks)
	tb.check(true, campaigns, "ok    The commands", tb.main.ID+": ready.\n", side.ID+": ready. With Manage Webhooks")
	side.Deny(standin.PinMessages | standin.AttachFiles)
	tb.main.Deny(standin.ViewChannel)
	gone.Delete()
	tb.check(false, campaigns, side.ID+": give the bot Attach Files, Pin Messages.", gone.ID+": the channel is gone",
		tb.main.ID+": the bot cannot see it")
	tb.TakeRejections()
	tb.config.Declarations = commands.Declarations()
	tb.check(false, nil, "Missing or out of date", "hazard")
}
