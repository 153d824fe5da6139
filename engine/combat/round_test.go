package combat

import (
	"fmt"
	"slices"
	"testing"
)

func turnsOf(round Round) (turns []string) {
	for _, turn := range round.Turns {
		what := "waits"
		if turn.Result != nil {
			what = string(turn.Result.Action.Kind) + string(turn.Result.Lapse)
		}
		turns = append(turns, fmt.Sprint(turn.Tick, " ", turn.Actor.Name, " ", what))
	}
	return turns
}

func TestJoinBattleSeatsByShortfall(t *testing.T) {
	f := newFight(t)
	b := f.Start(1, "gm")
	for _, faces := range [][]int{{7, 7}, {10, 10, 10, 10, 7}, {10, 10, 10}, {1, 2}} {
		a := f.block(fmt.Sprint(faces), func(b *StatBlock) { b.Join.Dice = len(faces) })
		f.dice.faces = faces
		_, err := f.Join(b, &Roll{Roller: Roller{Actor: a.ID}}, false)
		f.must(err)
	}
	var ticks []int
	for _, seat := range b.Seats {
		ticks = append(ticks, seat.Tick)
	}
	if want := []int{6, 0, 3, 6}; !slices.Equal(ticks, want) {
		t.Errorf("the seats are %v, not %v", ticks, want)
	}
}

func TestARoundRunsToItsLastTick(t *testing.T) {
	f := newFight(t)
	quick, silent, slow := f.block("Quick", nil), f.block("Silent", nil), f.block("Slow", nil)
	b := f.seat([]int{0, 1, 6}, quick, silent, slow)
	f.post(slow, &Action{Kind: Dash})
	f.post(quick, &Action{Kind: Guard})
	f.post(quick, &Action{Kind: Aim})
	if err := f.Post(&Action{Roller: Roller{Actor: quick.ID}, Battle: b.ID, Kind: Guard}, Boost{}, false); err == nil {
		t.Error("a further turn on the last tick was allowed")
	}
	want := []string{"0 Quick guard", "1 Silent waits", "3 Quick aim", "6 Slow dash"}
	if got := turnsOf(f.Resolve(b)); !slices.Equal(got, want) {
		t.Errorf("the turns were %q, not %q", got, want)
	}
	seat := b.Seat(slow.ID)
	if b.Round != 2 || b.Tick != 6 || seat.Tick != 9 || seat.Penalty != 2 || !b.Seat(quick.ID).Aimed {
		t.Errorf("it leaves %+v, with Slow at %+v", b, seat)
	}
}

func TestAnAttackMeetsTheWoundsAndPenaltyOfItsTick(t *testing.T) {
	f := newFight(t)
	first := f.block("First", func(b *StatBlock) { b.DV = 3 })
	second := f.block("Second", nil)
	b := f.seat([]int{0, 1}, first, second)
	provisional := f.post(second, attackOn(first, ""), 7, 7, 7, 7, 7, 7, 7, 7).Outcomes[0]
	f.post(first, attackOn(second, ""), 7, 2, 2, 2, 7, 7, 2, 2)
	f.dice.faces = nil
	final := f.Resolve(b).Turns[1].Result.Outcomes[0]
	// Two wounds cost Second a die, and First's attack costs First a point of DV.
	if provisional.Attack.Successes != 4 || final.Attack.Successes != 3 || final.DV.Total() != 2 ||
		first.Wounds.L != 4 {
		t.Errorf(
			"%d successes became %d, against DV %d, for %v",
			provisional.Attack.Successes,
			final.Attack.Successes,
			final.DV.Total(),
			first.Wounds,
		)
	}
}

func TestTheFallenLoseTheirTurn(t *testing.T) {
	f := newFight(t)
	killer := f.block("Killer", nil)
	frail := f.block("Frail", func(b *StatBlock) { b.Health = 1 })
	b := f.seat([]int{0, 1}, killer, frail)
	f.post(frail, &Action{Kind: Guard})
	f.post(killer, attackOn(frail, ""), 7, 2, 2, 2, 7, 2, 2, 2)
	want := []string{"0 Killer attack", "1 Frail guarddown"}
	if got := turnsOf(f.Resolve(b)); !slices.Equal(got, want) {
		t.Errorf("the turns were %q, not %q", got, want)
	}
}
