package battles

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
	"scionbot/commands/view"
	"scionbot/commands/wheel"
	"scionbot/engine/lists"
	"scionbot/engine/result"
)

// seatStyle is how much a list of seats says.
type seatStyle int

const (
	inBrief seatStyle = iota
	// withGuards adds what attacks roll against.
	withGuards
	// numbered also gives each the number that it has in the picture.
	numbered
)

// drawWheel shows a battle: the field, who is awaited, and the seats.
func drawWheel(b result.Battle, style seatStyle) chat.Message {
	state := md.Stack(view.Awaiting(b), seats(b, style), entanglements(b))
	if len(b.Seats)+len(b.Down) == 0 {
		state = "The wheel is empty. Take a seat with " + md.Code("/joinbattle") + "."
	}
	return chat.Message{
		Title:     fmt.Sprintf("Round %d · tick %d", b.Round, b.Tick),
		Body:      md.Stack(field(b), state),
		Thumbnail: b.Map,
		Buttons:   []chat.Button{view.TakeMyTurn(b.ID)},
	}
}

// inLink escapes what would end a link's address early, or be read as markup.
var inLink = strings.NewReplacer("(", "%28", ")", "%29", "<", "%3C", ">", "%3E", "[", "%5B", "]", "%5D", `\`, "%5C",
	"`", "%60", "|", "%7C", "*", "%2A")

// field gives the terrain, and a link to the map.
func field(b result.Battle) string {
	terrain := md.If(b.Terrain != "", "**Terrain:** "+md.Text(b.Terrain))
	return md.Dotted(terrain, md.If(b.Map != "", md.Link("Map", inLink.Replace(b.Map))))
}

// seats lists the wheel in order, and then those who are down. If anyone has a place, the list is by place.
func seats(b result.Battle, style seatStyle) string {
	all := slices.Concat(b.Seats, b.Down)
	places := view.Alike(all, func(a, b result.Seat) bool { return a.Place == b.Place })
	var lines []string
	for _, there := range places {
		if place := there[0].Place; place != "" || len(places) > 1 {
			lines = append(lines, "📍 "+md.Name(view.Capital(cmp.Or(place, "elsewhere"))))
		}
		for _, set := range view.Alike(there, style.shareALine) {
			lines = append(lines, style.line(set, all))
		}
	}
	return md.Stack(lines...)
}

// shareALine reports members of one group who are in the same state.
func (style seatStyle) shareALine(a, b result.Seat) bool {
	if a.Group == "" || a.Group != b.Group {
		return false
	}
	return a.Down() && b.Down() || stateOf(a) == stateOf(b) && style.details(a) == style.details(b)
}

func (style seatStyle) line(set, all []result.Seat) string {
	var ticks, numbers []int
	for _, s := range set {
		ticks = append(ticks, s.Tick)
		numbers = append(numbers, 1+slices.IndexFunc(all, func(other result.Seat) bool { return other.Name == s.Name }))
	}
	first := set[0]
	when, state := tickMark(ticks), stateOf(first)
	if first.Down() {
		when, state = md.Bold("Down"), md.If(len(set) == 1, state)
	}
	who := view.Members(first.Group, lists.Map(set, nameOf), md.Listed)
	number := md.If(style == numbered, "("+view.Ranges(numbers)+")")
	return md.Stack(md.Join(" ", when, number, md.Dotted(who, state)), md.Small(style.details(first)))
}

func nameOf(s result.Seat) string { return s.Name }

func tickMark(ticks []int) string {
	return md.Bold("Tick" + md.If(slices.Min(ticks) != slices.Max(ticks), "s") + " " + view.Ranges(ticks))
}

func stateOf(s result.Seat) string {
	posted, away := md.If(s.Posted, "✓ posted"), md.If(s.Away && !s.Posted, "away")
	return md.Dotted(md.If(!s.Down(), posted+away), view.Condition(s))
}

func (style seatStyle) details(s result.Seat) string {
	if style == inBrief || s.Down() {
		return ""
	}
	lastAction := md.If(s.DVPenalty > 0, "last action "+view.Signed(-s.DVPenalty))
	return md.Dotted(view.Guard(s.Guard), lastAction, view.Effects(s.Effects))
}

// entanglements reminds everyone of clinches and of assaults about to fall.
func entanglements(b result.Battle) string {
	const (
		clinch  = "%s holds %s. A grapple by either is a contest for the clinch."
		assault = "Assault: attacks on %s on tick %d meet DV %s."
	)
	var lines []string
	for _, c := range b.Clinches {
		lines = append(lines, fmt.Sprintf(clinch, md.Who(c.Holder), md.Who(c.Held)))
	}
	for _, a := range b.Assaults {
		lines = append(lines, fmt.Sprintf(assault, md.Who(a.Target), a.Tick, view.Signed(-a.Drop)))
	}
	return md.Stack(lines...)
}

// dialOf is what the picture of a battle is drawn from. It is nil for an empty wheel.
func dialOf(b result.Battle) *wheel.Wheel {
	w := &wheel.Wheel{Round: b.Round, Tick: b.Tick}
	for i, s := range slices.Concat(b.Seats, b.Down) {
		seat := wheel.Seat{Number: i + 1, Name: s.Name, Tick: s.Tick, Posted: s.Posted, Down: i >= len(b.Seats)}
		seat.Side = wheel.Foes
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
