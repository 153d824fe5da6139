// Package view turns the engine's results into messages. Each leads with what happened,
// for a reader on a phone, and ends in buttons for what can follow.
package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	md "scionbot/commands/markup"
	"scionbot/engine/character"
	"scionbot/engine/result"
)

// manyFaces is the most dice that are listed one by one.
const manyFaces = 30

func each[T any](list []T, f func(T) string) []string {
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = f(item)
	}
	return texts
}

// Reasons writes a sum out: "Dodge 5 + Epic Dexterity 2 − last action 1".
func Reasons(sum character.Sum) string {
	var out strings.Builder
	for i, term := range sum {
		switch {
		case term.Value < 0:
			out.WriteString(md.If(i > 0, " ") + "− ")
		case i > 0:
			out.WriteString(" + ")
		}
		out.WriteString(md.Join(" ", md.Text(term.Label), strconv.Itoa(max(term.Value, -term.Value))))
	}
	return out.String()
}

// Shifts writes how each reason moved: "wounds −2, Aim +3".
func Shifts(sum character.Sum) string {
	parts := make([]string, len(sum))
	for i, term := range sum {
		parts[i] = md.Text(term.Label) + " " + Signed(term.Value)
	}
	return strings.Join(parts, ", ")
}

// Signed writes a number with its sign.
func Signed(n int) string { return strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1) }

// Explained is "DV 6 = Dodge 5 + …", or empty where the number needs no explaining.
func Explained(what string, total int, sum character.Sum) string {
	if len(sum) == 0 || len(sum) == 1 && sum[0].Label == what {
		return ""
	}
	if sum[0].Label == what {
		sum = slices.Concat(character.Sum{{Label: "base", Value: sum[0].Value}}, sum[1:])
	}
	return fmt.Sprintf("%s %d = %s", what, total, Reasons(sum))
}

func dice(n int) string { return md.Count(n, "die", "dice") }

// Successes counts them: "1 success".
func Successes(n int) string { return md.Count(n, "success", "successes") }

// faces lists dice, highest first; a great many are counted instead.
func faces(rolled []int) string {
	if len(rolled) == 0 {
		return ""
	}
	sorted := slices.Sorted(slices.Values(rolled))
	slices.Reverse(sorted)
	if len(sorted) <= manyFaces {
		return md.Code(strings.Join(each(sorted, strconv.Itoa), " "))
	}
	count := map[int]int{}
	for _, face := range sorted {
		count[face]++
	}
	counted := each(slices.Compact(sorted), func(face int) string { return fmt.Sprintf("%d×%d", face, count[face]) })
	return md.Code(strings.Join(counted, " "))
}

// FacesOf lists a roll's dice, unless they are secret.
func FacesOf(t *result.Tally) string {
	if t == nil || t.Thrown == nil {
		return ""
	}
	return faces(t.Faces)
}

// Pool says how a pool was read, with its dice and its automatic successes apart.
func Pool(n int, from character.Sum, auto int, autoFrom character.Sum) string {
	with := func(total string, sum character.Sum) string {
		if len(sum) == 1 && sum[0].Label == "typed" {
			return total + " (typed)"
		}
		if len(sum) == 1 && slices.Contains([]string{"attack", "Join Battle"}, sum[0].Label) {
			return total // a stat block's own number explains nothing
		}
		return md.Join(": ", total, Reasons(sum))
	}
	return md.Dotted(
		with(dice(n), from),
		md.If(auto != 0 || len(autoFrom) > 0, with(fmt.Sprintf("%d automatic", auto), autoFrom)),
	)
}

// working is the small print under a roll.
func working(t *result.Tally) string {
	if t == nil || t.Thrown == nil {
		return ""
	}
	return md.Stack(
		md.Small(Pool(t.Dice, t.DiceFrom, t.Auto, t.AutoFrom)),
		md.Small(
			md.Dotted(
				md.If(len(t.Discarded) > 0, "Rerolled; not kept: "+faces(t.Discarded)),
				md.If(len(t.Aside) > 0, "Set aside: "+faces(t.Aside)),
			),
		),
	)
}

// Purse is what a character has left, for a footer.
func Purse(p *result.Purse) string {
	if p == nil {
		return ""
	}
	return md.Dotted(
		fmt.Sprintf("Legend %d/%d", p.LegendPoints, p.LegendPool),
		fmt.Sprintf("Willpower %d/%d", p.WillpowerPoints, p.Willpower),
		md.If(p.DeedReady, "Deed ready"),
		md.If(!p.DeedReady, "Deed spent"),
	)
}

func wounds(w character.ByType) string {
	return md.Join(
		" ",
		md.If(w.A > 0, fmt.Sprintf("%dA", w.A)),
		md.If(w.L > 0, fmt.Sprintf("%dL", w.L)),
		md.If(w.B > 0, fmt.Sprintf("%dB", w.B)),
	)
}

// Health is "wounds 2L 1B, 4/7 left, penalty −1", "dying" or "unhurt".
func Health(h *result.Health) string {
	switch {
	case h == nil:
		return ""
	case h.Down():
		return md.Join(", ", string(h.State), wounds(h.Wounds))
	case h.Wounds.Total() == 0:
		return "unhurt"
	}
	return md.Join(
		", ",
		"wounds "+wounds(h.Wounds),
		md.If(h.Boxes > 0, fmt.Sprintf("%d/%d left", h.Boxes-h.Wounds.Total(), h.Boxes)),
		md.If(h.Penalty > 0, "penalty "+Signed(-h.Penalty)),
	)
}

// ByType writes soak or hardness as it is typed: one number if all three are alike.
func ByType(b character.ByType) string {
	if b.B == b.L && b.L == b.A {
		return strconv.Itoa(b.B)
	}
	return b.String()
}

// SomeOf is Some for characters who take part, in Markdown.
func SomeOf(names []string) string { return Some(each(names, md.Who)) }

// AllOf is And for characters who take part, in Markdown.
func AllOf(names []string) string { return And(each(names, md.Who)) }

// Everyone lists characters who take part, with commas.
func Everyone(names []string) string { return strings.Join(each(names, md.Who), ", ") }

// Some lists the first few names, and counts the rest.
func Some(names []string) string {
	const few = 5
	if len(names) > few+1 {
		names = append(names[:few:few], fmt.Sprintf("%d more", len(names)-few))
	}
	return And(names)
}

// And lists names as a sentence would.
func And(names []string) string {
	last := max(len(names)-1, 0)
	return md.Join(" and ", strings.Join(names[:last], ", "), strings.Join(names[last:], ""))
}

// Capital gives text a capital first letter.
func Capital(text string) string {
	runes := []rune(text)
	if len(runes) == 0 {
		return ""
	}
	return strings.ToUpper(string(runes[:1])) + string(runes[1:])
}
