package power

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Formula is a number that depends on the moment: "2 * amount - 1", "half Legend", "least of amount, successes".
// Its words are those below and the user's traits.
type Formula string

// Word is a name in a formula.
type Word string

// The words that are about the use.
const (
	Amount Word = "amount"
	Rolled Word = "successes"
	// Targets is how many were named, and ModeValue the value of the mode.
	Targets   Word = "targets"
	ModeValue Word = "mode"
	// IsEpic is 1 if the chosen trait is an Epic Attribute, and otherwise 0.
	IsEpic Word = "epic"
	// Raw is the raw damage of the attack that the power goes with.
	Raw Word = "raw"
	// Levels is what the hit that sets a rider off has dealt.
	Levels Word = "levels"
)

// The words that are about someone: the user or, after "their", the target. So is every trait.
const (
	// Wounds is the filled health boxes, and Empty the rest.
	Wounds Word = "wounds"
	Empty  Word = "empty"
	// Pain is what the wounds would cost in dice with no Epic Stamina.
	Pain Word = "pain"
	// TierNumber is 0 for a mortal, 1 for a Hero, 2 for a Demigod and 3 for a God.
	TierNumber Word = "tier"
	// BestDV is the better of Dodge and Parry.
	BestDV Word = "dv"
	// Banked is what the power has put by, and Active the total of its effects that are in force.
	Banked Word = "banked"
	Active Word = "active"
	// Rating is the dots in the chosen trait, Spare those that can be given away, and Room those that it can gain.
	Rating Word = "rating"
	Spare  Word = "spare"
	Room   Word = "room"
	// Legend is a trait, but one that a stat block has too.
	Legend Word = "legend"
)

var (
	useWords    = []Word{Amount, Rolled, Targets, ModeValue, IsEpic, Raw, Levels}
	personWords = []Word{Wounds, Empty, Pain, TierNumber, BestDV, Banked, Active, Rating, Spare, Room}
	knownWords  = slices.Concat(useWords, personWords, []Word{Legend})
)

// Theirs reports a word about the target, and gives it without its "their".
func (w Word) Theirs() (Word, bool) { return w.after("their ") }

// EpicSuccesses reports a word such as "ES Epic Wits", and gives the trait.
func (w Word) EpicSuccesses() (Word, bool) { return w.after("ES ") }

func (w Word) after(prefix string) (Word, bool) {
	if len(w) > len(prefix) && w[:len(prefix)].Is(Word(prefix)) {
		return w[len(prefix):], true
	}
	return w, false
}

// CanBeLive reports a word that can be read again from nothing but the one who bears an effect.
func (w Word) CanBeLive() bool {
	ofThePower := []Word{BestDV, Banked, Active, Rating, Spare, Room}
	return !slices.ContainsFunc(useWords, w.Is) && !slices.ContainsFunc(ofThePower, w.Is)
}

// Constant is the word as its constant spells it, whatever its case. It is empty for most traits.
func (w Word) Constant() Word {
	for _, known := range knownWords {
		if len(known) == len(w) && known.Is(w) {
			return known
		}
	}
	return ""
}

// MaxValue bounds what any formula comes to, either side of 0.
const MaxValue = 99

// maxLarge bounds each step of the working.
const maxLarge = 999

// Value works the formula out. An empty one is 0.
func (f Formula) Value(of func(Word) int) int { return min(max(f.Large(of), -MaxValue), MaxValue) }

// Large is Value for a number that may pass MaxValue, such as the health of something summoned.
func (f Formula) Large(of func(Word) int) int {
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
	if whole, by, divided := strings.Cut(text, "/"); divided {
		return single(strings.TrimSpace(whole), of) / max(single(strings.TrimSpace(by), of), 1)
	}
	if text != "" && text[0] <= '9' {
		if n, err := strconv.Atoi(text); err == nil && n >= 0 && n <= MaxValue {
			return n
		}
	}
	return bounded(of(Word(text)))
}

func bounded(n int) int { return min(max(n, -maxLarge), maxLarge) }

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

// Reword writes other text in place of each word, so that part of a formula can be settled before the rest.
func (f Formula) Reword(with func(Word) Word) Formula {
	words := f.words()
	// The longest go first, or "Wits" would be found inside "their Wits".
	slices.SortFunc(words, func(a, b Word) int { return len(b) - len(a) })
	var pairs []string
	for _, w := range words {
		pairs = append(pairs, string(w), string(with(w)))
	}
	return Formula(strings.NewReplacer(pairs...).Replace(string(f)))
}

// With gives one word a value. If it was the only word, the result is a plain number.
func (f Formula) With(word Word, value int) Formula {
	settled := f.Reword(func(w Word) Word {
		if w.Is(word) {
			return Number(value)
		}
		return w
	})
	if settled == "" || len(settled.words()) > 0 {
		return settled
	}
	return Formula(strconv.Itoa(settled.Value(nil)))
}

// Number is a value as a word of a formula.
func Number(n int) Word { return Word(strconv.Itoa(min(max(n, 0), MaxValue))) }

// AboutTarget reports whether the formula depends on the target.
func (f Formula) AboutTarget() bool {
	return slices.ContainsFunc(f.words(), func(w Word) bool {
		_, theirs := w.Theirs()
		return theirs
	})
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
