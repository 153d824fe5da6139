package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/result"
)

// An action's card is its character's post: the pose at full size, and under it the outcome, set off as a quote.
// A pose can hold no quote, so nothing in it can pass for the outcome. The working is small print while the
// action is open, and behind a button once it has happened.

// Speaker is the name and the portrait under which a card appears.
type Speaker struct {
	// Name is Markdown with its marks, so that it can be forgotten.
	Name string `json:"name"`
	// Actor lends the portrait.
	Actor combat.ActorID `json:"actor"`
}

// speakerOf is whoever makes some actions. A hazard has nobody, and nor has someone who has no character.
func speakerOf(actions []result.Action) *Speaker {
	if len(actions) == 0 || slices.ContainsFunc(actions, func(a result.Action) bool { return a.Actor == 0 }) {
		return nil
	}
	if len(actions) == 1 {
		return &Speaker{Name: md.Who(actions[0].Who), Actor: actions[0].Actor}
	}
	units := lists.Distinct(each(actions, func(a result.Action) string { return md.Who(cmp.Or(a.Group, a.Who)) }))
	const mostNamed = 2
	if len(units) > mostNamed {
		units = []string{units[0], "others"}
	}
	return &Speaker{Name: And(units), Actor: actions[0].Actor}
}

// Voice is the speaker as a front end needs it, or nil.
func (s *Speaker) Voice(c *engine.Campaign) *chat.Voice {
	if s == nil {
		return nil
	}
	return &chat.Voice{Name: md.Unescape(md.Unmarked(s.Name)), Portrait: result.PortraitOf(c, s.Actor)}
}

// Forgotten reports a speaker whose player has asked to be forgotten, which takes the mark off the name.
func (s *Speaker) Forgotten() bool { return s != nil && md.Unmarked(s.Name) == s.Name }

// redrawAction draws an action that is still open, or that has just been applied.
func redrawAction(card *Card, part *Part, a result.Action, o result.Outcome) {
	*part = Part{
		ID:      a.ID,
		Who:     md.Who(a.Who),
		Pending: pending(a),
		Result:  upshot(a),
		Head:    md.Stack(ActionLine(a), md.Small(typedNumbers(a))),
		Pose:    pose(a),
	}
	card.Acts = true
	if len(card.Parts) > 1 {
		return
	}
	o.Actions, o.Strikes = []result.Action{a}, a.Strikes
	part.Head, part.Tail = outcomeLines(a), smallPrint(md.Stack(actionDetails(a), asides(o)))
	card.Title, card.Tone = "", ""
	card.Footer = md.Dotted(standing(a), pace(a), Purse(o.Purse), fmt.Sprintf("#%d", a.ID))
}

// Close draws an action's part as its round's report has it.
func (card *Card) Close(a result.Action) {
	i := slices.IndexFunc(card.Parts, func(p Part) bool { return p.ID == a.ID })
	if i < 0 {
		return
	}
	part := &card.Parts[i]
	*part = Part{ID: a.ID, Who: md.Who(a.Who), Result: upshot(a), Head: ActionLine(a), Pose: part.Pose}
	if a.Lapse == "" && (a.Roll != nil || len(a.Strikes) > 0) {
		a.Pose = posts.Words{}
		part.Working = md.Stack(TitledAction(a), md.Small(md.Dotted(card.Changes...)))
	}
	if IsPlainMiss(a) {
		part.MissedWith = a.Group
	}
	card.Acts = true
	if len(card.Parts) == 1 {
		part.Head = md.Stack(outcomeLines(a), md.Small(typedNumbers(a)))
		card.Title = ""
		card.Changes = nil
		card.Footer = ""
		card.Tone = ""
	}
	part.unbold()
}

// outcomeLines says what someone does and how it comes out: in one line, or one more for each of several strikes.
func outcomeLines(a result.Action) string {
	switch {
	case a.Lapse != "":
		return lapse(a)
	case len(a.Strikes) > 1:
		return md.Stack(actionTitle(a), actionHead(a))
	case len(a.Strikes) == 1:
		s := a.Strikes[0]
		felled := s.Levels > 0 && s.After != nil && s.After.Down()
		return md.Dotted(actionTitle(a), md.Bold(StrikeResult(s)), md.If(felled, md.Who(s.Target)+" is down"))
	}
	return md.Dotted(actionTitle(a), upshot(a))
}

func smallPrint(text string) string {
	return eachLine(text, func(line string) string { return md.Small(strings.TrimPrefix(line, md.SmallMark)) })
}

// Quoted sets an outcome off from the prose above it.
func Quoted(text string) string {
	return eachLine(text, func(line string) string { return md.If(line != "", md.QuoteMark+line) })
}

func eachLine(text string, change func(string) string) string {
	return md.Stack(each(strings.Split(text, "\n"), change)...)
}

// actionText is the text of a card of actions.
func actionText(card *Card) chat.Message {
	poses := each(card.Parts, func(p Part) string { return md.Leading(p.Pose) })
	working := each(card.Parts, func(p Part) string { return p.Tail })
	missedTogether := func(a, b Part) bool { return a.MissedWith != "" && a.MissedWith == b.MissedWith }
	outcomes := each(Alike(card.Parts, missedTogether), func(parts []Part) string {
		who := lists.Distinct(each(parts, func(p Part) string { return md.Unescape(md.Unmarked(p.Who)) }))
		if len(who) == 1 {
			return md.Stack(each(parts, func(p Part) string { return p.Head })...)
		}
		return Members(parts[0].MissedWith, who, md.Text) + " miss"
	})
	changes := md.Small(md.Dotted(card.Changes...))
	m := chat.Message{
		Body:   md.Stack(md.Stack(poses...), Quoted(md.Stack(outcomes...)), md.Stack(working...), changes),
		Footer: card.Footer,
		Plain:  true,
	}
	if card.Speaker == nil {
		m.Title = card.Title
	}
	return m
}

// actionCard is a card of actions, with the buttons for those that are still open.
func actionCard(card *Card, open result.Outcome) chat.Message {
	m, several := actionText(card), len(card.Parts) > 1
	reported := !slices.ContainsFunc(card.Parts, func(p Part) bool { return p.Pending || p.Tail != "" })
	hazard := slices.ContainsFunc(open.Strikes, func(s result.Strike) bool { return s.Hazard })
	var next Offers
	// Once a round is resolved, its report has the defences.
	if !reported || several && (hazard || card.Changes != nil) {
		next, m.Selects = nextSteps(open, several), levelSelects(open.Actions)
		m.Body = md.Stack(
			m.Body,
			md.If(several, md.Small(strings.ReplaceAll(furtherTurns(open.Actions...), "\n", " "))),
			md.If(len(open.Stunts) > 0, md.Small("The stunt awaits the GM's ruling.")),
		)
	}
	hasWorking := slices.ContainsFunc(card.Parts, func(p Part) bool { return p.Working != "" })
	first, last := slices.Min(card.IDs()), slices.Max(card.IDs())
	next.Add(hasWorking || several && len(open.Actions) > 0, button.New("Working", DiceButton{first, last}))
	next.Add(card.Secrets && !reported && len(open.Actions) > 0, button.New("GM view", SecretButton{Entry: card.Entry}))
	m.Buttons = Fit(next)
	m.Buttons = m.Buttons[:min(len(m.Buttons), maxButtons-perRow*len(m.Selects))]
	return m
}

// doings are the actions that need no target, as a sentence tells them.
var doings = map[combat.Kind]string{
	combat.Guard:   "stays on Guard",
	combat.Aim:     "takes Aim",
	combat.Dash:    "makes a Dash",
	combat.Recover: "takes a moment to Recover",
	combat.Assault: "waits for the Assault",
	combat.Misc:    "acts",
}

// doing tells an action that is no attack: "takes Aim", or "uses Battle Cry on Jotun".
func doing(a result.Action) string {
	on := md.If(a.Target != "", " on "+targetsOf(a))
	switch {
	case a.Power != nil:
		return "uses " + md.Text(a.Power.Name) + on
	case a.Kind == combat.Coordinate:
		return "calls an Assault" + on
	}
	return doings[a.Kind] + on
}
