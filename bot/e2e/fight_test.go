package e2e

import (
	"strings"
	"testing"

	"scionbot/bot/standin"
)

// The program's dice are real, so automatic successes settle what must be certain.
func TestAWholeFightWithAKillInTheMiddle(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{}).start()
	gm, alice, bob, thread := h.gm, h.alice, h.User("bob"), h.table.Thread("the bridge")
	h.open(h.table)
	alice.Type(h.table,
		"/character set traits:str 4, dex 4, sta 3, wits 3, melee 4, athletics 3, epic str 2").WaitFor("Left to spend")
	alice.Type(h.table, "/gear weapon name:Axe").WaitFor("5L")
	alice.Type(h.table, "/power add name:Holy Rampage").WaitFor("1 Legend")
	bob.Type(h.table, "/character import ready-made:Teo Marangos").WaitFor("not saved yet")
	bob.Click(h.table, "Save").WaitFor("joins the band")
	gm.Type(thread, "/enemy add name:Jotun dv:4 soak:3 health:12 attack:0+6s damage:0L+40s").WaitFor("DV 4 · soak 3")

	alice.Type(thread, "/joinbattle pool:0+9s").WaitFor("Tick 0")
	bob.Type(thread, "/joinbattle").WaitFor("Join Battle")
	gm.Type(thread, "/joinbattle as:Jotun").WaitFor("Tick 6")
	if offered := alice.Complete(thread, "/attack target:jo"); len(offered) != 1 || offered[0] != "Jotun" {
		t.Errorf("autocomplete offers %q", offered)
	}
	alice.Type(thread, "/stunt ask description:"+secret).WaitFor("asks for a stunt")
	// A ping that is answered before it has gone out is never sent.
	h.Await("the GM to be pinged", func() bool { return len(h.Pings()) == 1 })
	gm.Click(thread, "2 dice").WaitFor("2-die stunt")
	alice.Type(thread, "/power use name:Holy Rampage waive:true").WaitFor("waiver is spent")
	attack := alice.Type(thread, "/attack target:Jotun bonus:5s damage:0L+20s pose:"+secret).WaitFor("stunt 2")
	gm.Type(thread, "/attack as:Jotun target:Kara").WaitFor("Hit")
	thread.WaitFor("Jotun attacks Kara. Hit")

	h.kill()
	h.start()

	alice.ClickOn(attack, "Reroll attack").WaitFor("Legend 8/9")
	alice.ClickOn(attack, "Legendary Deed").WaitFor("Deed spent")
	if refusal := alice.ClickOn(attack, "Reroll attack").WaitFor("one reroll"); !refusal.Private() {
		t.Error("a refusal was public")
	}
	bob.Type(thread, "/roll pool:perception+awareness secret:true note:"+secret).WaitFor("Secret")
	bob.Type(thread, "/legend-reroll").WaitFor("Reroll")
	bob.Type(thread, "/act kind:guard").WaitFor("Guard")
	thread.WaitFor("Every player has posted")
	report := gm.Click(thread, "Resolve round 1").WaitFor("Jotun is down")
	if !strings.Contains(report.Text(), "so the attack never happens") || len(report.Embeds) > 0 {
		t.Errorf("the report is:\n%s", report.Text())
	}
	if wheel := alice.ClickOn(report, "Show the wheel").WaitFor("Round 2"); len(wheel.Files) != 1 {
		t.Errorf("the wheel has %d pictures", len(wheel.Files))
	}
	thread.WaitFor("One side is left standing")
	alice.Type(thread, "/character show").WaitFor("Legend **9**/9")
	h.Await("a pinned board for round 2", func() bool { return strings.Contains(thread.Pins().Text(), "Round 2") })
	gm.ClickOn(report, "End the battle").WaitFor("ends after 1 round")
	h.Await("the board to be unpinned", func() bool { return len(thread.Pins()) == 0 })
	h.stop()

	// They are for the stunt, the hit, the secret roll and the full round.
	var pinged, texts []string
	for _, ping := range h.Pings() {
		pinged, texts = append(pinged, ping.Who), append(texts, ping.Message.Text())
	}
	if got := strings.Join(pinged, " "); got != "gm alice gm gm" {
		t.Errorf("the pings went to %s, and read %q", got, texts)
	}
	if !strings.Contains(h.log.String(), "permissions=2252074691709952") {
		t.Errorf("the log has no invite link:\n%s", &h.log)
	}
}
