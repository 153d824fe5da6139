package calls

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/result"
)

// Standing is a called roll as it stands.
type Standing struct {
	ID      combat.CallID    `json:"id,omitempty"`
	Channel combat.ChannelID `json:"-"`
	Kind    Kind             `json:"kind"`
	Pool    string           `json:"pool"`
	Note    posts.Words      `json:"note,omitzero"`
	// Masked means that the difficulty is secret, and so is who has passed. Needs and every Passed are then zero.
	Masked bool `json:"masked,omitempty"`
	// Clue is for the GM's version of the log alone.
	Clue posts.ID `json:"-"`
	// Readable means that each who has rolled has something of their own to read: a clue, or how they did.
	Readable bool `json:"-"`
	// Needs is the total that passes. Rival names the other side, if there is one.
	Needs int    `json:"needs,omitempty"`
	Rival string `json:"against,omitempty"`
	Open  bool   `json:"open"`
	Pass  int    `json:"pass"`
	Total int    `json:"total"`
	// RivalTotal is set in a race.
	RivalTotal *int `json:"rival,omitempty"`
	// Passed means that the total is enough or, where each rolls alone, that all have passed.
	Passed  bool            `json:"passed"`
	Waiting []string        `json:"waiting"`
	Users   []combat.UserID `json:"-"`
	Due     time.Time       `json:"due,omitzero"`
	Results []Result        `json:"results"`
}

// Result is one roll for a call. Roll is nil once that is closed to Legend.
type Result struct {
	Name      string       `json:"name"`
	Successes int          `json:"successes"`
	Passed    bool         `json:"passed"`
	Botch     bool         `json:"botch,omitempty"`
	Roll      *result.Roll `json:"-"`
	Spoiler   bool         `json:"-"`
	masked    bool
}

// MarshalJSON leaves out whether the roll passed, if that is secret.
func (r Result) MarshalJSON() ([]byte, error) {
	type fields Result
	shown := struct {
		fields
		Passed *bool `json:"passed,omitempty"`
	}{fields: fields(r)}
	if !r.masked {
		shown.Passed = &r.Passed
	}
	return json.Marshal(shown)
}

func (s *Standing) mask() {
	s.Masked, s.Needs, s.Passed = true, 0, false
	for i := range s.Results {
		s.Results[i].Passed, s.Results[i].masked = false, true
	}
}

// tell gives a call as an audience may see it, or nil for none.
func tell(au *result.Audience, call *Call) *Standing {
	if call == nil {
		return nil
	}
	call.follow(au.Campaign)
	awaited := call.Awaited(au.Campaign)
	score := call.score()
	told := &Standing{
		ID:      call.ID,
		Channel: au.Scene(call.Scene).Channel,
		Kind:    call.Kind,
		Pool:    call.Pool,
		Note:    au.Words(call.Note),
		Needs:   call.Needs,
		Open:    len(awaited) > 0,
		Pass:    call.Pass(),
		Total:   score.total,
		Passed:  score.passed,
		Waiting: append([]string{}, lists.Map(awaited, engine.ActorName)...),
		Results: []Result{},
	}
	if call.Opposed {
		told.Rival = cmp.Or(au.Name(call.Rival), "the other side")
	}
	if call.Race != nil {
		told.RivalTotal = &score.rival
	}
	if told.Open {
		told.Due = ClockOf(au.Campaign, call).Due()
	}
	for _, a := range awaited {
		if a.Owner != "" && !a.Orders.Away {
			told.Users = append(told.Users, a.Owner)
		}
	}
	for _, answer := range call.Answers {
		r := Result{
			Name:      au.Name(combat.Target{Actor: answer.Actor}),
			Successes: answer.Successes,
			Botch:     answer.Botch,
			Spoiler:   answer.Spoiler,
			Passed:    told.Passed,
		}
		if call.Kind == Each {
			r.Passed = r.Successes >= call.Needs
		}
		if roll := au.World.Rolls.Get(answer.Roll); roll != nil {
			r.Roll = new(au.Roll(au.World.PeekRoll(roll)))
		}
		told.Results = append(told.Results, r)
	}
	if call.Kind == Each {
		told.Passed = !told.Open && len(told.Results) > 0 &&
			!slices.ContainsFunc(told.Results, func(r Result) bool { return !r.Passed })
	}
	told.Clue, told.Readable = call.Clue, call.ID != 0 && len(call.Answers) > 0 && (call.Clue != 0 || call.Masked)
	if au.Hides(call.Masked) {
		told.mask()
	}
	return told
}

// Tell gives a call that is kept, for everyone in its scene.
func Tell(c *engine.Campaign, id combat.CallID) result.Told[*Standing] {
	return result.Tell(c, false, func(au *result.Audience) *Standing { return tell(au, kept.In(c).Get(id)) })
}

// Of gives a call as its card shows it, or nil if it is no longer kept.
func Of(c *engine.Campaign, id combat.CallID) *Standing {
	return tell(&result.Audience{Campaign: c}, kept.In(c).Get(id))
}

// OnCaller lists the open calls that await the caller: any of their characters or, for a GM, anyone.
func OnCaller(c *engine.Campaign) (calls []Standing) {
	for _, call := range kept.In(c).All() {
		if awaited := call.Awaited(c); slices.ContainsFunc(awaited, c.Owns) || len(awaited) > 0 && c.IsGM() {
			calls = append(calls, *tell(result.ToPlayer(c), call))
		}
	}
	return calls
}
