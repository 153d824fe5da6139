package engine

import (
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
	"scionbot/engine/sheetfile"
)

// JoinOrder asks for a Join Battle roll.
type JoinOrder struct {
	As   string `json:"as,omitempty"`
	Pool string `json:"pool,omitempty"`
}

// Question is a question that the bot has put to one user. Each user has at most one of each kind.
type Question struct {
	ID   RequestID     `json:"id"`
	User combat.UserID `json:"user"`
	Join *JoinOrder    `json:"join,omitempty"`
	// Import is a sheet that has been read and shown, but not saved.
	Import *ImportedSheet `json:"import,omitempty"`
	Form   *RefusedForm   `json:"form,omitempty"`
	// Pose was written for an action that could not be posted.
	Pose string `json:"pose,omitempty"`
	// Enemies are stat blocks that have been read and shown, but not saved.
	Enemies []sheetfile.Enemy `json:"enemies,omitempty"`
	// Typed is the boxes of any other form that is to be opened again, by name.
	Typed map[string]string `json:"typed,omitempty"`
}

// sameKind reports whether two questions put the same sort of thing to the same user.
func (q *Question) sameKind(other *Question) bool {
	return q.User == other.User &&
		(q.Join == nil) == (other.Join == nil) &&
		(q.Import == nil) == (other.Import == nil) &&
		(q.Pose == "") == (other.Pose == "") &&
		(q.Typed == nil) == (other.Typed == nil) &&
		(q.Enemies == nil) == (other.Enemies == nil)
}

var questionKind = records.Kind[RequestID, Question]{
	Key: "pending", Title: "an unanswered question", Lasting: true,
	Valid: func(_ RequestID, q *Question) error {
		if q.Import == nil {
			return nil
		}
		return q.Import.Sheet.Validate()
	},
	ForgetUser: func(q *Question, user combat.UserID) records.Fate { return records.DropIf(q.User == user) },
}

// KeepQuestion records a question to the caller, in place of any of its kind.
func (c *Campaign) KeepQuestion(p *Question) RequestID {
	p.ID, p.User = RequestID(c.World.NextID()), c.Caller.User
	c.Questions.DeleteWhere(p.sameKind)
	c.Questions.Put(p.ID, p)
	return p.ID
}

// TakeQuestion returns the caller's pending question and forgets it, or nil if it is gone.
func (c *Campaign) TakeQuestion(id RequestID) *Question {
	p := c.Questions.Get(id)
	if p == nil || p.User != c.Caller.User {
		return nil
	}
	c.Questions.Delete(id)
	return p
}

// RefusedForm is what someone typed into a form that was refused, kept so that they need not type it again.
type RefusedForm struct {
	Actor    combat.ActorID                    `json:"actor"`
	Sections map[character.Section]string      `json:"sections"`
	Versions map[character.Section]TextVersion `json:"versions,omitempty"`
}

// TextVersion is a checksum of a section's text.
type TextVersion uint32

// ImportedSheet is a sheet that has been read and not yet saved.
type ImportedSheet struct {
	Name  string          `json:"name"`
	Sheet character.Sheet `json:"sheet"`
	NPC   bool            `json:"npc,omitempty"`
}

func (c *Campaign) keptPose(q *Question) bool { return q.User == c.Caller.User && q.Pose != "" }

// KeepPose remembers what the caller wrote for an action that could not be posted, until they post one.
func (c *Campaign) KeepPose(pose string) {
	if pose != "" {
		c.KeepQuestion(&Question{Pose: pose})
	}
}

// KeptPose is what KeepPose remembers, or empty.
func (c *Campaign) KeptPose() string {
	if q := c.Questions.Newest(c.keptPose); q != nil {
		return q.Pose
	}
	return ""
}

// DropPose forgets what KeepPose remembers.
func (c *Campaign) DropPose() { c.Questions.DeleteWhere(c.keptPose) }

// KeptForm gives the boxes that the caller's question holds.
func (c *Campaign) KeptForm(id RequestID) (map[string]string, error) {
	if q := c.Questions.Get(id); q != nil && q.User == c.Caller.User && q.Typed != nil {
		return q.Typed, nil
	}
	return nil, refusal.New("That is someone else's, or a newer one has taken its place.")
}

// KeepForm remembers what was typed into a form that was refused, so that the form can open with it again.
func (c *Campaign) KeepForm(typed map[string]string) RequestID {
	return c.KeepQuestion(&Question{Typed: typed})
}

// DropForm forgets what KeepForm remembers for the caller.
func (c *Campaign) DropForm() {
	c.Questions.DeleteWhere(func(q *Question) bool { return q.User == c.Caller.User && q.Typed != nil })
}
