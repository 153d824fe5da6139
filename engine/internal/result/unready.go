package result

import (
	"slices"
	"strings"

	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/lists"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/state"
)

// Unready is a refusal to go on while some have not posted, or a stunt awaits a ruling.
type Unready struct {
	Refusal
	Battle combat.BattleID
	Round  int

	// Unruled is the first stunt request that going on would close, or 0.
	Unruled state.RequestID
}

// Unwrap gives the Refusal.
func (u Unready) Unwrap() error { return u.Refusal }

// UnruledWarning says whose stunts would be closed by going on.
func UnruledWarning(asked []state.Request) string {
	who := slices.Compact(lists.Map(asked, func(r state.Request) string { return r.Who }))
	return "A stunt still awaits your ruling, for " + strings.Join(who, ", ") + ". Going on closes it with no dice."
}

// Refusal is an error for the user to read.
type Refusal = refusal.Error
