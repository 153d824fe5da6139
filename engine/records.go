package engine

import (
	"scionbot/engine/internal/portrait"
	"scionbot/engine/internal/state"
)

// Caller is who acts, where and when. The zero User is the bot itself.
type Caller = state.Caller

// Knows reports whether a key is that of a kind of record which a campaign keeps.
func (c *Campaign) Knows(key string) bool { return c.state.Knows(key) }

// Changes lists the records that differ from those that the campaign was opened with.
func (c *Campaign) Changes() ([]Write, error) { return c.state.Changes() }

// LastID is the highest id that any record has had.
func (c *Campaign) LastID() int { return c.state.LastID() }

// Validate returns a *Fault if a record is out of bounds or refers to something that is not there.
func (c *Campaign) Validate() error { return c.state.Validate() }

// Forget removes all that the caller has in this campaign: characters, rolls, requests, macros
// and any place among its GMs. It returns the names of the characters that went.
func (c *Campaign) Forget() []string { return c.state.Forget() }

// ForgetDeleted takes the name of a character who is no longer in the campaign out of the records that others keep.
func (c *Campaign) ForgetDeleted(id ActorID) { c.state.ForgetDeleted(id) }

// Bearer is whom a name means.
type Bearer = state.Bearer

// Bearers lists every character and enemy, secret or not. It is for the log, and never for a reply.
func (c *Campaign) Bearers() []Bearer { return c.state.Bearers() }

// Bearer finds whom a name in a result means: a character, an enemy, or else a user with an open roll.
func (c *Campaign) Bearer(name string) (Bearer, bool) { return c.state.Bearer(name) }

// Users lists everyone who has something in the campaign.
func (c *Campaign) Users() []UserID { return c.state.Users() }

// Started reports whether this is a campaign, and not a bare channel.
func (c *Campaign) Started() bool { return c.state.Started() }

// GMs lists the campaign's GMs.
func (c *Campaign) GMs() []UserID { return c.state.GMs() }

// GMsOnCall are those to ping for what one GM can answer: the last to act in the caller's channel,
// else the last to act anywhere, else all of them.
func (c *Campaign) GMsOnCall() []UserID { return c.state.GMsOnCall() }

// IsGM reports whether the caller is a GM of the campaign.
func (c *Campaign) IsGM() bool { return c.state.IsGM() }

// NeedCampaign refuses in a bare channel.
func (c *Campaign) NeedCampaign() error { return c.state.NeedCampaign() }

// NeedGM refuses anyone but a GM of the campaign.
func (c *Campaign) NeedGM() error { return c.state.NeedGM() }

// NeedReferee is NeedGM, except that with no campaign whoever started the battle is its GM.
func (c *Campaign) NeedReferee() error { return c.state.NeedReferee() }

// JoinOrder asks for a Join Battle roll.
type JoinOrder = state.JoinOrder

// NameOf turns the id on a button into the name that every other method takes.
func (c *Campaign) NameOf(id ActorID) (string, error) { return c.state.NameOf(id) }

// IDOf turns a name into an id for a button.
func (c *Campaign) IDOf(name string) (ActorID, error) { return c.state.IDOf(name) }

// Macro is a named pool.
type Macro = state.Macro

// Macros lists the caller's macros.
func (c *Campaign) Macros() []Macro { return c.state.Macros() }

// MaxPortrait is the longest address of a portrait.
const MaxPortrait = portrait.MaxLength

// RequestID names something that awaits an answer.
type RequestID = state.RequestID

// RequestKind is what a player has asked of the GM.
type RequestKind = state.RequestKind

// The kinds of request.
const (
	StuntRequest      = state.StuntRequest
	KarmaRequest      = state.KarmaRequest
	BirthrightRequest = state.BirthrightRequest
	PowerRequest      = state.PowerRequest
)

// Request is something that a player has asked of the GM.
type Request = state.Request

// Requests lists those still waiting: all of them for the GM, and otherwise the caller's own.
func (c *Campaign) Requests() []Request { return c.state.Requests() }

// Request finds one that is still waiting, among those that the caller may see.
func (c *Campaign) Request(id RequestID) (Request, error) { return c.state.Request(id) }

// TextVersion is a checksum of a section's text.
type TextVersion = state.TextVersion

// Name is what the campaign is called, and empty in a bare channel.
func (c *Campaign) Name() string { return c.state.Name() }

// Scene is the number of the scene now being played.
func (c *Campaign) Scene() int { return c.state.Scene() }

// Setting is one of a campaign's choices.
type Setting = state.Setting

// Settings lists every setting with its value here.
func (c *Campaign) Settings() []Setting { return c.state.Settings() }

// Undid is Validate for a campaign that an undo has just made from another. It also returns a *Fault for
// an action aimed at someone whom the undo took away, and a Refusal if what it brought back has no room.
func (c *Campaign) Undid(was *Campaign) error { return c.state.Undid(was.state) }

// SheetsLost names the sheets that another state of the campaign has, and this one lacks.
func (c *Campaign) SheetsLost(was *Campaign) []string { return c.state.SheetsLost(was.state) }

// RecordName says in a few plain words what a record is.
func (c *Campaign) RecordName(key string) string { return c.state.RecordName(key) }

// StillAsked reports a request that awaits the GM, whoever made it.
func (c *Campaign) StillAsked(id RequestID) bool { return c.state.StillAsked(id) }

// Bearing is what a change may have made out of date, of all that has been shown.
type Bearing = state.Bearing

// BearingOf reads the writes that Changes gave.
func (c *Campaign) BearingOf(writes []Write) Bearing { return c.state.BearingOf(writes) }
