package character

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/refusal"
)

// Account is the book-keeping behind a sheet's budgets. Read it through Audit and Ledger.
// A draft's costs are worked out from its ratings; approval fixes them here.
type Account struct {
	Approved bool `json:"approved,omitempty"`
	// XP is what an approved sheet has left, or what a draft was awarded.
	XP int `json:"xp,omitempty"`
	// Ascents counts the Demigod and God bonuses given so far.
	Ascents int `json:"ascents,omitempty"`
	// WillpowerShift is the dots that the GM gave or, below 0, the lost ones not yet replaced.
	WillpowerShift int `json:"willpower_shift,omitempty"`
	// Claimed marks a draft whose file claimed what only a GM gives: transient Birthrights or extra Willpower.
	Claimed bool `json:"claimed,omitempty"`
	// Stated is what a draft's file said of it. It is kept for the GM, and counts for nothing until they agree.
	Stated Stated `json:"stated,omitzero"`

	Unspent Unspent `json:"unspent,omitzero"`
	// UnspentVirtues is the free Virtue dots not placed by approval.
	UnspentVirtues int `json:"unspent_virtues,omitempty"`
	// VirtueDots counts those bought.
	VirtueDots int `json:"virtue_dots,omitempty"`
	// Picked counts the free powers taken from each Epic Attribute and Purview, and the free
	// specialties in each Ability.
	Picked map[string]int `json:"picked,omitempty"`

	Ledger []LedgerEntry `json:"ledger,omitempty"`
}

// Stated is the numbers of a character from another game that only the GM can grant. Each is nil if not given.
type Stated struct {
	XP              *int `json:"xp,omitempty"`
	Legend          *int `json:"legend,omitempty"`
	LegendPoints    *int `json:"legend_points,omitempty"`
	Willpower       *int `json:"willpower,omitempty"`
	WillpowerPoints *int `json:"willpower_points,omitempty"`
}

// LedgerEntry is XP gained or, below 0, spent. A free purchase has 0.
type LedgerEntry struct {
	XP   int    `json:"xp"`
	What string `json:"what"`
}

const (
	maxLedger     = 25
	maxLedgerText = 100
)

// Approved is false for a draft.
func (s *Sheet) Approved() bool { return s.Account.Approved }

// Ledger gives the latest 25 awards and purchases, oldest first.
func (s *Sheet) Ledger() []LedgerEntry { return slices.Clone(s.Account.Ledger) }

func (s *Sheet) record(xp int, what string) {
	text := []rune(strings.Join(strings.Fields(what), " "))
	ledger := append(s.Ledger(), LedgerEntry{xp, string(text[:min(len(text), maxLedgerText)])})
	s.Account.Ledger = ledger[max(len(ledger)-maxLedger, 0):]
}

// AwardXP gives experience or, below 0, takes what has not been spent.
func (s *Sheet) AwardXP(amount int, why string) error {
	switch left := s.budget().XP; {
	case amount < 0 && amount < -left:
		return refusal.New("There is only %d XP left to take.", max(left, 0))
	case amount > maxXP-max(s.Account.XP, 0):
		return refusal.New("A sheet holds at most %d XP; award less.", maxXP)
	}
	if amount != 0 {
		s.Account.XP += amount
		s.record(amount, why)
	}
	return nil
}

// SetLegend moves the rating, and the points in hand by as much as the pool.
// It describes the bonus of each tier reached for the first time.
func (s *Sheet) SetLegend(n int) (bonuses []string, err error) {
	if err := within("Legend", n, 1, MaxLegend); err != nil {
		return nil, err
	}
	formerPool := s.LegendPool()
	s.Legend = n
	s.Gain(Cost{Legend: s.LegendPool() - formerPool})
	for ; s.Account.Ascents < s.Tier().ascents(); s.Account.Ascents++ {
		tier := ascents[s.Account.Ascents]
		if s.Approved() {
			s.Account.XP = min(s.Account.XP+ascentXP, maxXP)
			s.Account.Unspent = s.Account.Unspent.plus(ascentDots, 1)
		}
		s.record(ascentXP, "Became a "+string(tier))
		bonuses = append(bonuses, fmt.Sprintf("%s: %d Attribute dots, %d power points, %d XP and %d Birthright dots",
			tier, ascentDots.Attributes, ascentDots.Power, ascentXP, ascentDots.Birthrights))
	}
	return bonuses, nil
}

// Approve ends creation; problems stop it unless it is forced, and overspent XP stays as a debt.
// With xpLeft the sheet is a veteran's: it keeps to the limits of play rather than creation's,
// has that much XP whatever it cost, and has already taken the bonuses of its tier.
func (s *Sheet) Approve(r Rules, force bool, xpLeft *int) error {
	if s.Approved() {
		return refusal.New("That sheet is already approved; change its XP with /adjust.")
	}
	audit := s.Audit(r)
	if xpLeft != nil {
		if err := within("The XP left", *xpLeft, 0, maxXP); err != nil {
			return err
		}
		audit.XP, audit.Problems = *xpLeft, s.problems(r, false)
		audit.Unspent = creationDots.plus(s.placed(), -1)
	}
	if len(audit.Problems) > 0 && !force {
		return refusal.New("That sheet breaks the rules. %s Mend it, or use /character approve with force:true.",
			summary(audit.Problems))
	}
	a := &s.Account
	a.VirtueDots = len(s.paidVirtueDots())
	a.UnspentVirtues = total(freeVirtues) - (sumOf(s.Virtues) - a.VirtueDots)
	for _, t := range s.pickSources() {
		put(&a.Picked, t.String(), min(s.picksHeld(t), s.picksDue(t)))
	}
	a.Approved, a.Claimed, a.Stated = true, false, Stated{}
	a.XP, a.Unspent = min(max(audit.XP, -maxXP), maxXP), audit.Unspent
	a.Ledger = []LedgerEntry{{a.XP, "Left at approval"}}
	return nil
}

func summary(problems []string) string {
	const shown = 6
	if len(problems) > shown {
		return fmt.Sprintf("%s The sheet lists %d more.", strings.Join(problems[:shown], " "), len(problems)-shown)
	}
	return strings.Join(problems, " ")
}
