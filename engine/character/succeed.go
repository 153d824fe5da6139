package character

import "cmp"

// Succeed makes a freshly read draft take over from the sheet that it replaces, so that an
// import neither refills the pools nor loses the XP that a draft was awarded.
func (s *Sheet) Succeed(old *Sheet) {
	spent := Cost{Legend: old.LegendPool() - old.Points.Legend, Willpower: old.Willpower() - old.Points.Willpower}
	s.Points, s.Role = old.Points, cmp.Or(s.Role, old.Role)
	s.Points.Legend, s.Points.Willpower = max(s.LegendPool()-spent.Legend, 0), max(s.Willpower()-spent.Willpower, 0)
	s.Points.Channels = nil
	for _, v := range s.VirtueNames() {
		put(&s.Points.Channels, v, min(old.Points.Channels[v], s.Virtues[v]))
	}
	if !old.Approved() {
		s.Account.XP, s.Account.Ledger = old.Account.XP, old.Account.Ledger
	}
}
