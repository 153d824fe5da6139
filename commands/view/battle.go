package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/wheel"
	"scionbot/engine/result"
)

// Awaited names those whom a round is waiting for.
func Awaited(b result.Battle) (names []string) {
	for _, s := range b.Seats {
		if s.Awaited {
			names = append(names, s.Name)
		}
	}
	return names
}

// Condition is how someone stands, leaving out what is as it should be.
func Condition(s result.Seat) string {
	hurt := s.Health != nil && (s.Health.Wounds.Total() > 0 || s.Health.Down())
	toldByHealth := func(c string) bool { return s.Health != nil && c == string(s.Health.State) }
	labels := slices.DeleteFunc(slices.Clone(s.Conditions), toldByHealth)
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

// BattlePlace names the channel that a battle is in.
func BattlePlace(b result.Battle) string {
	if b.Channel == "" {
		return "no channel yet (the GM gives it one with " + md.Code("/battle start") + ")"
	}
	return md.Channel(b.Channel)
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

// Awaiting says whom a round is waiting for, and until when.
func Awaiting(b result.Battle) string {
	if len(b.Seats) == 0 {
		return md.Bold("Nobody is standing.")
	}
	who := md.Bold("Everyone has posted.")
	if names := Awaited(b); len(names) > 0 {
		waiting := md.Bold("Waiting for " + Some(Shortened(names, md.Listed)))
		who = waiting + ", since the round opened " + md.Ago(b.Since) + "."
	}
	return md.Stack(who, Deadline(b))
}

// Deadline says when a round is due, if it has a deadline.
func Deadline(b result.Battle) string {
	if b.Due.IsZero() {
		return ""
	}
	then := md.If(b.AutoResolve, ", when the round resolves itself")
	return "Deadline: " + md.When(b.Due) + " (" + md.Ago(b.Due) + ")" + then + "."
}

// Won reports a battle in which some have fallen, and all who stand are of one side.
func Won(b result.Battle) bool {
	isPlayers := func(s result.Seat) bool { return s.Player != "" }
	isGMs := func(s result.Seat) bool { return s.Player == "" }
	return slices.ContainsFunc(b.Down, isGMs) && !slices.ContainsFunc(b.Seats, isGMs) ||
		slices.ContainsFunc(b.Down, isPlayers) && !slices.ContainsFunc(b.Seats, isPlayers)
}

// IsNews reports a line of a logged text that says what happened: no working, dice, quote, tick or seat.
func IsNews(line string) bool {
	return !slices.ContainsFunc(
		[]string{md.SmallMark, md.QuoteMark, "*Tick", "**Tick", "(", "`"},
		func(start string) bool { return strings.HasPrefix(line, start) },
	)
}
