package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/wheel"
	"scionbot/engine/battles"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
	"scionbot/engine/result"
)

// Battle shows the wheel, with all that players roll against. Its numbers match the picture's.
func Battle(b result.Battle) chat.Message {
	m := wheelText(b, numbered)
	m.Buttons = []chat.Button{takeMyTurn(b.ID)}
	return m
}

func wheelText(b result.Battle, style seatStyle) chat.Message {
	m := chat.Message{
		Title: fmt.Sprintf("Round %d · tick %d", b.Round, b.Tick),
		Body:  md.Stack(awaiting(b), seats(b, style), entanglements(b)),
	}
	if len(b.Seats)+len(b.Down) == 0 {
		m.Body = "The wheel is empty. Take a seat with " + md.Code("/joinbattle") + "."
	}
	return m
}

// Board is the pinned message that follows a battle.
func Board(b result.Battle) chat.Message {
	m := wheelText(b, withGuards)
	m.Title, m.Buttons = "Battle board · "+m.Title, []chat.Button{takeMyTurn(b.ID), showWheel(b.ID)}
	return m
}

// ClosedBoard is what a board says once its battle is over, or has another.
func ClosedBoard(replaced bool) chat.Message {
	if replaced {
		return chat.Message{
			Title: "Battle board",
			Body:  "This board is out of date. " + md.Code("/battle show") + " gives the wheel.",
		}
	}
	return chat.Message{
		Title: "Battle board",
		Body:  "This battle is over. " + md.Code("/log export") + " tells its story.",
	}
}

// Battles lists those under way, and lets a GM end each or bring it to a channel.
func Battles(battles []result.Battle, gm bool, here combat.ChannelID) chat.Message {
	m := chat.Message{Title: "Battles", Body: md.If(len(battles) == 0, "None is under way.")}
	var next Offers
	for _, b := range battles {
		names := each(b.Seats, func(s result.Seat) string { return s.Name })
		m.Body = md.Stack(
			m.Body,
			md.Dotted(
				md.Bold(fmt.Sprintf("Battle %d", b.ID))+" in "+battlePlace(b),
				fmt.Sprintf("round %d", b.Round),
				SomeOf(names),
			),
		)
		next.Add(gm && b.Channel != here, button.OldNew(fmt.Sprintf("Bring %d here", b.ID), button.Bring, b.ID))
		next.Add(gm, button.OldNew(fmt.Sprintf("End %d", b.ID), button.End, b.ID))
	}
	m.Buttons = Fit(next)
	m.Footer = md.If(len(next) > len(m.Buttons), "For the rest, give the number to /battle bring or /battle end.")
	return m
}

func awaited(b result.Battle) (names []string) {
	for _, s := range b.Seats {
		if s.Awaited {
			names = append(names, s.Name)
		}
	}
	return names
}

func awaiting(b result.Battle) string {
	who := md.Bold("Everyone has posted.")
	if names := awaited(b); len(names) > 0 {
		who = md.Bold(
			"Waiting for "+Some(Shortened(names, md.Listed)),
		) + ", since the round opened " + md.Ago(
			b.Since,
		) + "."
	}
	if len(b.Seats) == 0 {
		return md.Bold("Nobody is standing.")
	}
	return md.Stack(who, Deadline(b))
}

// Deadline says when a round is due, if it has a deadline.
func Deadline(b result.Battle) string {
	return md.If(
		!b.Due.IsZero(),
		"Deadline: "+md.When(b.Due)+" ("+md.Ago(b.Due)+")"+md.If(b.AutoResolve, ", when the round resolves itself")+".",
	)
}

// seatStyle is how much a list of seats says.
type seatStyle int

const (
	inBrief seatStyle = iota
	// withGuards adds what attacks roll against.
	withGuards
	// numbered also gives each the number that it has in the picture.
	numbered
)

// seats lists the wheel in order, and then those who are down. Members of a group in one state share a line.
func seats(b result.Battle, style seatStyle) string {
	all := slices.Concat(b.Seats, b.Down)
	details := func(s result.Seat) string {
		return md.If(
			style != inBrief && !isDown(s),
			md.Dotted(Guard(s.Guard), md.If(s.DVPenalty > 0, "last action "+Signed(-s.DVPenalty)), Effects(s.Effects)),
		)
	}
	state := func(s result.Seat) string { return md.Dotted(md.If(!isDown(s), postedMark(s)), Condition(s)) }
	sets := Alike(all, func(a, b result.Seat) bool {
		return a.Group != "" && a.Group == b.Group &&
			(isDown(a) && isDown(b) || state(a) == state(b) && details(a) == details(b))
	})
	return md.Stack(each(sets, func(set []result.Seat) string {
		var ticks, numbers []int
		for _, s := range set {
			ticks = append(ticks, s.Tick)
			numbers = append(
				numbers,
				1+slices.IndexFunc(all, func(other result.Seat) bool { return other.Name == s.Name }),
			)
		}
		s := set[0]
		place, stands := tickMark(ticks), state(s)
		if isDown(s) {
			place, stands = md.Bold("Down"), md.If(len(set) == 1, stands)
		}
		who := Members(s.Group, each(set, func(s result.Seat) string { return s.Name }), md.Listed)
		return md.Stack(
			md.Join(" ", place, md.If(style == numbered, "("+ranges(numbers)+")"), md.Dotted(who, stands)),
			md.Small(details(s)),
		)
	})...)
}

func isDown(s result.Seat) bool { return s.Health != nil && s.Health.Down() }

func postedMark(s result.Seat) string {
	return md.If(s.Posted, "✓ posted") + md.If(s.Away && !s.Posted, "away")
}

// Condition is how someone stands, leaving out what is as it should be.
func Condition(s result.Seat) string {
	hurt := s.Health != nil && (s.Health.Wounds.Total() > 0 || s.Health.Down())
	labels := slices.DeleteFunc(
		slices.Clone(s.Conditions),
		func(c string) bool { return s.Health != nil && c == string(s.Health.State) },
	)
	return md.Dotted(
		md.If(hurt, Health(s.Health)),
		md.List(labels),
		md.If(s.Aimed, "aiming"),
		md.If(s.Visibility != "open", s.Visibility),
	)
}

// Guard gives the DV, soak and hardness that attacks roll against.
func Guard(g *result.Guard) string {
	if g == nil {
		return ""
	}
	dv := fmt.Sprintf("DV %d", g.Dodge)
	if g.Parry != g.Dodge {
		dv = fmt.Sprintf("Dodge %d, Parry %d", g.Dodge, g.Parry)
	}
	return md.Dotted(dv, "soak "+ByType(g.Soak), md.If(g.Hardness.Total() > 0, "hardness "+ByType(g.Hardness)))
}

// Effects lists effects on one line, each with its amount and how long it lasts.
func Effects(list []result.Effect) string {
	return strings.Join(each(list, func(e result.Effect) string {
		amount := md.If(e.Stat != "", Signed(e.Amount)+" "+strings.Replace(string(e.Stat), "dv", "DV", 1))
		lasts := md.If(e.Ticks > 0, md.Count(e.Ticks, "tick", "ticks")+md.If(e.From == 0, " left"))
		detail := md.Join(", ", amount, lasts, md.If(e.From > 0, fmt.Sprintf("from tick %d", e.From)))
		detail = md.Join("; ", cmp.Or(md.Text(e.Line), detail), md.Text(e.Note))
		return md.Text(e.Name) + md.If(detail != "", " ("+detail+")")
	}), ", ")
}

// entanglements reminds everyone of clinches and of assaults about to fall.
func entanglements(b result.Battle) string {
	return md.Stack(slices.Concat(
		each(b.Clinches, func(c result.Clinch) string {
			return fmt.Sprintf(
				"%s holds %s. A grapple by either is a contest for the clinch.",
				md.Who(c.Holder),
				md.Who(c.Held),
			)
		}),
		each(b.Assaults, func(a result.Assault) string {
			return fmt.Sprintf(
				"Assault: attacks on %s on tick %d meet DV %s.",
				md.Who(a.Target),
				a.Tick,
				Signed(-a.Drop),
			)
		}))...)
}

// Wheel is what the picture of a battle is drawn from. It is nil for an empty wheel.
func Wheel(b result.Battle) *wheel.Wheel {
	w := &wheel.Wheel{Round: b.Round, Tick: b.Tick}
	for i, s := range slices.Concat(b.Seats, b.Down) {
		seat := wheel.Seat{
			Number: i + 1,
			Name:   s.Name,
			Tick:   s.Tick,
			Side:   wheel.Foes,
			Posted: s.Posted,
			Down:   i >= len(b.Seats),
		}
		if s.Player != "" {
			seat.Side = wheel.Band
		}
		if s.Health != nil {
			seat.Wounds, seat.Boxes = s.Health.Wounds.Total(), s.Health.Boxes
		}
		w.Seats = append(w.Seats, seat)
	}
	if len(w.Seats) == 0 {
		return nil
	}
	return w
}

// Reseating shows a change that the GM made to the wheel.
func Reseating(what string) func(battles.Reseating) chat.Message {
	return func(r battles.Reseating) chat.Message {
		m := Battle(r.Battle)
		m.Title, m.Body = SomeOf(r.Who)+" "+what, md.Spaced(seats(r.Battle, inBrief), entanglements(r.Battle))
		return m
	}
}

// Fork asks whether to join a battle that is in another channel.
func Fork(f battles.Fork) chat.Message {
	m := chat.Message{Title: "Which battle?", Body: "This channel has no battle. Nothing has been rolled yet."}
	for i, b := range f.Battles {
		number := md.If(len(f.Battles) > 1, fmt.Sprintf(" %d", i+1))
		names := each(b.Seats, func(s result.Seat) string { return s.Name })
		m.Body = md.Stack(
			m.Body,
			md.Dotted(md.Bold("Battle"+number)+" in "+battlePlace(b), fmt.Sprintf("round %d", b.Round), SomeOf(names)),
		)
		m.Buttons = append(m.Buttons, button.Primary(button.OldNew("Join battle"+number, button.Join, f.ID, int(b.ID))))
	}
	m.Buttons = append(m.Buttons, button.OldNew("Start another here", button.Join, f.ID, 0))
	return m
}

func battlePlace(b result.Battle) string {
	if b.Channel == "" {
		return "no channel yet (the GM gives it one with " + md.Code("/battle start") + ")"
	}
	return md.Channel(b.Channel)
}

// SceneEnd shows a scene closing.
func SceneEnd(e battles.SceneEnd) chat.Message {
	m := chat.Message{Title: fmt.Sprintf("Scene %d ends", e.Scene)}
	if e.Rounds != nil {
		m.Title = "The battle ends after " + md.Count(*e.Rounds, "round", "rounds")
	}
	m.Body = md.Stack(
		"Active powers, effects and passing conditions are gone"+md.If(
			e.Apart,
			" for those who sat in it",
		)+". Wounds stay.",
		unruled(e.Unruled),
		md.If(
			e.Dropped > 0,
			md.Count(
				e.Dropped,
				"posted action",
				"posted actions",
			)+" never happened, and anything spent on that has come back.",
		),
		md.Stack(each(e.Hurt, func(s result.Seat) string { return md.Bold(md.Who(s.Name)) + ": " + Condition(s) })...),
	)
	return m
}

// Withdrawn shows actions taken back.
func Withdrawn(list []fighting.Withdrawn) chat.Message {
	m := chat.Message{
		Title: SomeOf(
			each(list, func(w fighting.Withdrawn) string { return w.Who }),
		) + ": " + list[0].Title + " withdrawn",
	}
	m.Body = "Anything spent on it has come back" + md.If(
		list[0].Rerolled,
		", but for a reroll, which stays with its dice",
	) + "." + md.If(
		list[0].Carried,
		" Its dice are kept for the next action that rolls.",
	)
	m.Footer = md.If(len(list) == 1, Purse(list[0].Purse))
	return m
}

// Picture draws a wheel, which may be nil. It is slow, so no lock should be held.
func Picture(w *wheel.Wheel) (*chat.File, error) {
	if w == nil {
		return nil, nil
	}
	png, err := wheel.Draw(*w)
	if err != nil {
		return nil, err
	}
	return &chat.File{Name: "wheel.png", Data: png}, nil
}
