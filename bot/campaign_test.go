package bot

import (
	"strings"
	"testing"

	"scionbot/bot/standin"
)

const makingABand = `
	gm: /campaign start name:Low Water => begins
	alice: click Make a character => (a form)
	alice: submit name=Kara|calling=Storm chaser => joins the band
	alice: select Thor => child of Thor
	alice: click Quick build => awaits approval
	bob: /character create name:Leon parent:Ares => joins the band
	bob: click Edit ratings => (a form)
	bob: submit attributes=str 5, dex 4, sta 4|epics=epic str 2, epic sta 2, war 2 => Free knacks
	bob: /gear weapon name:Club => The table sees it
	bob: click Choose powers => powers and gear
	bob: select Battle Cry => War 1
	bob: click Quick build => awaits approval
	gm: click Approve => Leon: approved
	gm: click Approve => Kara: approved
	carol: /character import ready-made:Noor Haddad => not saved yet
	carol: click Save => joins the band
	gm: click Approve => Sheet approved
	dave: /character create name:Sefu parent:Horus => joins the band
	dave: click Quick build => awaits approval
	gm: click Approve => Sefu: approved`

const anEpisode = `
	gm: /say text:The tide has not come back in three days. => Narrator
	gm: /call pool:perception+awareness difficulty:9 note:Tracks in the mud. => Waiting for
	alice: click Make the roll => Kara
	alice: click Reroll => rerolled
	gm: click Roll for the rest => Sefu
	gm: /hazard damage:1B resist:dex+athletics difficulty:2 note:The jetty gives way. => vs 2
	gm: /enemy add name:Hound like:Ash Hound count:4 => Hound 1 to Hound 4
	gm: /enemy add name:Bailiff like:Drowned Bailiff => Bailiff
	gm: /battle start with:band, Hound, Bailiff => Join Battle
	alice: click Take my turn => to hit
	alice: click Post => (a form)
	alice: submit pose=Kara wades in.|stunt=true => Kara attacks
	gm: click 2 dice => 2-die stunt
	bob: click Take my turn => to hit
	bob: select Battle Cry => Your shout
	bob: select Every foe => Your shout
	bob: click Post => (a form)
	bob: submit pose=Leon roars. => Hound 1–4
	carol: /say text:Noor darts low. [[attack Bailiff]] => attacks Bailiff
	dave: /catchup => Kara wades in.
	dave: click Take my turn => to hit
	dave: select Guard => Stand ready
	dave: click Post => (a form)
	dave: submit pose= => Guard
	gm: click Post for all => > Bailiff
	gm: click Resolve => Round 2 is open
	gm: /battle end => ends after 1 round`

const aRise = `
	gm: /award xp:20 => 20 XP left
	alice: click Spend XP => (a form)
	alice: submit trait=Occult, Academics => not bought yet
	alice: click Buy => experience spent
	gm: /award xp:60 legend:5 => Demigod
	bob: click Quick build => not built yet
	bob: /sheet => Demigod
	bob: click XP => 125 XP
	bob: click Build it => Leon has grown`

func TestACampaignFromItsStartToDemigod(t *testing.T) {
	g := layGame(t)
	g.users["dave"] = g.User("dave")
	g.up().main.Allow(standin.ManageWebhooks)

	g.play(g.main, makingABand)
	var held []string
	for _, m := range g.main.Messages() {
		held = append(held, m.Embeds[0].Title+": "+strings.Join(m.Buttons(), ", "))
	}
	equal(t, held, []string{
		"Low Water begins: Make a character",
		"Kara joins the band: Sheet",
		"Leon joins the band: Sheet",
		"Noor Haddad joins the band: Sheet",
		"Sefu joins the band: Sheet",
	})

	g.play(g.main, anEpisode+aRise)
	story := g.main.Messages()
	save(t, "campaign", story)
	if len(story) > 24 {
		t.Errorf("it leaves %d messages:\n%s", len(story), story.Text())
	}
}
