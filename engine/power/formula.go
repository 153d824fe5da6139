package power

import (
	"math"
	"strconv"
	"strings"
)

// Formula is a number that depends on the moment: "2 * amount - 1", "half Legend", "least of amount, successes".
// Its words are those below and the user's traits.
type Formula string

// Word is a name in a formula.
type Word string

// The words that are no trait of the user's.
const (
	Amount Word = "amount"
	Rolled Word = "successes"
	// Wounds is the user's filled health boxes, Banked the dice that the power has put by, and OwnDV the user's best.
	Wounds Word = "wounds"
	Banked Word = "banked"
	OwnDV  Word = "dv"
	// Rating and TheirRating are the user's and the target's dots in the chosen trait.
	Rating      Word = "rating"
	TheirRating Word = "their rating"
	TheirLegend Word = "their legend"
	// Raw is the raw damage of the attack that the power goes with.
	Raw Word = "raw"
)

// Words lists those that are no trait.
var Words = []Word{Amount, Rolled, Wounds, Banked, OwnDV, Rating, TheirRating, TheirLegend, Raw}

// MaxValue bounds what any formula comes to, either side of 0.
const MaxValue = 99

// Value works the formula out. An empty one is 0.
func (f Formula) Value(of func(Word) int) int {
	text := strings.TrimSpace(string(f))
	sign := 1
	if rest, negative := strings.CutPrefix(text, "-least of "); negative {
		sign, text = -1, "least of "+rest
	}
	list, least := strings.CutPrefix(text, "least of ")
	if !least {
		return sum(text, of)
	}
	value := math.MaxInt
	for item := range strings.SplitSeq(list, ",") {
		value = min(value, sum(item, of))
	}
	return sign * max(value, 0)
}

func sum(text string, of func(Word) int) (total int) {
	for added := range strings.SplitSeq(text, "+") {
		// A hyphen within a word, as in a Purview's name, is no minus.
		first, taken, subtracts := strings.Cut(" "+strings.TrimSpace(added), " -")
		if !subtracts || strings.TrimSpace(first) != "" {
			total += product(first, of)
		}
		for term := range strings.SplitSeq(taken, " -") {
			total -= product(term, of)
		}
	}
	return bounded(total)
}

func product(text string, of func(Word) int) int {
	if strings.TrimSpace(text) == "" {
		return 0
	}
	value := 1
	for factor := range strings.SplitSeq(text, "*") {
		value = bounded(value * single(strings.TrimSpace(factor), of))
	}
	return value
}

// single reads a number or a word. "half X" rounds up, as the game's halves do, and "X / 2" down.
func single(text string, of func(Word) int) int {
	if whole, halved := strings.CutPrefix(text, "half "); halved {
		return (single(strings.TrimSpace(whole), of) + 1) / 2
	}
	if whole, halved := strings.CutSuffix(text, "/ 2"); halved {
		return single(strings.TrimSpace(whole), of) / 2
	}
	if text != "" && text[0] <= '9' {
		if n, err := strconv.Atoi(text); err == nil && n >= 0 && n <= MaxValue {
			return n
		}
	}
	return bounded(of(Word(text)))
}

func bounded(n int) int { return min(max(n, -MaxValue), MaxValue) }

// Is compares words without regard to case.
func (w Word) Is(other Word) bool { return strings.EqualFold(string(w), string(other)) }

// words lists all that the formula would look up, a number out of range included.
func (f Formula) words() (found []Word) {
	f.Value(func(w Word) int {
		found = append(found, w)
		return 1
	})
	return found
}

// Uses reports whether the formula names a word.
func (f Formula) Uses(word Word) bool {
	for _, w := range f.words() {
		if w.Is(word) {
			return true
		}
	}
	return false
}

// Traits is a pool: "Stamina + Fortitude".
type Traits string

// Names lists the traits.
func (t Traits) Names() []string { return split(string(t), "+") }

func split(text, separator string) (items []string) {
	for item := range strings.SplitSeq(text, separator) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
