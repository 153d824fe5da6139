// Package posts defines the one stored copy of whatever a person wrote. Rolls, actions, requests, cards and log
// entries hold a post's id and never its text, so editing, deleting and forgetting change a single record.
package posts

import (
	"errors"
	"time"
	"unicode/utf8"

	"scionbot/engine/records"
)

// ID names a post. The zero ID is no words at all.
type ID int

// Kind is the part that a post plays. It decides how long the post may be, and how it is shown.
type Kind string

// The kinds of post.
const (
	// Speech stands by itself: an in-character post, or an ordinary message that a scene has kept.
	Speech Kind = "speech"
	// Narration is the GM's telling of a round.
	Narration Kind = "narration"
	// Whisper is for its author, its Readers and the GMs.
	Whisper Kind = "whisper"
	// Summary is what a GM says happened in a scene.
	Summary Kind = "summary"
	// Pose describes an action, a roll or a stunt.
	Pose Kind = "pose"
	// Note is a few plain words on a roll or a call.
	Note Kind = "note"
	// Question is a Karma question, or its answer.
	Question Kind = "question"
	// Clue is what those who pass a called roll learn.
	Clue Kind = "clue"
)

// Limits on what users write, in characters.
const (
	MaxNote    = 300
	MaxPose    = 1500
	MaxSpeech  = 4000
	MaxSummary = 1500
)

// Limit is the most characters that a post of this kind may have, or 0 for an unknown kind.
func (k Kind) Limit() int {
	switch k {
	case Speech, Narration, Whisper, Clue:
		return MaxSpeech
	case Summary:
		return MaxSummary
	case Pose, Question:
		return MaxPose
	case Note:
		return MaxNote
	}
	return 0
}

// MessageID names a message in a channel.
type MessageID string

// Post is something that a person wrote. One that is deleted keeps its place, so no other post takes its id.
type Post struct {
	Kind Kind `json:"kind"`
	// Text is as it was typed. It is empty once the post is deleted.
	Text   string         `json:"text,omitempty"`
	Author records.UserID `json:"author,omitempty"`
	Speaker
	Channel records.ChannelID `json:"channel,omitempty"`
	Scene   records.SceneID   `json:"scene,omitempty"`
	At      time.Time         `json:"at,omitzero"`
	// Message is the author's own message, if the words came from one.
	Message MessageID `json:"message,omitempty"`
	// Edits counts the changes since it was written.
	Edits int `json:"edits,omitempty"`
}

// Speaker is the name that a post appeared under. Actor is 0 for a name that has no sheet or stat block.
type Speaker struct {
	Actor    records.ActorID `json:"actor,omitempty"`
	Name     string          `json:"speaker,omitempty"`
	Portrait string          `json:"portrait,omitempty"`
}

// Narrator is the name that a GM's words appear under when they name no speaker.
const Narrator = "Narrator"

// Voice is a speaker as a result gives it.
type Voice struct {
	Name     string `json:"name"`
	Portrait string `json:"portrait,omitempty"`
}

// Voice gives the speaker's name and portrait.
func (s Speaker) Voice() Voice { return Voice{s.Name, s.Portrait} }

// Limit is the most characters that an edit may give the post.
func (p *Post) Limit() int {
	if p.Message != "" {
		return MaxSpeech
	}
	return max(p.Kind.Limit(), utf8.RuneCountInString(p.Text))
}

// Reword gives a post new words or, with none, deletes it.
func (p *Post) Reword(text string) {
	p.Text = text
	p.Edits++
}

// Record declares how posts are stored. Undo leaves them alone, so an edit neither blocks an undo nor is lost to one.
var Record = records.Kind[ID, Post]{
	Key: "post", Title: "a post", Lasting: true,
	Valid: func(_ ID, p *Post) error {
		if p.Kind.Limit() == 0 {
			return errors.New("it is no kind of post")
		}
		return nil
	},
	ForgetUser: func(p *Post, user records.UserID) records.Fate {
		if p.Author == user {
			*p = Post{Kind: p.Kind, Edits: p.Edits + 1}
		}
		return records.Keep
	},
}

// Words is a post as a result carries it. In JSON it is the text alone.
type Words struct {
	ID   ID
	Text string
}

// IsZero reports that nothing was written, or that it has been deleted.
func (w Words) IsZero() bool { return w.Text == "" }

// MarshalText gives the text.
func (w Words) MarshalText() ([]byte, error) { return []byte(w.Text), nil }

// UnmarshalText reads the text.
func (w *Words) UnmarshalText(text []byte) error {
	w.Text = string(text)
	return nil
}
