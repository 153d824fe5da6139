package notes

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/records"
)

// unread lists the players who have made a secret roll that no GM has read.
type unread struct {
	By []combat.UserID `json:"by"`
}

var unreadRolls = engine.Declare(func(*engine.Campaign) records.Kind[int, unread] {
	return records.Kind[int, unread]{
		Key: "unread", Title: "the secret rolls that wait for the GM", Lasting: true,
		ForgetUser: func(u *unread, user combat.UserID) records.Fate {
			u.By = slices.DeleteFunc(u.By, func(by combat.UserID) bool { return by == user })
			return records.DropIf(len(u.By) == 0)
		},
	}
})

// AwaitGM records that the caller has made a secret roll, which waits until a GM has read it.
func AwaitGM(c *engine.Campaign) {
	u := unreadRolls.In(c).Only()
	u.By = lists.Distinct(append(u.By, c.Caller.User))
}

// Unread counts the players whose secret rolls wait for a GM.
func Unread(c *engine.Campaign) int {
	if u := unreadRolls.In(c).Get(0); u != nil {
		return len(u.By)
	}
	return 0
}

// MarkRead records that a GM has read the secret rolls.
func MarkRead(c *engine.Campaign) { unreadRolls.In(c).Delete(0) }
