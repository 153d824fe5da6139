package bot

import (
	"fmt"
	"strings"
	"testing"

	"scionbot/bot/standin"
	"scionbot/commands"
)

// A new GM and three new players, from set-up to a rise in Legend.
const smallCampaign = `
	gm: /help => How to play
	gm: click Every command => /joinbattle
	gm: /campaign start name:Low Water => begins
	gm: /campaign link channel:#ooc => linked
	gm: /campaign gm add:@carol => GMs
	gm: /campaign gm remove:@carol => GMs
	gm: /campaign set setting:deadline value:3d => 3d
	alice: /character import ready-made:Ingrid Halloran => not saved
	alice: click Save => joins
	bob: /character import ready-made:Noor Haddad => not saved
	bob: click Save => joins
	carol: /character create name:Ylva => joins
	carol: click Choose a parent => pantheon
	carol: click Devas => Devas
	carol: click Vishnu => Vishnu
	carol: /character set traits:str 3, dex 4, cha 3, melee 3, athletics 3, command 2 => Left to spend
	carol: /character set traits:epic dex 2, Samsara 1, Duty 4 => Left to spend
	carol: /character describe calling:Night nurse portrait:https://example.com/ylva.png => portrait
	carol: /gear weapon name:Knife => 2L
	carol: /gear armor name:Oilskin soak:1 => soak
	carol: /gear remove name:Oilskin => removed
	carol: /gear birthright name:Beads kind:relic purviews:Samsara => opens Samsara
	carol: /power add name:Karma => Samsara
	carol: /power add name:Untouchable Opponent => 1 Legend
	carol: /power add name:Monkey Climber => free
	carol: /power remove name:Monkey => removed
	carol: /character create name:Spare => joins
	carol: /character use name:Ylva => now play
	carol: /character retire name:Spare => retires
	carol: /character delete name:Spare => deleted
	carol: /character show => Derived values
	carol: /character export => as a file
	gm: /character list => draft
	gm: /character approve name:Ylva force:true => approved
	gm: /character approve name:Ingrid force:true => approved
	gm: /character approve name:Noor force:true => approved
	gm: /character create name:Mayor Voss npc:true => NPC
	gm: /say as:Mayor Voss text:The sluice stays shut. => on its way
	carol: /say text:Then we force it. => on its way
	carol: /post edit text:Then we *open* it. => Edited
	bob: /catchup => Then we
	carol: /post delete => Deleted
	carol: /say text:Then we open it ourselves. => on its way
	carol: /power show name:Aegis => Hardness
	carol: /macro save name:sway pool:cha+command => saved
	carol: /macro list => sway
	carol: /roll pool:sway target:Mayor Voss => MDV
	carol: /macro delete name:sway => deleted
	carol: /resist virtues:Duty => MDV
	carol: /karma question:Who holds the key? => Only the GM
	gm: click Open inbox => the key
	gm: click Decline => silent
	carol: /inbox => declines
	gm: /enemy add name:Bailiff like:Drowned Bailiff visibility:masked => Masked
	gm: /enemy add name:Hound like:Ash Hound count:6 => Hound 1 to Hound 6
	gm: /enemy edit name:Bailiff health:20 => 20
	alice: /enemy show => secret
	gm: /battle start => A battle begins
	gm: /joinbattle as:band => Join Battle
	gm: /joinbattle as:Hound => Join Battle
	gm: /joinbattle as:Bailiff => Join Battle
	gm: /battle move who:Bailiff tick:4 => moved
	gm: /battle place who:Bailiff at:the stairs => the stairs
	alice: /odds target:Hound 1 => to fell
	alice: /stunt ask description:Off the sluice gate => asks
	gm: click 2 dice => 2-die
	alice: /attack target:Hound 1 second-target:Hound 2 pose:One long sweep. => Against Hound 2
	bob: /attack target:Bailiff => Provisional
	gm: click GM view => vs DV
	gm: /amend who:Noor bonus:2 => Amended
	gm: /stunt grant to:Noor dice:1 for:posted => 1-die
	bob: /legend-reroll => Reroll
	bob: /deed => Legendary Deed
	carol: /defend with:dodge => dodge
	carol: /power use name:Untouchable => DV
	carol: /act kind:aim => Aim
	carol: /round withdraw => withdrawn
	gm: /round nudge => Ylva
	carol: /orders absent:guard defend-above:2 away:true => Away
	gm: /effect add who:band name:Fog modifies:dice amount:-1 ticks:3 => Fog
	gm: /effect remove who:Ylva name:Fog => ended
	gm: /attack as:Hound target:Ingrid, Noor, Ylva => Hound 6
	gm: /attack as:Bailiff target:Ingrid maneuver:fierce => Fierce Blow
	gm: /round resolve => Round 2 is open
	gm: /undo => Undone
	gm: /battle remove who:Hound 6 => left the battle
	gm: /round resolve => Round 2 is open
	carol: /campaign show => You play
	carol: /power end name:Untouchable => ended
	bob: /battle show => Waiting for
	bob: /turn => round
	gm: /battle list => Battle
	gm: /battle bring => already
	gm: /campaign list => Low Water
	gm: /battle end => ends
	gm: /enemy remove name:Hound => Removed
	gm: /adjust who:band heal:all legend:-1 => Adjusted
	gm: /stunt award => 7 stunt points
	carol: /stunt exchange legend:1 => traded
	gm: /award xp:6 legend:4 => awarded
	carol: /xp spend trait:Epic Dexterity => free dot
	gm: /note add title:Coin text:Silver. secret:Cursed. => Coin
	gm: /note edit title:Coin text:Old silver. => Old silver
	gm: /note reveal title:Coin to:band => Old silver
	bob: /note show title:Coin => Old silver
	gm: /note delete title:Coin => Coin
	gm: /call pool:wits+awareness note:Footsteps => Footsteps
	carol: click Make the roll => Ylva
	gm: /hazard damage:2B who:Ylva note:Loose stair => Loose stair
	gm: /enemy add name:Sentry like:Hired Gun => DV
	gm: /enemy weapon enemy:Sentry name:Baton attack:7 damage:4B => Baton
	gm: /enemy list => Hired Gun
	gm: /enemy export => bestiary
	carol: /sheet => Ylva
	gm: /character create name:Mayor npc:true => NPC
	gm: /character give name:Mayor to:bob => Mayor
	gm: /note add title:Ferryman text:He casts no shadow. => no shadow
	gm: /note edit title:Ferryman secret:He is Loki. => Loki
	gm: /note reveal title:Ferryman to:band => no shadow
	bob: /note show text:shadow => Ferryman
	gm: /note delete title:Ferryman => Deleted
	gm: /scene start name:The Stair with:Ylva => The Stair
	gm: /scene cast add:Mayor => Mayor joins
	carol: /scene show => Waiting for
	gm: /scene end summary:They climbed. => They climbed
	gm: /campaign refresh => new game
	bob: /log show => The log
	alice: /log stats => fair
	bob: /log export => entries
	gm: /campaign export => every secret
	gm: /campaign unlink channel:#ooc => unlinked
	bob: /forget-me => Forget you
	bob: click Forget me => forgotten
	gm: /campaign delete => Delete Low Water`

func TestASmallCampaignUsesEveryCommand(t *testing.T) {
	g := layGame(t).up()
	g.guild.Channel("ooc")
	g.main.Allow(standin.ManageWebhooks)
	used := smallCampaign + `/character edit /campaign import /power define /power undefine /enemy import`
	for _, d := range commands.Declarations() {
		if !strings.Contains(used, "/"+d.Name) {
			t.Errorf("the campaign never uses /%s", d.Name)
		}
	}
	g.play(g.main, smallCampaign)
	if said := g.main.WaitFor("open it ourselves"); said.Author != "Ylva" ||
		said.Avatar != "https://example.com/ylva.png" {
		t.Errorf("Ylva spoke as %q, with %q", said.Author, said.Avatar)
	}
	g.alice.Type(g.main,
		"/character edit part:powers").Submit(map[string]string{"armor": "Waders: soak 1"}).WaitFor("Waders")
	g.users["gm"].Type(g.main,
		"/power define name:Tide Sense like:Subliminal Warning").Submit(nil).WaitFor("table's own")
	g.play(g.main, "gm: /power undefine name:Tide Sense => Tide Sense")
	file := g.play(g.main, "gm: /campaign export => every secret").Files[0]
	g.play(g.main, "gm: click Delete for good => is deleted")
	g.users["gm"].Type(g.main, "/campaign import file:"+file.Name, file).WaitFor("Low Water is here")
}

func TestTheLargestOfEverythingFitsDiscord(t *testing.T) {
	g := layGame(t).up()
	name, pose := strings.Repeat("*", 46), strings.Repeat("|_", 749)+"z!"
	g.play(g.main, fmt.Sprintf(`
		gm: /campaign start name:%[1]s => begins
		alice: /character create name:A%[1]s => joins
		alice: /roll pool:200+999s note:%[3]s => 200 dice
		gm: /enemy add name:B%[1]s count:49 attack:200 damage:200L soak:999 join:200 => DV
		gm: /joinbattle as:B => Join Battle
		alice: /joinbattle => Join Battle
		alice: /attack target:B%[1]s 1 pool:200 damage:200L+999s pose:%[2]s => z!
		gm: /attack as:B target:A damage:1B soak:999 pose:%[2]s => 49 hits
		alice: /campaign show => Waiting on you
		gm: /battle show => 50)
		gm: /round resolve => is open
		alice: /log show => The log
		alice: /say text:%[4]s => on its way`, name, pose, pose[:300], strings.Repeat("|", 3999)+"y"))
	g.main.WaitFor("|y")
	g.TakeRejections() // the bot has no webhooks here, and found that out by asking
	if n := strings.Count(g.main.Messages().Text(), " hits A"); n < 98 {
		t.Errorf("49 attacks by a group, posted and resolved, take %d lines", n)
	}
}
