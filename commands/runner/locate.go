package runner

import (
	"maps"
	"slices"

	"scionbot/commands/channels"
	"scionbot/commands/chat"
	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/storage"
)

// location is the scope that a request belongs to.
type location struct {
	scope storage.Scope
	// before is the channel as it was played before the campaign covered it, if it was.
	before *engine.Campaign
	// awaitingGMs are set while such a channel stays apart, to finish its battle. They run the campaign.
	awaitingGMs []combat.UserID
}

// locate finds the campaign of a thread or of its channel, or else the bare channel itself.
// A campaign's scope is that of the channel in which it began.
func (r *Runner) locate(place chat.Place) (location, error) {
	candidates := []storage.Channel{storage.Channel(place.Channel)}
	if place.Parent != "" {
		candidates = append(candidates, storage.Channel(place.Parent))
	}
	own := storage.Scope(place.Channel)
	scope, bound, err := r.store.ScopeOf(candidates...)
	if !bound || scope == own {
		return location{scope: own}, err
	}
	before, err := r.bare(own)
	if err != nil || before == nil || !before.Fighting() {
		return location{scope: scope, before: before}, err
	}
	campaign, err := r.Open(scope)
	if err != nil {
		return location{}, err
	}
	return location{scope: own, awaitingGMs: append([]combat.UserID{}, campaign.Campaign.GMs()...)}, nil
}

// bare gives what a channel holds with no campaign, to read. It is nil if that is nothing.
func (r *Runner) bare(scope storage.Scope) (*engine.Campaign, error) {
	snapshot, err := r.store.Load(scope)
	if err != nil || len(snapshot.Records) == 0 {
		return nil, err
	}
	return engine.Open(snapshot.Records, engine.Caller{}, nil), nil
}

// lockPlace locks a place's scope, and looks again in case a campaign began or ended during the wait.
func (r *Runner) lockPlace(place chat.Place) (location, func(), error) {
	at, err := r.locate(place)
	for err == nil {
		locked := at.scope
		unlock := r.locks.lock(locked)
		if at, err = r.locate(place); err == nil && at.scope == locked {
			return at, unlock, nil
		}
		unlock()
	}
	return location{}, nil, err
}

// Campaigns opens, to read, every campaign on a server, or with no server on any. They are in order of scope.
func (r *Runner) Campaigns(request chat.Request) (campaigns []*Call, err error) {
	states, err := r.store.LoadEach(channels.Key)
	if err != nil {
		return nil, err
	}
	for _, scope := range slices.Sorted(maps.Keys(states)) {
		state, err := channels.Decode(states[scope])
		if err != nil {
			return nil, err
		}
		if state.First() == "" || request.Place.Guild != "" && state.Guild != request.Place.Guild {
			continue
		}
		call, err := r.open(location{scope: scope}, request)
		if err != nil {
			return nil, err
		}
		campaigns = append(campaigns, call)
	}
	return campaigns, nil
}
