package commands_test

import (
	"fmt"
	"strings"
	"testing"

	"scionbot/storage"
)

func TestAPanelPostsWhatTheCommandWould(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Troll dv:2 health:30", "alice: /character set traits:Courage 3")
	tb.seat("Kara=0", "Jotun=1", "Troll=2")
	panel := tb.do("alice: /turn").says("Unhurt · DV 7", "Legend 9/9", "Jotun:")
	panel = tb.choose("alice", tb.choose("alice", panel, "Troll"), "Axes", "Willpower", "Courage", "Fierce Blow")
	panel.has("panel.odds.auto.len=3", "panel.odds.dv=4")
	tb.sheet("Kara").under("sheet", "willpower_points=5")

	tb.load("7x12 2x60")
	tb.submit(panel, map[string]string{"pose": "For the hall!"}).
		says("Fierce Blow", "For the hall!").
		strike("target=Troll dice=12 auto=4")
	tb.sheet("Kara").under("sheet", "willpower_points=3")
	tb.do("alice: /turn").says("Posted: Kara hits Troll").has("panel.open=false")

	tb.do("gm: /round resolve force:true")
	tb.submit(tb.do("alice: /turn"), nil).lacks("Fierce").strike("target=Troll weapon=Axe dice=9")
}

func TestAPanelActsOnce(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=6")
	phone := tb.click("alice", tb.choose("alice", tb.do("alice: /turn"), "Guard").Message, "Post").Form
	laptop := tb.click("alice", tb.choose("alice", tb.do("alice: /turn"), "Guard").Message, "Post").Form
	if phone.ID == laptop.ID {
		t.Error("a form's id was used twice")
	}
	tb.restart()
	tb.press("alice", phone.ID, nil).has("actions.0.kind=guard")
	again := tb.press("alice", laptop.ID, map[string]string{"pose": "A long speech."})
	again.refused("Nothing was posted", "has posted since")
	if kept := tb.click("alice", again.Message, "Post").Form.Inputs[0].Value; kept != "A long speech." {
		t.Errorf("the form starts with %q", kept)
	}
	tb.click("bob", again.Message, "Post").refused("not yours")
}

func TestAStalePanelSaysWhatChanged(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Troll")
	tb.seat("Kara=0", "Jotun=1", "Troll=2")
	panel := tb.do("alice: /turn")
	tb.do("gm: /round resolve force:true", "gm: /adjust who:Jotun damage:7L")
	drawn := tb.dice.drawn
	fresh := tb.click("alice", panel.Message, "Post").
		says("Round 2 is open now", "That target is out of the fight", "Troll:")
	if fresh.Form != nil || !fresh.Replaces || tb.dice.drawn != drawn {
		t.Error("a stale panel went ahead")
	}
	tb.submit(fresh, nil).strike("target=Troll")
}

func TestAPanelKeepsSecrets(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy edit name:Jotun visibility:masked dv:173", "gm: /enemy add name:Fenris visibility:unseen")
	tb.seat("Kara=0", "Fenris=0", "Jotun=1")
	panel := tb.do("alice: /turn").says("no odds").has("panel.odds=<nil>")
	all := fmt.Sprint(panel.Message, panel.at(""))
	if strings.Contains(all, "Fenris") || strings.Contains(all, "DV 173") {
		t.Errorf("the panel gives something away: %s", all)
	}
	tb.click("alice", tb.submit(panel, nil).Message, "Deed").has("purse.deed_ready=false")

	posted := tb.click("gm", tb.do("gm: /turn").says("Fenris (unseen): Guard").Message, "Post for all").lacks("Fenris")
	tb.click("alice", tb.do("gm: /turn").Message, "Resolve").refused("GM")
	posted.has("actions.len=1")
}

func TestAPanelReachesFiftyCombatants(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /enemy add name:Imp count:48", "gm: /battle start with:Kara, Jotun, Imp")
	panel := tb.do("alice: /turn")
	for range 2 {
		panel = tb.choose("alice", panel, "More…")
		if n := len(panel.Selects[0].Choices); n > 25 {
			t.Fatalf("a select has %d choices", n)
		}
	}
	tb.submit(tb.choose("alice", panel, "Imp 48"), nil).has("strikes.0.target=Imp 48")
	tb.click("gm", tb.do("gm: /turn").says("Imp 1–48 → Kara").Message, "Post for all").has("strikes.len=49")
}

func TestTheGMsPanel(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Imp count:3", "gm: /enemy edit name:Jotun attack:0")
	tb.seat("Leon=0", "Kara=1", "Jotun=2", "Imp=3")
	tb.do("alice: /act kind:guard stunt:true pose:Behind the shield.")
	panel := tb.do("gm: /turn").says(
		"Posted: Kara",
		"Waiting for Leon",
		"Jotun → Leon",
		"Imp 1, 3 → Kara",
		"Imp 2 → Leon",
		"Behind the shield.",
	)
	panel = tb.choose("gm", tb.choose("gm", panel, "Every Imp"), "Leon").says("Imp 1–3 → Leon")
	panel = tb.choose("gm", tb.choose("gm", panel, "Imp 3"), "Guard").says("Imp 3: Guard")
	tb.restart()
	tb.click("gm", panel.Message, "Resolve").refused("Still waiting")
	if ruled := tb.click("gm", panel.Message, "1 die"); strings.Contains(ruled.Panel.Body, "shield") {
		t.Error("the panel still lists the stunt")
	}
	tb.click("gm", panel.Message, "Post for all").has("actions.len=4", "strikes.len=3", "strikes.2.target=Leon")
	tb.click("gm", panel.Message, "Post for all").refused("posted for round 1 already")
	tb.do("gm: /undo")
	tb.click("gm", panel.Message, "Post for all")

	tb.do("gm: /round resolve force:true", "gm: /turn").says("Jotun → Leon", "Imp 1, 2 → Leon", "Imp 3: Guard")
	tb.choose("gm", panel, "Aim").says("has been resolved").lacks("Aim")
}

func TestAnAttackWithNoTargetOpensThePanel(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Jotun=1")
	panel := tb.roll("", "alice: /attack weapon:heavy willpower:true pose:A haymaker.")
	form := tb.click("alice", panel.Message, "Post").Form
	tb.press("alice", form.ID, map[string]string{"pose": form.Inputs[0].Value}).
		says("with Heavy", "A haymaker.", "Willpower 1")
	tb.click("bob", tb.do("bob: /attack").Message, "Join battle").has("roll.who=Leon")
}

func BenchmarkPanelOf15Combatants(b *testing.B) {
	a := newArena(b, 1, 0, storage.Options{})
	request := a.request("p0: /turn")
	for b.Loop() {
		if r, err := a.service.Handle(request); err != nil || !strings.Contains(r.Body, "to hit") {
			b.Fatal(r.Body, err)
		}
	}
}

func TestAGMPlaysTheirOwnCharacterFromTheirPanel(t *testing.T) {
	tb := duel(t)
	tb.do("gm: /character create name:Ylva parent:Odin", "gm: /battle start with:band, Jotun")
	tb.click("gm", tb.do("gm: /turn").Message, "Play Ylva").says("Ylva · round 1", "to hit")
}

func TestAPanelOffersAHelpfulPowerToAlliesFirst(t *testing.T) {
	tb := duel(t).withLeon().learn("Kara", "Aegis").seat("Kara=0", "Jotun=1", "Leon=2")
	var offered []string
	for _, choice := range tb.choose("alice", tb.do("alice: /turn"), "Aegis").Selects[0].Choices {
		offered = append(offered, choice.Label)
	}
	if got := strings.Join(offered, ", "); got != "Leon, Jotun" {
		t.Errorf("it offers %s", got)
	}
}

func TestAPanelOffersAFallenFriendToAHealer(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("alice: /gear birthright name:Staff kind:relic purviews:Health", "alice: /power add name:Heal/Infect")
	tb.seat("Kara=0", "Leon=0", "Jotun=1").do("gm: /adjust who:Leon damage:7B")
	panel := tb.do("alice: /turn")
	if strings.Contains(fmt.Sprint(panel.Selects[0]), "Leon") {
		t.Error("a fallen friend is offered to an attack")
	}
	panel = tb.choose("alice", tb.choose("alice", panel, "Heal / Infect"), "Leon")
	tb.submit(panel, nil).says("on Leon")
}
