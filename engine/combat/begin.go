package combat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/refusal"
)

// Terms are how a use is paid for, and who asks for it.
type Terms struct {
	// Waive spends the Associated waiver on the base cost. Extra is spent beyond the price.
	Waive bool
	Extra character.Cost
	// ByGM lets it pass its limit of once a scene or a game.
	ByGM bool
}

// Begin checks a use, cuts its amount down to what can act, and takes its price.
func (w *World) Begin(user *Actor, u *Use, terms Terms) error {
	c := w.casting(user, u)
	if err := cmp.Or(c.checkUser(), c.checkTargets(), c.checkAmount()); err != nil {
		return err
	}
	if !terms.ByGM {
		if err := c.checkLimit(); err != nil {
			return err
		}
	}
	c.cutAmount()
	if err := cmp.Or(c.checkWorth(), c.checkRoom()); err != nil {
		return err
	}
	price := c.price()
	if terms.Waive {
		if err := c.waive(); err != nil {
			return err
		}
		price = character.Cost{Legend: price.Legend - c.def.Legend, Willpower: price.Willpower - c.def.Willpower}
	}
	price.Legend += terms.Extra.Legend
	price.Willpower += terms.Extra.Willpower
	u.Speed = c.def.Speed
	u.Paid = Payments{{Actor: user.ID, Cost: price, Power: true, Name: u.Name, Waiver: terms.Waive}}
	return user.pay(price)
}

// CanBegin reports whether Begin would accept a use, at its price and within its limit. It changes nothing.
func (w *World) CanBegin(user *Actor, u *Use) bool {
	c := w.casting(user, u)
	return cmp.Or(c.checkUser(), c.checkTargets(), c.checkAmount(), c.checkLimit(), c.checkWorth()) == nil &&
		c.price().Legend <= user.LegendPoints()
}

func (c *casting) waive() error {
	sheet := c.user.Sheet
	if sheet == nil {
		return refusal.New("A stat block has no Associated waiver. Leave out waive:.")
	}
	p, _ := c.user.held(c.Name)
	if err := sheet.Waivable(p); err != nil {
		return err
	}
	if sheet.Points.WaiverSpent {
		return refusal.New("This game's Associated waiver is spent. " +
			"Leave out waive:; it comes back with the GM's /campaign refresh.")
	}
	sheet.Points.WaiverSpent = true
	return nil
}

func (c *casting) price() character.Cost {
	price := character.Cost{Legend: c.def.Legend, Willpower: c.def.Willpower}
	if c.def.Each {
		price.Legend *= c.Amount
	}
	if c.def.Times != "" {
		price.Legend *= max(c.value(c.def.Times, c.firstTarget()), 1)
	}
	for _, target := range c.targets() {
		price.Legend += max(c.value(c.def.Extra, target), 0)
		price.Willpower += max(c.value(c.def.ExtraWillpower, target), 0)
	}
	return price
}

// CanAct refuses someone who is down or inactive.
func (a *Actor) CanAct() error {
	switch {
	case a.Down():
		return refusal.New("%s is down, and can use a power only against a hit that is still open.", a.Name)
	case a.Is(Inactive):
		return refusal.New("%s is inactive, and can use a power only against a hit that is still open.", a.Name)
	}
	return nil
}

func (c *casting) checkUser() error {
	if err := c.user.CanAct(); err != nil && c.def.Trigger != power.AfterDamage && !c.changesHit() {
		return err
	}
	// The user may have come out of the state since the hit that the power answers.
	wasSo := func(t Threat) bool { return c.def.While.Passes(t.incoming().holds) }
	if !c.def.While.Passes(c.user.is) && !slices.ContainsFunc(c.threats(), wasSo) {
		return refusal.New("%s works only while %s is %s. Nothing was spent.", c.Name, c.user.Name, either(c.def.While))
	}
	if c.Against.Action != 0 && c.def.Trigger.Defends() && len(c.threats()) == 0 {
		return refusal.New("That hit is closed, or %s counts against it already. Nothing was spent.", c.Name)
	}
	return nil
}

// changesHit reports a use that takes no action, and defends its user against a hit that can still be answered.
func (c *casting) changesHit() bool {
	switch {
	case c.def.Speed > 0 || c.firstTarget() != c.user:
		return false
	case c.def.Trigger.Defends():
		return len(c.threats()) > 0
	}
	defends := func(e power.Effect) bool { return slices.Contains(defences, e.Kind()) }
	return c.def.Trigger.AtOnce() && slices.ContainsFunc(c.def.Effects, defends) && len(c.w.Threats(c.user)) > 0
}

func either(f power.Filter) string { return names.Or(f.Items()) }

// meets reports whether a target is in a state that a filter lists.
func (c *casting) meets(f power.Filter, target *Actor) bool {
	return f.Passes(func(word string) bool { return word == power.User && target == c.user || target.is(word) })
}

func (c *casting) checkTargets() error {
	d, targets := c.def, c.targets()
	most := c.value(d.MostTargets, nil)
	if d.MostTargets != "" && !d.MostTargets.Uses(power.Rolled) && len(targets) > most {
		return refusal.New("%s takes at most %d as its targets, and that is %d.", c.Name, most, len(targets))
	}
	for _, target := range targets {
		if c.meets(d.Only, target) || target.Guest() || target.invulnerable() {
			continue
		}
		hint := ""
		if d.Only.Names(power.Mortal) || d.Only.Names(power.Beast) {
			hint = " A mortal or a beast has Legend 1."
		}
		const why = "%s works only on a target that is: %s. %s is not.%s Nothing was spent."
		return refusal.New(why, c.Name, either(d.Only), target.Name, hint)
	}
	return nil
}

func (c *casting) checkAmount() error {
	limit := c.def.MostAmount
	if limit == "" || limit.AboutTarget() && c.firstTarget() == nil {
		return nil
	}
	switch most := c.value(limit, c.firstTarget()); {
	case most < 1:
		return refusal.New("%s would do nothing now: it goes no further than %s, which is 0.", c.Name, limit)
	case c.Amount > most:
		return refusal.New("The amount for %s is at most %d now (%s).", c.Name, most, limit)
	}
	return nil
}

// limitKey is the key in Spent of a power that its bearer has used or, with a user, has had used on it.
func limitKey(name string, user ActorID) string {
	if user == 0 {
		return names.Fold(name)
	}
	return fmt.Sprintf("%s by %d", names.Fold(name), user)
}

// limited lists those on whom the use counts against a limit, and the key under which it does.
func (c *casting) limited() (bearers []*Actor, key string) {
	switch {
	case c.def.Once == "":
		return nil, ""
	case c.def.OnceEach:
		return c.targets(), limitKey(c.Name, c.user.ID)
	}
	return []*Actor{c.user}, limitKey(c.Name, 0)
}

// checkLimit refuses a power that has had its one use, or has it posted.
func (c *casting) checkLimit() error {
	bearers, key := c.limited()
	for _, a := range bearers {
		posted := slices.ContainsFunc(c.w.Posted(c.user.ID), func(action *Action) bool {
			on := func(t Target) bool { return t.Actor == a.ID }
			u := action.Power
			return u != nil && u.Name == c.Name && (!c.def.OnceEach || slices.ContainsFunc(u.Targets(), on))
		})
		if !posted && a.Spent[key] == "" {
			continue
		}
		used := ", and it has been used"
		if c.def.OnceEach {
			used = " on each target, and it has been used on " + a.Name
		}
		return refusal.New("%s works once a %s%s. Only the GM can use it again for you.", c.Name, c.def.Once, used)
	}
	return nil
}

// countUse notes a use that counts against a limit.
func (c *casting) countUse() {
	bearers, key := c.limited()
	for _, a := range bearers {
		if a.Spent[key] != "" {
			c.Overused = c.def.Once
		}
		if a.Spent == nil {
			a.Spent = map[string]power.Span{}
		}
		a.Spent[key] = c.def.Once
	}
	for i := range c.Paid {
		c.Paid[i].Counted = len(bearers) > 0 && c.Overused == ""
	}
}

func isAmount(f power.Formula) bool { return power.Amount.Is(power.Word(strings.TrimSpace(string(f)))) }

// cutAmount lowers the amount, and so the cost, to the most that any of the power's effects can act on.
func (c *casting) cutAmount() {
	most, uncapped := 0, false
	for _, e := range c.def.Effects {
		if !e.Amount.Uses(power.Amount) || e.User {
			continue
		}
		for _, target := range c.targets() {
			reach, capped := c.reach(e, target)
			most, uncapped = max(most, reach), uncapped || !capped
		}
	}
	if uncapped || most == 0 {
		most = c.Amount
	}
	if isAmount(c.def.Health) && c.user.Sheet != nil {
		most = min(most, max(c.user.emptyBoxes(), 1))
	}
	if most < c.Amount {
		c.Asked, c.Amount = c.Amount, most
	}
}

// reach is how much of the amount one effect can act on, and false if it has no such bound.
func (c *casting) reach(e power.Effect, target *Actor) (most int, capped bool) {
	if !isAmount(e.Amount) || e.When != power.Worked || target.Guest() || target.invulnerable() {
		return 0, false
	}
	switch e.Do {
	case power.Heal, power.Rewound:
		return target.healable(e.On), true
	case power.Harm:
		return target.emptyBoxes(), !e.Soaked && !e.Rolled && e.Actions == "" && DamageType(e.To) != character.Bashing
	case power.LegendPoints, power.WillpowerPoints:
		return target.roomFor(e.Do), !e.PastFull && c.def.Trigger.AtOnce()
	case power.Restore:
		open, found := c.openRoll(target, []Effect{c.effect(&e, target, target)})
		return open.lost, found
	}
	return 0, false
}

// checkWorth refuses a use that would do nothing.
func (c *casting) checkWorth() error {
	targets := c.targets()
	if !c.def.Trigger.AtOnce() || !c.def.Automated() || len(targets) == 0 {
		return nil
	}
	if c.user.Using(c.Name) && c.changesNothingAgain() {
		return refusal.New("%s is already active. Nothing was spent.", c.Name)
	}
	why := ""
	for _, e := range c.def.Effects {
		for _, target := range targets {
			if e.When != power.Worked && !e.When.Rides() || !c.meets(e.Only, target) {
				continue
			}
			idle := c.idle(&e, target)
			if idle == "" {
				return nil
			}
			why = cmp.Or(why, idle)
		}
	}
	if why == "" {
		return nil
	}
	return refusal.New("%s would do nothing: %s. Nothing was spent.", c.Name, why)
}

// changesNothingAgain reports a power for its user alone that comes out the same way each time, and then lasts.
func (c *casting) changesNothingAgain() bool {
	d := c.def
	varies := func(e power.Effect) bool {
		rule, _ := e.Kind().Rule()
		return rule.Instant || e.Stacks || e.Actions+e.Attacks != "" && !e.When.Rides() || e.Do == power.Summon
	}
	fixed := d.Target == power.Self && d.Roll == "" && c.Mode == "" && !d.Scales()
	return fixed && !slices.ContainsFunc(d.Effects, varies)
}

// idle says why an effect would do nothing to a target. It is empty if it might do something, or if to say would
// give a secret away.
func (c *casting) idle(e *power.Effect, target *Actor) string {
	bearer := target
	if forUser(e) {
		bearer = c.user
	}
	secret := bearer != c.user && (bearer.Visibility != Open || bearer.Sheet != nil && bearer.Owner == "")
	if secret || bearer.Guest() || target.invulnerable() {
		return ""
	}
	atBest := casting{Use: new(*c.Use), w: c.w, user: c.user, def: c.def}
	atBest.Successes = MaxAmount
	amount := atBest.value(e.Amount, target)
	switch e.Kind() {
	case power.Heal, power.Rewound:
		return unless(bearer.healable(e.On) > 0, bearer.Name+" has no such wounds")
	case power.LegendPoints, power.WillpowerPoints:
		return idlePoints(e, bearer, amount)
	case power.Seat:
		b, seat := c.w.SeatOf(bearer.ID)
		if seat == nil {
			return bearer.Name + " has no seat in a battle"
		}
		return unless(amount > 0 || seat.Tick > b.Tick, bearer.Name+" is at the wheel's present tick already")
	case power.End:
		return unless(bearer.is(string(e.On)), bearer.Name+" is not under "+string(e.On))
	case power.Summon:
		return unless(e.What != power.TheirFollowers || len(c.followers()) > 0, "those followers have no stat blocks")
	}
	return ""
}

func idlePoints(e *power.Effect, a *Actor, amount int) string {
	switch {
	case e.Do == power.WillpowerPoints && a.Sheet == nil:
		return "a stat block has no Willpower"
	case amount > 0:
		return unless(e.PastFull || a.roomFor(e.Do) > 0, a.Name+" has all their points")
	case amount < 0:
		return unless(a.pointsOf(e.Do) > 0, a.Name+" has no points to lose")
	}
	return "it comes to 0 points"
}

func unless(holds bool, why string) string {
	if holds {
		return ""
	}
	return why
}

func (c *casting) checkRoom() error {
	if !c.user.Using(c.Name) && len(c.user.EffectNames(false)) >= MaxEffects {
		return c.user.tooManyEffects()
	}
	return nil
}

func (a *Actor) invulnerable() bool { return a.Block != nil && a.Block.Invulnerable }
