package result

import (
	"slices"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/refusal"
)

// Unready is a refusal to go on while some have not posted, or a stunt awaits a ruling.
type Unready struct {
	Refusal refusal.Error
	Battle  combat.BattleID
	Round   int

	// Unruled is the first stunt request that going on would close, or 0.
	Unruled engine.RequestID
}

func (u Unready) Error() string { return u.Refusal.Error() }

// Unwrap gives the Refusal.
func (u Unready) Unwrap() error { return u.Refusal }

// UnruledWarning says whose stunts would be closed by going on.
func UnruledWarning(asked []engine.Request) string {
	who := slices.Compact(lists.Map(asked, func(r engine.Request) string { return r.Who }))
	return "A stunt still awaits your ruling, for " + strings.Join(who, ", ") + ". Going on closes it with no dice."
}
