package commands_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"scionbot/commands/chat"
	"scionbot/engine/result"
	"scionbot/storage"
)

// TestRandomBattles types, taps, posts, undoes and restarts at random, and checks every promise after each.
func TestRandomBattles(t *testing.T) {
	battles := 8
	if os.Getenv("SCIONBOT_LONG") != "" {
		battles = 400
	}
	for seed := range uint64(battles) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s := newSimulation(t, seed)
			for step := 0; (step < 250 || s.rounds < 3 && step < 1000) && !t.Failed(); step++ {
				s.step()
			}
			if s.checkStory(); s.rounds < 3 {
				t.Errorf("only %d rounds were resolved", s.rounds)
			}
			if t.Failed() {
				t.Log(strings.Join(s.history, "\n"))
			}
		})
	}
}

type simulation struct {
	*table
	random  *rand.Rand
	history []string
	rounds  int

	controls []control
	form     *chat.Form
	formUser string
	messages []chat.Written
	played   map[chat.MessageID]bool
	written  int
	verses   []string
}

// Players must never read these: an unseen enemy, a masked one's numbers, an NPC's power and the GM's secret roll.
var (
	planted    = regexp.MustCompile(`(?i)zzyzx|xylograph|quagga|\b(7[23]\d|8[67]\d)\b`)
	controlID  = regexp.MustCompile(`"1:[a-z]+:[^"]*"|"[vV]alue":"\w*"`)
	timestamps = regexp.MustCompile(`<t:\d+|https://\S+|"(since|due)":"[^"]*"|\d\.\d+`)
)

func newSimulation(t *testing.T, seed uint64) *simulation {
	tb := duel(t).withLeon()
	tb.do(
		"gm: /campaign set setting:deadline value:2d",
		"alice: /power add name:Untouchable Opponent",
		"alice: /character set traits:Courage 3",
		"gm: /character approve name:Kara force:true",
		"bob: /gear weapon name:Assault rifle",
		"bob: /character set traits:marksmanship 5, dex 5",
		"gm: /enemy add name:Imp count:3 like:Ash Hound",
		"gm: /enemy add name:Raven owner:bob like:Ash Hound",
		"gm: /enemy add name:Wraith visibility:masked dv:2 soak:873 attack:12 damage:6L join:3",
		"gm: /enemy add name:Statue visibility:masked dv:731 join:3",
		"gm: /enemy add name:Zzyzx visibility:unseen like:Drowned Bailiff join:12",
		"gm: /character create name:Mayor npc:true",
		"gm: /power add as:Mayor name:Xylograph source:Epic Wits modifies:dv amount:1 ticks:4",
	)
	for _, who := range []string{"band", "Jotun", "Imp", "Raven", "Wraith", "Statue", "Zzyzx", "Mayor"} {
		tb.do("gm: /joinbattle as:" + who)
	}
	tb.onReply = func(r chat.Reply) {
		if r.Card != nil && r.Shown != nil {
			r.Shown(r.Card.ID)
		} else if r.Shown != nil {
			r.Shown(chat.MessageID(fmt.Sprint("reply", tb.sent)))
		}
	}
	return &simulation{table: tb, random: rand.New(rand.NewPCG(seed, 0)), played: map[chat.MessageID]bool{}}
}

var (
	choiceOf = regexp.MustCompile(`\{([^{}]*)\}`)
	shortcut = strings.NewReplacer(
		"PLAYER",
		"{alice|bob}",
		"HERO",
		"{Kara|Leon}",
		"FOE",
		"{Jotun|Imp 1|Imp 2|Imp 3|Wraith|Statue|Mayor}",
		"MOVE",
		"{||||maneuver:{fierce|flat|pull|crippling|disarm|sweep|zorro|hold|crush|throw|trip|release}}",
		"EXTRA",
		"{|||willpower:true|deed:true|virtue:Courage|bonus:6|dash:true|interrupt:true|burst:long|"+
			"second-target:{Jotun|Imp 2|Leon|Kara}|speed:2}",
		"KIND",
		"kind:{guard|aim|dash|misc|misc pool:4|recover|assault|coordinate target:{Jotun|Imp 1}}",
	)
	// A line that is listed twice comes up twice as often.
	repertoire = []string{
		"PLAYER: /attack target:FOE MOVE EXTRA",
		"PLAYER: /attack target:FOE MOVE EXTRA",
		"PLAYER: /attack target:FOE bonus:4",
		"gm: /attack as:{Jotun|Imp|Wraith|Mayor} target:{HERO|Raven|Kara, Leon} MOVE EXTRA",
		"gm: /attack as:{Jotun|Imp|Wraith} target:HERO bonus:5 MOVE",
		"gm: /attack as:Zzyzx target:{Jotun|Imp 1} MOVE",
		"gm: /attack as:Jotun target:Zzyzx MOVE",
		"bob: /attack as:Raven target:FOE",
		"PLAYER: /act KIND",
		"gm: /act as:{FOE|Zzyzx} KIND",
		"gm: /round resolve force:true",
		"gm: /round resolve {|force:true}",
		"{gm|PLAYER}: /round {withdraw|nudge} {|who:{HERO|FOE}}",
		"PLAYER: /legend-reroll {|part:{attack|damage|defense|resist}}",
		"PLAYER: /deed {|on:{attack|damage|dv|soak|resist}}",
		"alice: /power {use|end} name:Untouchable",
		"gm: /power use as:Mayor name:Xylograph",
		"alice: /xp spend trait:{Athletics|Stamina}",
		"PLAYER: /stunt ask description:A leap for:{next|attack|posted|defense}",
		"gm: /stunt {award|grant to:HERO dice:2 for:{attack|posted|defense}}",
		"gm: /amend who:{HERO|Jotun} {bonus:{-3|3}|target:FOE|difficulty:1|maneuver:{none|hold|fierce|release}}",
		"gm: /adjust who:{HERO|FOE|Imp|Zzyzx} {heal:all|heal:all|damage:3B|damage:2L|condition:{prone|held|disarmed}}",
		"gm: /adjust who:band heal:all",
		"gm: /effect add who:{HERO|FOE|Zzyzx} name:Mist modifies:{dice|dv|soak|damage} amount:{-2|2} ticks:3",
		"PLAYER: /orders {absent:{guard|repeat|wait}|defend-above:2|away:{true|false}}",
		"PLAYER: /defend with:{best|dodge|parry}",
		"gm: /battle {remove who:{HERO|FOE}|move who:{HERO|FOE|Zzyzx} tick:{3|9|20|40}}",
		"gm: /joinbattle as:{band|FOE}",
		"gm: /campaign refresh pools:true",
		"gm: /roll pool:5 secret:true note:Quagga",
		"PLAYER: /roll pool:dex+athletics {|target:FOE}",
		"gm: /campaign set setting:auto_resolve value:{on|off}",
		"gm: /call pool:wits+awareness {|kind:together|kind:extended difficulty:9|against:{Wraith|Zzyzx}|" +
			"secret:true note:Quagga|who:{Zzyzx|Wraith|Mayor}}",
		"gm: /hazard damage:2B who:{HERO|band|Wraith|Zzyzx} {|resist:dex+athletics difficulty:2}",
		"PLAYER: /{sheet|turn|enemy list}",
		"PLAYER: /turn",
		"PLAYER: /turn",
		"{gm|PLAYER}: /{turn|catchup}",
		"gm: /award xp:9",
		"dave: /character {create name:Ylva|create name:Ylva parent:Odin|delete name:Ylva}",
		"PLAYER: /say text:I go in. [[{attack FOE|attack Zzyzy|wits+awareness|guard}]]",
		"{gm|PLAYER}: /{battle show|enemy show|campaign show|log show|log export|inbox|character list|log stats}",
		"PLAYER: /{attack target|odds target|enemy show name|character show name|log show who|" +
			"round nudge who}:{Zz|Zzyzy|Wraith|Mayor}",
	}
)

// expand settles each {either|or} of a line at random.
func (s *simulation) expand(line string) string {
	line = shortcut.Replace(line)
	for choiceOf.MatchString(line) {
		line = choiceOf.ReplaceAllStringFunc(line, func(choices string) string {
			list := strings.Split(choices[1:len(choices)-1], "|")
			return list[s.random.IntN(len(list))]
		})
	}
	return strings.Join(strings.Fields(line), " ")
}

func (s *simulation) next() chat.Request {
	switch n := s.random.IntN(12); {
	case s.form != nil && n > 2:
		return s.fillIn()
	case len(s.controls) > 0 && n > 6:
		return s.tap()
	case n == 0:
		return s.write()
	}
	s.history = append(s.history, s.expand(s.oneOf(repertoire...)))
	return s.request(s.history[len(s.history)-1])
}

func (s *simulation) step() {
	before, wheel, drawn := s.game(), s.battle(), s.dice.drawn
	request := s.next()
	r := s.send(request)
	after := s.game()
	// A narration that comes too late is refused with a new look at the round, which rolls for the new actions.
	rolled := s.dice.drawn != drawn && !strings.Contains(r.text(), "The outcome has changed")
	if r.Refused && (rolled || !cmp.Equal(before, after)) {
		s.Errorf("a refusal rolled dice or changed the campaign: %s", r.text())
	}
	s.read(r, string(request.User.ID))
	if !cmp.Equal(before, after) {
		s.notePose(request)
		s.checkOnce(request)
	}
	s.checkFaces(before, after)
	s.checkPools()
	s.checkWheel(wheel, r)
	if !cmp.Equal(before, after) && s.random.IntN(6) == 0 {
		s.history = append(s.history, "gm: /undo")
		undone := s.undo()
		if s.read(undone, "gm"); !cmp.Equal(before, s.game()) {
			s.Errorf("undo did not restore the campaign: %s", cmp.Diff(before, s.game()))
		}
		if s.random.IntN(2) == 0 {
			s.history = append(s.history, "gm: click Redo")
			redone := s.click("gm", undone.Message, "Redo")
			if redone.Refused { // it asks before it deletes a sheet
				redone = s.click("gm", redone.Message, "anyway")
			}
			if !cmp.Equal(after, s.game()) {
				s.Errorf("redo did not put it back (%s): %s", redone.text(), cmp.Diff(after, s.game()))
			}
		}
	}
	s.now = s.now.Add(time.Duration(s.random.IntN(200)) * time.Minute)
	if s.random.IntN(40) == 0 {
		s.eavesdrop()
	}
}

var lasting = regexp.MustCompile(
	`^(people|voices|unread|card|plans|counter|clock|callclock|home|pending|founding|scene|presence|` +
		`narrations|rehearsal)`,
)

// game is the campaign's records, without those that undo leaves alone.
func (tb *table) game() map[storage.Key]string {
	game := map[storage.Key]string{}
	for key, value := range tb.records() {
		if !lasting.MatchString(string(key)) {
			game[key] = string(value)
		}
	}
	return game
}

// read takes the controls of a user's reply, and looks for secrets in all of it that a player can read.
func (s *simulation) read(r reply, user string) {
	reader := ""
	if r.Private {
		reader = user
	}
	s.keepControls(r.Message, reader)
	if r.Card != nil {
		s.keepControls(r.Card.Message, "")
		s.keepsSecrets(r.Card.Message)
	}
	if r.Panel != nil {
		s.keepControls(*r.Panel, user)
	}
	if r.Form != nil {
		s.form, s.formUser = r.Form, user
	}
	if user != "gm" {
		private, _ := json.Marshal([]any{r.Panel, r.Form, r.GM})
		s.keepsSecrets(chat.Message{Body: controlID.ReplaceAllString(string(private), "")})
	}
	if reader == "gm" {
		return
	}
	s.keepsSecrets(r.Message)
	if r.Data != nil {
		data, _ := r.Data()
		s.keepsSecrets(chat.Message{Body: string(data)})
	}
	strikes, _ := r.at("strikes").([]any)
	for _, strike := range strikes {
		if strike := strike.(map[string]any); strike["target"] == "Wraith" {
			for _, field := range []string{"dv", "threshold", "raw", "soak", "damage"} {
				if strike[field] != nil {
					s.Errorf("an attack on a masked enemy shows its %s: %s", field, r.text())
				}
			}
		}
	}
}

func (s *simulation) keepsSecrets(m chat.Message) {
	text := plain(m)
	for _, b := range m.Buttons {
		text += "\n" + b.Label
	}
	for _, list := range m.Selects {
		for _, choice := range list.Choices {
			text += "\n" + list.Name + " " + choice.Label + " " + choice.Hint
		}
	}
	for _, f := range m.Files {
		text += "\n" + string(f.Data)
	}
	if secret := planted.FindString(timestamps.ReplaceAllString(text, "")); secret != "" {
		s.Errorf("players can read %q in: %s", secret, text)
	}
}

// eavesdrop reads all else that a player can: pings, boards and autocomplete.
func (s *simulation) eavesdrop() {
	for _, post := range s.deliver() {
		post.Message.Body += post.Lead
		s.read(reply{chat.Reply{Message: post.Message}, s}, "")
	}
	for _, board := range s.courier.edits {
		s.keepsSecrets(board)
	}
	for _, d := range declared {
		for _, o := range d.Options {
			if o.Completes {
				request := s.from("alice")
				request.Command, request.Focus, request.Options = d.Name, o.Name, map[string]string{
					"as":   "Mayor",
					o.Name: "",
				}
				s.keepsSecrets(chat.Message{Body: strings.Join(s.service.Complete(request), "\n")})
			}
		}
	}
}

// checkFaces holds every roll that is still open to the faces that it had, unless it has just been rerolled.
func (s *simulation) checkFaces(before, after map[storage.Key]string) {
	type check struct {
		Roll struct {
			Faces, Discarded []int
			Rerolled         bool
		}
	}
	checks := func(record string) []check {
		var r struct {
			Check   check
			Checks  []check
			Strikes []struct{ Damage check }
		}
		_ = json.Unmarshal([]byte(record), &r)
		all := append([]check{r.Check}, r.Checks...)
		for _, strike := range r.Strikes {
			all = append(all, strike.Damage)
		}
		return all
	}
	for key := range maps.Keys(before) {
		was, now := checks(before[key]), checks(after[key])
		for i := 0; after[key] != "" && i < len(was); i++ {
			old, kept := was[i].Roll, now[i].Roll
			if old.Rerolled == kept.Rerolled &&
				!slices.Equal(old.Faces, kept.Faces[:min(len(old.Faces), len(kept.Faces))]) {
				s.Errorf("the faces of %s went from %v to %v", key, old.Faces, kept.Faces)
			}
		}
	}
}

func (s *simulation) checkPools() {
	var list struct{ Sheets []result.Purse }
	s.do("gm: /character list").into(&list)
	for _, p := range list.Sheets {
		if p.LegendPoints < 0 || p.LegendPoints > p.Legend*p.Legend || p.WillpowerPoints < 0 ||
			p.WillpowerPoints > p.Willpower ||
			p.StuntPoints < 0 {
			s.Errorf("a pool is out of range: %+v", p)
		}
	}
}

type simulatedWheel struct {
	Round, Tick int
	Seats       []struct {
		Name string
		Tick int
	}
}

// battle is the wheel as a player sees it.
func (s *simulation) battle() simulatedWheel {
	var overview struct {
		Campaign struct{ Battles []simulatedWheel }
	}
	s.do("carol: /campaign show").into(&overview)
	return overview.Campaign.Battles[0]
}

func (s *simulation) checkWheel(before simulatedWheel, r reply) {
	after := s.battle()
	if after.Tick < before.Tick || len(after.Seats) > 0 && after.Seats[0].Tick < after.Tick {
		s.Errorf("time ran backwards, from %+v to %+v", before, after)
	}
	if after.Round == before.Round {
		return
	}
	s.rounds++
	var report struct {
		Turns []struct {
			Who  string
			Tick int
		}
	}
	r.into(&report)
	tick, acted := before.Tick, map[string]bool{}
	for _, turn := range report.Turns {
		if turn.Tick < tick {
			s.Errorf("the report goes back in time: %s", r.turns())
		}
		tick, acted[turn.Who] = turn.Tick, true
	}
	for _, seat := range after.Seats {
		if !acted[seat.Name] {
			s.Errorf("%s was skipped: %s", seat.Name, r.turns())
		}
	}
}
