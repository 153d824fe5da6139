package commands_test

import (
	"slices"
	"testing"

	"scionbot/commands/chat"
)

func labelsOf(s chat.Select) (labels []string) {
	for _, choice := range s.Choices {
		labels = append(labels, choice.Label)
	}
	return labels
}

func TestSomethingElseCarriesARollAndWhatWasPaidForIt(t *testing.T) {
	tb := duel(t).seat("Kara=0", "Jotun=1")
	panel := tb.choose("alice", tb.choose("alice", tb.do("alice: /turn"), "Something else"), "Willpower")
	tb.submit(panel, map[string]string{"pose": "Up the rope.", "pool": "dex+nonsense"}).refused("Nothing was posted")
	tb.load("7x3 2x4")
	tb.submit(panel, map[string]string{"pose": "Up the rope.", "pool": "dex+athletics"}).
		has("actions.0.kind=misc", "roll.dice=7", "roll.successes=6")
}

func TestAPanelOffersAnAssaultAndASecondAttack(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Troll dv:2")
	tb.seat("Leon=0", "Kara=0", "Jotun=1", "Troll=1")
	panel := tb.do("alice: /turn")
	if slices.Contains(labelsOf(panel.Selects[1]), "Join the assault") {
		t.Error("an assault is offered that nobody has called")
	}
	tb.choose("alice", panel, "Second attack", "Also attack Troll").says("two attacks at most")
	form := tb.click("bob", tb.choose("bob", tb.do("bob: /turn"), "Coordinate Assault").Message, "Post").Form
	tb.press("bob", form.ID, nil).
		has("actions.0.kind=coordinate", "actions.0.target=Jotun", "roll.dice=6")
	tb.choose("alice", tb.do("alice: /turn"), "Join the assault").says("Fall in")
	tb.submit(tb.choose("alice", tb.do("alice: /turn"), "Also attack Troll"), nil).
		has("strikes.0.target=Jotun", "strikes.1.target=Troll", "strikes.0.dice=5")
}

func TestAPanelNeverStartsOnAFriend(t *testing.T) {
	tb := duel(t).withLeon().seat("Kara=0", "Leon=0", "Jotun=1")
	tb.do("alice: /attack target:Leon pool:0", "gm: /round resolve force:true")
	tb.do("alice: /turn").has("panel.odds.target=Jotun")

	tb.do("gm: /adjust who:Jotun damage:9L")
	armed := tb.choose("alice", tb.do("alice: /turn"), "Axe").says("No foe is standing")
	tb.choose("alice", armed, "Leon").has("panel.odds.target=Leon")
	tb.submit(tb.do("alice: /turn"), nil).has("actions.0.kind=guard")
}

func TestDefaultTargetsPreferTheSamePlace(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Harpy attack:4 damage:1L", "gm: /enemy add name:Lurker visibility:unseen")
	tb.seat("Kara=0", "Leon=0", "Jotun=1", "Harpy=1", "Lurker=1")
	tb.do("alice: /attack target:Jotun pool:0", "gm: /attack as:Jotun target:Kara pool:0")
	tb.do("gm: /round resolve force:true", "alice: /battle place at:the roof")
	tb.do("gm: /battle place who:Harpy at:The  ROOF").says("the roof")
	if !tb.do("gm: /battle place who:Lurker at:the crypt").Private {
		t.Error("the unseen moved in public")
	}
	tb.refuses("alice: /battle place who:Leon at:the cellar", "not yours")
	tb.do("alice: /turn").has("panel.odds.target=Harpy")
	tb.do("gm: /turn").says("Harpy → Kara", "Jotun → Leon")
	tb.do("bob: /battle show").says("The roof").lacks("crypt")
	tb.do("alice: /battle place at:none")
	tb.do("gm: /battle place who:Harpy at:None")
	tb.do("bob: /battle show").lacks("roof", "Elsewhere")
}

func TestTheGMDescribesTheBattlefield(t *testing.T) {
	tb := duel(t)
	tb.refuses("gm: /battle start with:Kara, Jotun map:belfry.png", "A map is the https://")
	tb.do("gm: /battle start with:Kara terrain:A # belfry map:https://example.com/a_(b).png").says("A # belfry")
	tb.do("gm: /battle start with:Jotun").has("battle.seats.len=2", "battle.terrain=A # belfry")
	tb.do("alice: /battle show").says("https://example.com/a_%28b%29.png")
	tb.do("gm: /battle start terrain:On fire map:none").has("battle.terrain=On fire", "battle.map=<nil>")
	tb.refuses("gm: /battle start", "already has a battle")
}

func TestAFightThatBeganElsewhereKeepsItsTicks(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Hound count:2", "gm: /enemy add name:Troll@Home")
	for _, bad := range []string{"Kara@soon", "Kara@-1", "Kara@", "Kara@99999999999999999999"} {
		tb.refuses("gm: /battle start with:Jotun@3, "+bad, "no tick")
	}
	tb.roll("", "gm: /battle start with:Hound 2@15, Kara @ 14, Hound@13, Troll@Home@12").says("Tick 14", "Kara")
	tb.wheelIs("Troll@Home=12 Hound 1=13 Kara=14 Hound 2=15")
	tb.do("gm: /joinbattle as:Jotun pool:0+5s", "bob: /joinbattle pool:0+1s")
	tb.wheelIs("Jotun=12 Leon=12 Troll@Home=12 Hound 1=13 Kara=14 Hound 2=15")
}

func TestAPlayerPostsForTheirFollowers(t *testing.T) {
	tb := duel(t).withLeon()
	tb.do("gm: /enemy add name:Troll dv:2", "gm: /enemy add name:Deckhand attack:6 damage:4B")
	tb.do("alice: /gear birthright name:Oarsmen kind:followers dots:2 count:2 like:Deckhand")
	tb.load("2x40")
	tb.do("gm: /battle start with:band, Jotun, Troll").has("battle.seats.len=6")
	tb.do("alice: /turn").lacks("followers")
	tb.do("alice: /act kind:guard")
	panel := tb.do("alice: /turn").says("Oarsmen 1 → Jotun", "Oarsmen 2 → Troll")
	panel = tb.choose("alice", panel, "Troll").says("Oarsmen 1, 2 → Troll")
	tb.click("bob", panel.Message, "Post for all").refused("not yours")
	tb.click("alice", tb.do("gm: /turn").Message, "Post for all").refused("GM")
	tb.click("alice", panel.Message, "Post for all").has("strikes.len=2", "strikes.1.target=Troll")

	tb.do("gm: /adjust who:Oarsmen damage:2B", "gm: /adjust who:band heal:all legend:-1")
	tb.sheet("Oarsmen 2").has("sheet.damage.B=0")
}
