package result

import (
	"fmt"
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/power"
)

// PowerPlayed is one use of a power. Its text is plain.
type PowerPlayed struct {
	Who string `json:"who"`
	// With are the rest of a group who used it at once.
	With    []string  `json:"with,omitempty"`
	Name    string    `json:"name"`
	Mode    string    `json:"mode,omitempty"`
	Targets []string  `json:"targets,omitempty"`
	Touched []Touched `json:"touched,omitempty"`
	Notes   []string  `json:"notes,omitempty"`
	// Pose is set where no roll or action carries it.
	Pose posts.Words `json:"pose,omitzero"`
}

// Touched is what a power did to someone.
type Touched struct {
	Name string `json:"name"`
	// Power names it, where nothing else does.
	Power  string   `json:"power,omitempty"`
	Resist *Tally   `json:"resist,omitempty"`
	Lines  []string `json:"lines"`
	// ByMDV is true when a stat block resisted with a fixed number, and rolled nothing.
	ByMDV bool `json:"-"`
	// Faces are the dice of harm that was rolled.
	Faces []int `json:"faces,omitempty"`
}

// Power tells a use, or gives nil for none.
func (au *Audience) Power(user *combat.Actor, u *combat.Use) *PowerPlayed {
	if u == nil || user == nil {
		return nil
	}
	d := playing(user, u)
	played := &PowerPlayed{Who: au.Name(combat.TargetOf(user)), Name: u.Name, Mode: u.Mode, Notes: useNotes(d, u)}
	var assumed []string
	for _, t := range u.Touches {
		target := au.World.Actors.Get(t.Target.Actor)
		if target == nil || au.Hides(engine.Unseen(target)) {
			continue
		}
		if !t.SelfOnly && target != user {
			played.Targets = append(played.Targets, target.Name)
		}
		touched := Touched{Name: target.Name, Resist: au.tally(target, au.World.Resisting(t))}
		touched.ByMDV = target.Block != nil && t.Resist != nil && len(t.Resist.Base.Dice) == 0
		if touched.ByMDV && au.Hides(engine.Masked(target)) {
			touched.Resist = nil
		}
		touched.Lines, touched.Faces = au.touchLines(user, target, t), au.harmFaces(target, t.Given...)
		if touched.Lines == nil && len(t.Given) > 0 && d.Trigger.AtOnce() && !u.ForGM && !t.SelfOnly && u.Played {
			touched.Lines = []string{"no effect"}
		}
		if len(touched.Lines) > 0 {
			played.Touched = append(played.Touched, touched)
		}
		if t.Assumed != (combat.Assumed{}) && !au.Hides(engine.Masked(target)) {
			assumed = append(assumed, assumption(target, t.Assumed))
		}
	}
	played.Notes = append(played.Notes, lists.Distinct(assumed)...)
	return played
}

func assumption(target *combat.Actor, assumed combat.Assumed) string {
	numbers := Joined(IfSome(assumed.Legend, "Legend %d"), IfSome(assumed.MDV, "MDV %d"))
	return fmt.Sprintf("Assumed for %s: %s.", target.Outline().Unit(), numbers)
}

// playing is the definition of a use. It is blank if the user no longer has the power.
func playing(user *combat.Actor, u *combat.Use) *power.Definition {
	p, err := user.Power(u.Name)
	if err != nil {
		return &power.Definition{}
	}
	return combat.Playing(p, u.Mode)
}

func useNotes(d *power.Definition, u *combat.Use) (notes []string) {
	note := func(applies bool, text string) {
		if applies {
			notes = append(notes, text)
		}
	}
	waived := slices.ContainsFunc(u.Paid, func(p combat.Payment) bool { return p.Waiver })
	note(u.ForGM, strings.TrimSpace(d.Text+" The GM applies this."))
	note(u.ForGM && d.Automated() && len(u.Targets()) == 0, "With target:, the bot does.")
	note(u.Played && d.Trigger == power.Passive && d.Automated(), "It is always in force.")
	note(d.Does(power.Question), "Ask with /karma.")
	note(u.Waiting, "It waits for the next "+awaits[d.Trigger]+".")
	note(u.Asked > 0, fmt.Sprintf("Only %d of the %d could act, so the amount is %[1]d.", u.Amount, u.Asked))
	note(waived, "The Associated waiver is spent.")
	note(u.Overused != "", fmt.Sprintf("The GM allows this past its limit of once a %s.", u.Overused))
	note(d.CostNote != "", "Its cost: "+d.CostNote+". Pay any more with extra-legend:.")
	return notes
}

var awaits = map[power.Trigger]string{
	power.WhenHit:    "hit",
	power.WithAttack: "attack",
	power.JoinBattle: "Join Battle",
	power.OnRoll:     "roll that fits",
}

func (au *Audience) touchLines(user, target *combat.Actor, t combat.Touch) (lines []string) {
	switch {
	case t.Immune:
		return []string{"unaffected"}
	case t.Verdict == power.Resisted:
		lines = []string{"resists"}
	case t.Resist != nil && len(t.Did) == 0:
		lines = []string{"fails to resist"}
	}
	return append(lines, au.Did(user, target, t.Did)...)
}

// Did says what some effects have done to a target. The user is whose power they are, and may be nil.
func (au *Audience) Did(user, target *combat.Actor, did []combat.Effect) (lines []string) {
	var shown []combat.Effect
	for _, e := range did {
		// An amount can give away the ratings that it was worked out from, or the points that someone holds.
		ofPoints := e.Stat == power.LegendPoints || e.Stat == power.WillpowerPoints
		secret := engine.RatingsHidden(target) && (target == user || ofPoints)
		if (e.Stat.Counts() || e.Rider != nil || e.Weapon != nil) && au.Hides(secret) {
			lines = []string{"affected"}
			continue
		}
		if e.Instant() {
			e.Rolled, e.Soaked, e.Lasts = false, false, "" // Its amount is the levels by now.
		}
		shown = append(shown, e)
	}
	return append(EffectLines(target, shown), lines...)
}

// harmFaces are the dice of rolled harm, unless they would give a masked target's soak away.
func (au *Audience) harmFaces(target *combat.Actor, given ...combat.Given) (faces []int) {
	for _, g := range given {
		faces = append(faces, g.Dice.Faces...)
	}
	if faces != nil && au.Hides(engine.Masked(target)) {
		return nil
	}
	return faces
}

// riders tells what a strike has set off.
func (au *Audience) riders(s *combat.Strike) (told []Touched) {
	for _, l := range s.Landings {
		on := au.World.Actors.Get(l.On.Actor)
		if on == nil || len(l.Did) == 0 || au.Hides(engine.Unseen(on)) {
			continue
		}
		lines, faces := au.Did(nil, on, l.Did), au.harmFaces(on, l.Given)
		if l.Effect.Stat == power.Harm && on.Down() {
			lines = append(lines, "down")
		}
		told = append(told, Touched{Name: on.Name, Power: l.Effect.Name, Lines: lines, Faces: faces})
	}
	return told
}

// hidesDifficulty reports a roll whose difficulty was worked out from ratings that the audience may not know.
func (au *Audience) hidesDifficulty(user *combat.Actor, u *combat.Use) bool {
	if u == nil || user == nil || len(u.Touches) == 0 {
		return false
	}
	return playing(user, u).Difficulty.AboutTarget() &&
		au.Hides(engine.RatingsHidden(au.World.Actors.Get(u.Touches[0].Target.Actor)))
}

// Suffered tells the harm that came as a turn began.
func (au *Audience) Suffered(turn combat.Turn) (told []Touched) {
	for _, e := range turn.Suffered {
		lines := au.Did(nil, turn.Actor, []combat.Effect{e})
		told = append(told, Touched{Name: turn.Actor.Name, Power: e.Name, Lines: lines})
	}
	return told
}
