// Package result copies a campaign's state into results, leaving out what their audience may not know.
// It decides nothing.
package result

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
)

// Told is a result from which anything that its readers may not know has been removed.
type Told[T any] struct {
	// Result holds nothing that its readers may not know.
	Result T
	// Private means that its readers are the caller and the GM. Otherwise they are everyone.
	Private bool
	// ForGM is the same result in full, if Result leaves anything out.
	ForGM *T
}

// Audience turns records into results, and leaves out what their readers may not see. Every result is made through one.
type Audience struct {
	*engine.Campaign
	GM bool
	// Alone means that the caller is its only reader.
	Alone bool
	// room is the channel in which everyone will read it, if that is known.
	room     combat.ChannelID
	withheld bool
}

// Tell builds a result for its readers, and again for the GM if anything was held back.
func Tell[T any](c *engine.Campaign, private bool, build func(*Audience) T) Told[T] {
	readers := &Audience{Campaign: c, GM: private && c.IsGM(), Alone: private}
	if !private {
		readers.room = c.CurrentScene().Channel
	}
	told := Told[T]{Result: build(readers), Private: private}
	if readers.withheld {
		told.ForGM = new(build(&Audience{Campaign: c, GM: true, Alone: private, room: readers.room}))
	}
	return told
}

// ToCaller is the audience of a result that only the caller will read.
func ToCaller(c *engine.Campaign) *Audience { return &Audience{Campaign: c, GM: c.IsGM(), Alone: true} }

// ToPlayer is ToCaller for a result that holds no enemy's secrets, even if the caller is a GM.
func ToPlayer(c *engine.Campaign) *Audience { return &Audience{Campaign: c, Alone: true} }

// admits reports whether something of a scene may be told, given those who took part in it.
// With neither a room nor one reader, the result is for the thing's own card, which is in its own scene.
func (au *Audience) admits(scene combat.SceneID, parties ...combat.ActorID) bool {
	if au.room != "" {
		return au.ShowsIn(scene, au.room)
	}
	return !au.Alone || au.Sees(scene, parties...)
}

// admitsEffect reports whether an effect may be shown. One that was made in a private thread is shown only in that
// thread, or privately to its bearer's player or a GM.
func (au *Audience) admitsEffect(bearer *combat.Actor, e combat.Effect) bool {
	if !e.Origin.Private {
		return true
	}
	if au.Alone && (au.IsGM() || au.Owns(bearer)) {
		return true
	}
	return au.room != "" && au.Scene(e.Origin.Scene).Channel == au.room
}

// Hides reports whether something that is secret must be left out.
func (au *Audience) Hides(secret bool) bool {
	au.withheld = au.withheld || secret && !au.GM
	return secret && !au.GM
}

// Name is what the audience calls a target.
func (au *Audience) Name(t combat.Target) string {
	switch a := au.World.Actors.Get(t.Actor); {
	case a == nil:
		return t.Name
	case au.Hides(engine.Unseen(a)):
		return "something unseen"
	default:
		return a.Name
	}
}

func (au *Audience) rollerName(r combat.Roller) string {
	return au.Name(combat.Target{Actor: r.Actor, Name: r.Name})
}

// working returns the terms of a sum, unless they would give away the actor's ratings.
func (au *Audience) working(a *combat.Actor, sum character.Sum) character.Sum {
	if au.Hides(engine.RatingsHidden(a)) {
		return nil
	}
	return sum
}

// Thrown is the dice of a roll, and the reasons for its pool.
type Thrown struct {
	Dice  int   `json:"dice"`
	Faces []int `json:"faces"`
	Auto  int   `json:"auto"`
	// DiceFrom and AutoFrom are the working, where it is no secret.
	DiceFrom character.Sum `json:"dice_from,omitempty"`
	AutoFrom character.Sum `json:"auto_from,omitempty"`
	// Aside holds dice that were rolled but are no longer in the pool. Discarded holds the worse set of a reroll.
	Aside     []int `json:"aside,omitempty"`
	Discarded []int `json:"discarded,omitempty"`
}

// Tally is what a roll came to. Thrown is nil for a masked roller.
type Tally struct {
	*Thrown
	Successes int  `json:"successes"`
	Botch     bool `json:"botch"`
	Rerolled  bool `json:"rerolled,omitempty"`
	Deed      bool `json:"deed,omitempty"`
}

func (au *Audience) tally(roller *combat.Actor, r *combat.Reading) *Tally {
	if r == nil {
		return nil
	}
	t := &Tally{Successes: r.Successes, Botch: r.Botch, Rerolled: r.Rerolled, Deed: r.Deed}
	if !au.Hides(engine.Masked(roller)) {
		t.Thrown = &Thrown{
			Dice: r.Pool.Dice.Total(), Faces: append([]int{}, r.Faces...), Auto: r.Pool.Auto.Total(),
			DiceFrom: au.working(roller, r.Pool.Dice), AutoFrom: au.working(roller, r.Pool.Auto),
			Aside: r.Aside, Discarded: r.Discarded,
		}
	}
	return t
}

// Health is how hurt someone is. Boxes and Penalty are 0 where the track is secret.
type Health struct {
	Wounds  character.ByType `json:"damage"`
	State   character.State  `json:"state"`
	Boxes   int              `json:"boxes,omitempty"`
	Penalty int              `json:"wound_penalty,omitempty"`
}

// Down reports someone who takes no actions.
func (h Health) Down() bool { return h.State != character.Standing }

func (au *Audience) health(a *combat.Actor, h combat.Health) *Health {
	if a.Guest() || au.Hides(engine.Unseen(a)) {
		return nil
	}
	if au.Hides(engine.RatingsHidden(a)) {
		return &Health{Wounds: h.Wounds, State: h.State}
	}
	return &Health{h.Wounds, h.State, h.Boxes, h.Penalty}
}

// Purse is what a character has left to spend.
type Purse struct {
	Legend          int  `json:"legend"`
	LegendPoints    int  `json:"legend_points"`
	Willpower       int  `json:"willpower"`
	WillpowerPoints int  `json:"willpower_points"`
	StuntPoints     int  `json:"stunt_points"`
	DeedReady       bool `json:"deed_ready"`
	WaiverReady     bool `json:"waiver_ready"`
	LegendPool      int  `json:"legend_pool"`
}

// Purse is nil for anyone whose points are not kept, or not the audience's business.
func (au *Audience) Purse(a *combat.Actor) *Purse {
	if a == nil || a.Sheet == nil || engine.RatingsHidden(a) && !au.GM {
		return nil
	}
	s := a.Sheet
	return &Purse{
		Legend:          s.Legend,
		LegendPoints:    s.Points.Legend,
		Willpower:       s.Willpower(),
		WillpowerPoints: s.Points.Willpower,
		StuntPoints:     s.Points.Stunts,
		DeedReady:       !s.Points.DeedSpent,
		WaiverReady:     !s.Points.WaiverSpent,
		LegendPool:      s.LegendPool(),
	}
}

// Names lists those whom the audience may know of.
func (au *Audience) Names(actors []*combat.Actor) []string {
	return lists.Map(
		slices.DeleteFunc(slices.Clone(actors), func(a *combat.Actor) bool { return au.Hides(engine.Unseen(a)) }),
		engine.ActorName,
	)
}
