package records

// ActorID names a sheet or a stat block. The zero id is nobody.
type ActorID int

// SceneID is a scene's number. The zero id is no scene.
type SceneID int

// UserID names a person.
type UserID string

// ChannelID names a channel or thread.
type ChannelID string

// Kind is the one declaration of a kind of record. Every function in it may be nil.
type Kind[ID ~int, T any] struct {
	// Key begins the stored key of each record. It never changes once it is released.
	Key string
	// Title says in a few plain words what one is. Any %d in it is the record's id.
	Title string
	// Lasting marks a kind that undo leaves alone.
	Lasting bool
	// Valid checks a record against the rules and the other records, once all are known to be within bounds.
	Valid func(ID, *T) error
	// Scene points to the field that says which scene a record belongs to. A new record leaves that 0.
	Scene func(*T) *SceneID
	// EndsWithScene marks a kind whose records go when their scene ends.
	EndsWithScene bool
	// RemoveActor is called for each record just before an actor leaves the campaign.
	RemoveActor func(*T, ActorID) Fate
	// ForgetUser is called for each record when a user asks to be forgotten.
	ForgetUser func(*T, UserID) Fate
}

// Fate is whether a record outlives a change.
type Fate bool

// The fates.
const (
	Keep Fate = false
	Drop Fate = true
)

// DropIf is Drop if a condition holds, and otherwise Keep.
func DropIf(condition bool) Fate { return Fate(condition) }
