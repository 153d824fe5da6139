package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/records"
)

// Rewording is a pose as its author has since changed it.
// It is kept apart from the roll, so that an edit neither blocks an undo nor is lost to one.
type Rewording struct {
	Pose string        `json:"pose,omitempty"`
	User combat.UserID `json:"user"`
}

var rewordingKind = records.Kind[combat.RollID, Rewording]{
	Key: "reworded", Title: "an edited pose", Lasting: true,
	ForgetUser: func(r *Rewording, user combat.UserID) records.Fate { return records.DropIf(r.User == user) },
}

// Reword gives a roll or an action a new pose.
func (c *Campaign) Reword(id combat.RollID, pose string) {
	if kept := c.rewordings.IDs(); len(kept) >= combat.MaxOpen {
		c.rewordings.Delete(kept[0])
	}
	c.rewordings.Put(id, &Rewording{pose, c.Caller.User})
}

// PoseOf is a roll's or an action's pose as it now stands, given what was first written.
func (c *Campaign) PoseOf(id combat.RollID, first string) string {
	if r := c.rewordings.Get(id); r != nil {
		return r.Pose
	}
	return first
}
