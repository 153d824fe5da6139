package character

import "scionbot/engine/refusal"

const (
	startingWillpower = 5
	maxWillpower      = 10
)

// Willpower gives the dots, which are also the most points that can be held.
func (s *Sheet) Willpower() int {
	return min(max(s.earnedWillpower()+s.Account.WillpowerShift, 0), maxWillpower)
}

// ExtraWillpower is how far the GM's changes have moved Willpower from that of a draft with the same Virtues.
func (s *Sheet) ExtraWillpower() int { return s.Willpower() - (&Sheet{Virtues: s.Virtues}).Willpower() }

// earnedWillpower is the dots before any that the GM gave or took.
func (s *Sheet) earnedWillpower() int {
	bought := s.Account.VirtueDots
	if !s.Account.Approved {
		bought = len(s.paidVirtueDots())
	}
	return min(startingWillpower+bought, maxWillpower)
}

// LegendPool is the most Legend points that can be held.
func (s *Sheet) LegendPool() int { return s.Legend * s.Legend }

// Pay spends points, or refuses and spends none.
func (s *Sheet) Pay(c Cost) error {
	switch {
	case c.Legend < 0 || c.Willpower < 0:
		return refusal.New("A cost cannot be below 0.")
	case c.Legend > s.Points.Legend:
		return refusal.New("That costs %d Legend, with %d in hand; stunts win points back.", c.Legend, s.Points.Legend)
	case c.Willpower > s.Points.Willpower:
		return refusal.New("That costs %d Willpower, with %d in hand; stunts win points back.",
			c.Willpower, s.Points.Willpower)
	}
	s.Gain(Cost{-c.Legend, -c.Willpower})
	return nil
}

// Gain adds points, or takes them away, and keeps each pool between 0 and its maximum.
// A surplus stays until it is spent.
func (s *Sheet) Gain(c Cost) {
	p := &s.Points
	p.Legend = min(max(p.Legend+c.Legend, 0), s.LegendPool()+p.Surplus.Legend)
	p.Willpower = min(max(p.Willpower+c.Willpower, 0), s.Willpower()+p.Surplus.Willpower)
	p.Surplus = Cost{max(p.Legend-s.LegendPool(), 0), max(p.Willpower-s.Willpower(), 0)}
}

// maxSurplus bounds the points past a pool's maximum.
const maxSurplus = 99

// Overfill is Gain that may pass the maximums.
func (s *Sheet) Overfill(c Cost) {
	s.Points.Surplus = Cost{maxSurplus, maxSurplus}
	s.Gain(c)
}

// Refresh begins a new game: the Deed, the waiver and Virtue channels come back, and the pools if asked.
func (s *Sheet) Refresh(pools bool) {
	s.Points.DeedSpent, s.Points.WaiverSpent, s.Points.Channels = false, false, nil
	s.Points.Surplus = Cost{}
	s.Gain(Cost{})
	if pools {
		s.Points.Legend, s.Points.Willpower = s.LegendPool(), s.Willpower()
	}
}

// followWillpower moves the points in hand by as much as the dots have moved.
func (s *Sheet) followWillpower(formerDots int) {
	s.Gain(Cost{Willpower: s.Willpower() - formerDots})
}

// AdjustWillpower gives dots or, below 0, takes them. XP can replace only those taken.
func (s *Sheet) AdjustWillpower(dots int) error {
	now := s.Willpower()
	if dots < -now || dots > maxWillpower-now {
		return refusal.New("Willpower is %d, and runs from 0 to %d; give or take fewer dots.", now, maxWillpower)
	}
	s.Account.WillpowerShift = now + dots - s.earnedWillpower()
	s.followWillpower(now)
	return nil
}

// Room is how many points each pool lacks.
func (s *Sheet) Room() Cost {
	return Cost{Legend: max(s.LegendPool()-s.Points.Legend, 0), Willpower: max(s.Willpower()-s.Points.Willpower, 0)}
}
