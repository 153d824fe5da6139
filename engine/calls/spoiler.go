package calls

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
)

// MarkSpoilers notes that some rolls for a call were typed inside spoiler bars.
func MarkSpoilers(c *engine.Campaign, id combat.CallID, rolls []combat.RollID) {
	call := kept.In(c).Get(id)
	if call == nil {
		return
	}
	for i, answer := range call.Answers {
		call.Answers[i].Spoiler = answer.Spoiler || slices.Contains(rolls, answer.Roll)
	}
}

// IsSpoiler reports a roll that MarkSpoilers has marked.
func IsSpoiler(c *engine.Campaign, id combat.CallID, roll combat.RollID) bool {
	call := kept.In(c).Get(id)
	return call != nil && slices.ContainsFunc(call.Answers, func(r Reply) bool { return r.Roll == roll && r.Spoiler })
}
