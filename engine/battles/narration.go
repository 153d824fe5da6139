package battles

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/posts"
	"scionbot/engine/records"
)

// Draft is the last narration that one GM wrote, so that the form can open with it again.
type Draft struct {
	Author combat.UserID `json:"author"`
	// Text is a narration that could not be posted.
	Text string `json:"text,omitempty"`
	// Post is one that was, for a Round of a Battle. It is wanted again if that round is undone.
	Post   posts.ID        `json:"post,omitempty"`
	Battle combat.BattleID `json:"battle,omitempty"`
	Round  int             `json:"round,omitempty"`
}

var drafts = engine.Declare(func(*engine.Campaign) records.Kind[int, []Draft] {
	return records.Kind[int, []Draft]{
		Key: "narrations", Title: "the GM's narration", Lasting: true,
		ForgetUser: func(all *[]Draft, user combat.UserID) records.Fate {
			*all = slices.DeleteFunc(*all, func(d Draft) bool { return d.Author == user })
			return records.DropIf(len(*all) == 0)
		},
	}
})

func keepDraft(c *engine.Campaign, draft Draft) {
	all := drafts.In(c).Only()
	draft.Author = c.Caller.User
	*all = append(slices.DeleteFunc(*all, func(d Draft) bool { return d.Author == draft.Author }), draft)
}

// KeepNarration remembers a narration that could not be posted, until the caller posts one.
func KeepNarration(c *engine.Campaign, text string) {
	letters := []rune(text)
	keepDraft(c, Draft{Text: string(letters[:min(len(letters), posts.Narration.Limit())])})
}

// KeptNarration gives the words that the caller would start from in narrating a round, if there are any.
func KeptNarration(c *engine.Campaign, battle combat.BattleID, round int) string {
	for _, all := range drafts.In(c).All() {
		for _, d := range *all {
			switch {
			case d.Author != c.Caller.User:
			case d.Battle == battle && d.Round == round:
				return c.Words(d.Post).Text
			default:
				return d.Text
			}
		}
	}
	return ""
}
