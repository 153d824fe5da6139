package result

import (
	"cmp"
	"slices"
	"time"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
)

// Call is a called roll as it stands.
type Call struct {
	ID      combat.CallID    `json:"id,omitempty"`
	Channel combat.ChannelID `json:"-"`
	Kind    string           `json:"kind"`
	Pool    string           `json:"pool"`
	Note    posts.Words      `json:"note,omitzero"`
	// Needs is the total that passes. Rival names the other side, if there is one.
	Needs int    `json:"needs"`
	Rival string `json:"against,omitempty"`
	Open  bool   `json:"open"`
	Pass  int    `json:"pass"`
	Total int    `json:"total"`
	// Passed means that the total is enough or, where each rolls alone, that all have passed.
	Passed  bool            `json:"passed"`
	Waiting []string        `json:"waiting"`
	Users   []combat.UserID `json:"-"`
	Due     time.Time       `json:"due,omitzero"`
	Results []CallResult    `json:"results"`
}

// CallResult is one roll for a call. Roll is nil once that is closed to Legend.
type CallResult struct {
	Name      string `json:"name"`
	Successes int    `json:"successes"`
	Passed    bool   `json:"passed"`
	Botch     bool   `json:"botch,omitempty"`
	Roll      *Roll  `json:"-"`
}

// Call tells a call, or gives nil for none.
func (au *Audience) Call(call *engine.Call) *Call {
	if call == nil {
		return nil
	}
	au.Follow(call)
	awaited := au.Awaited(call)
	told := &Call{
		ID:      call.ID,
		Channel: au.Scene(call.Scene).Channel,
		Kind:    string(call.Kind),
		Pool:    call.Pool,
		Note:    au.Words(call.Note),
		Needs:   call.Needs,
		Open:    len(awaited) > 0,
		Pass:    call.Pass(),
		Total:   call.Total(),
		Passed:  call.Total() >= call.Needs,
		Waiting: append([]string{}, lists.Map(awaited, engine.ActorName)...),
		Results: []CallResult{},
	}
	if call.Opposed {
		told.Rival = cmp.Or(au.Name(call.Rival), "the other side")
	}
	if told.Open {
		told.Due = au.ClockOfCall(call).Due()
	}
	for _, a := range awaited {
		if a.Owner != "" && !a.Orders.Away {
			told.Users = append(told.Users, a.Owner)
		}
	}
	for _, answer := range call.Answers {
		r := CallResult{
			Name:      au.Name(combat.Target{Actor: answer.Actor}),
			Successes: answer.Successes,
			Botch:     answer.Botch,
			Passed:    told.Passed,
		}
		if call.Kind == engine.Each {
			r.Passed = r.Successes >= call.Needs
		}
		if roll := au.World.Rolls.Get(answer.Roll); roll != nil {
			r.Roll = new(au.roll(au.World.PeekRoll(roll)))
		}
		told.Results = append(told.Results, r)
	}
	if call.Kind == engine.Each {
		told.Passed = !told.Open && len(told.Results) > 0 &&
			!slices.ContainsFunc(told.Results, func(r CallResult) bool { return !r.Passed })
	}
	return told
}

// CallsOn lists the open calls that await the caller: any of their characters or, for a GM, anyone.
func (au *Audience) CallsOn() (calls []Call) {
	for _, call := range au.Calls.All() {
		if awaited := au.Awaited(call); slices.ContainsFunc(awaited, au.Owns) || len(awaited) > 0 && au.IsGM() {
			calls = append(calls, *au.Call(call))
		}
	}
	return calls
}
