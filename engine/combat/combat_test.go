package combat

import (
	"testing"

	"scionbot/engine/character"
	"scionbot/engine/records"
)

// knownDice gives its faces in order. Drawing more than it holds fails the test.
type knownDice struct {
	t     *testing.T
	faces []int
}

func (d *knownDice) Face(int) int {
	if len(d.faces) == 0 {
		d.t.Fatal("more dice were drawn than the rules call for")
	}
	face := d.faces[0]
	d.faces = d.faces[1:]
	return face
}

// fight is a World with nothing above it.
type fight struct {
	*World
	t    *testing.T
	dice *knownDice
}

func newFight(t *testing.T) fight {
	dice := &knownDice{t: t}
	w := NewWorld(&records.Book{}, dice)
	w.Rules = &Rules{StuntLegend: true, EpicDV: true, DamageTens: true}
	return fight{w, t, dice}
}

// block adds an enemy with 4 attack dice and 2L, whose other numbers a test may set.
func (f fight) block(name string, set func(*StatBlock)) *Actor {
	block := NewStatBlock()
	block.Attack, block.Damage = Rating{Dice: 4}, character.Damage{Dice: 2, Type: character.Lethal}
	if set != nil {
		set(block)
	}
	a := &Actor{Name: name, Visibility: Open, Block: block}
	f.AddActor(a)
	return a
}

// scion adds a player's character with Legend 3 and these ratings.
func (f fight) scion(name, traits string) *Actor {
	a := &Actor{Name: name, Owner: "player", Visibility: Open, Sheet: character.NewSheet(3)}
	a.Sheet.StartAt(3)
	_, err := a.Sheet.Set(traits)
	f.must(err)
	f.AddActor(a)
	return a
}

func (f fight) must(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

// seat puts actors on ticks in a new battle. On one tick they act in the order given.
func (f fight) seat(ticks []int, actors ...*Actor) *Battle {
	b := f.Start(1, "gm")
	for i, a := range actors {
		b.Seats = append(b.Seats, &Seat{Actor: a.ID, Tick: ticks[i]})
	}
	return b
}

// post posts an action, which must use all the faces.
func (f fight) post(a *Actor, action *Action, faces ...int) *ActionResult {
	f.t.Helper()
	action.Roller, f.dice.faces = Roller{Actor: a.ID, Name: a.Name}, faces
	if b, _ := f.SeatOf(a.ID); b != nil {
		action.Battle = b.ID
	}
	f.must(f.Post(action, Boost{}, false))
	result := f.WorkOut(action)
	if len(f.dice.faces) > 0 {
		f.t.Errorf("%d dice were never drawn", len(f.dice.faces))
	}
	return result
}

func attackOn(target *Actor, maneuver Maneuver) *Action {
	return &Action{Kind: Strikes, Attack: &Attack{Blows: []Blow{{Target: TargetOf(target)}}, Maneuver: maneuver}}
}
