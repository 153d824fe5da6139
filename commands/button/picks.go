package button

import (
	"strconv"
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/fighting"
)

// MostExtras is as many as an id has room for.
const MostExtras = 5

// PickFields is how many fields WritePicks gives.
const PickFields = 4

// WritePicks gives the fields that carry a panel's choices from one control to the next.
func WritePicks(p fighting.Picks) []string {
	seen := strconv.Itoa(p.Seen.Round) + "-" + strconv.Itoa(int(p.Seen.Newest)) + "-" + strconv.Itoa(p.Seen.Points)
	extras := make([]string, min(len(p.Extras), MostExtras))
	for i := range extras {
		extras[i] = string(p.Extras[i])
	}
	return []string{seen, string(p.Target), string(p.Action), strings.Join(extras, "-")}
}

// Picks reads what WritePicks wrote, for the character that the id names.
func (p Press) Picks() fighting.Picks {
	seen := Press{fields: strings.Split(p.Word(0), "-")}
	picks := fighting.Picks{
		Actor: combat.ActorID(p.ID),
		Seen: fighting.TurnState{
			Round:  seen.Number(0),
			Newest: combat.RollID(seen.Number(1)),
			Points: seen.Number(2),
		},
		Target: engine.OptionKey(p.Word(1)),
		Action: engine.OptionKey(p.Word(2)),
	}
	for key := range strings.FieldsFuncSeq(p.Word(3), func(r rune) bool { return r == '-' }) {
		picks.Extras = append(picks.Extras, engine.OptionKey(key))
	}
	return picks
}
