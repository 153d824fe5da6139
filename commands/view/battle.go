package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/wheel"
	"scionbot/engine/battles"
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

// WheelInBrief lists the seats without their numbers.
func WheelInBrief(b result.Battle) string { return md.Spaced(seats(b, inBrief), entanglements(b)) }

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
			style != inBrief && !s.Down(),
			md.Dotted(Guard(s.Guard), md.If(s.DVPenalty > 0, "last action "+Signed(-s.DVPenalty)), Effects(s.Effects)),
		)
	}
	state := func(s result.Seat) string { return md.Dotted(md.If(!s.Down(), postedMark(s)), Condition(s)) }
	sets := Alike(all, func(a, b result.Seat) bool {
		return a.Group != "" && a.Group == b.Group &&
			(a.Down() && b.Down() || state(a) == state(b) && details(a) == details(b))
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
		if s.Down() {
			place, stands = md.Bold("Down"), md.If(len(set) == 1, stands)
		}
		who := Members(s.Group, each(set, func(s result.Seat) string { return s.Name }), md.Listed)
		return md.Stack(
			md.Join(" ", place, md.If(style == numbered, "("+ranges(numbers)+")"), md.Dotted(who, stands)),
			md.Small(details(s)),
		)
	})...)
}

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
	hardness := md.If(g.Hardness.Total() > 0, "hardness "+ByType(g.Hardness))
	return md.Dotted(Defences(g), "soak "+ByType(g.Soak), hardness)
}

// Defences gives someone's DV, or both if they differ. It is empty where they are secret.
func Defences(g *result.Guard) string {
	switch {
	case g == nil:
		return ""
	case g.Parry != g.Dodge:
		return fmt.Sprintf("Dodge %d, Parry %d", g.Dodge, g.Parry)
	}
	return fmt.Sprintf("DV %d", g.Dodge)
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

// BattlePlace names the channel that a battle is in.
func BattlePlace(b result.Battle) string {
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

// Picture draws a wheel, which may be nil. It is slow, so no lock should be held.
func Picture(w *wheel.Wheel) (*chat.File, error) {
	if w == nil {
		return nil, nil
	}
	png, err := wheel.Draw(*w)
	if err != nil {
		return nil, err
	}
	return &chat.File{Name: "wheel.png", Description: w.AltText(), Data: png}, nil
}
