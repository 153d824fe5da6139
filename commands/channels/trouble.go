package channels

import (
	"errors"
	"slices"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
)

const maxTroubles = 20

// Cause is why Discord refuses the bot's posts. The zero Cause is a missing permission.
type Cause string

// The other causes.
const (
	NoAccess     Cause = "no access"
	NotInThread  Cause = "not in thread"
	NotInServer  Cause = "not in server"
	ThreadLocked Cause = "locked"
	Gone         Cause = "gone"
	TextBlocked  Cause = "blocked"
	WebhookGone  Cause = "webhook gone"
	Rejected     Cause = "rejected"
	Unreachable  Cause = "unreachable"
)

// CauseOf reads a Courier's error, for a post in a private thread or elsewhere.
func CauseOf(err error, privateThread bool) Cause {
	switch {
	case errors.Is(err, chat.ErrNoAccess) && privateThread:
		return NotInThread
	case errors.Is(err, chat.ErrNoAccess):
		return NoAccess
	case errors.Is(err, chat.ErrNotInServer):
		return NotInServer
	case errors.Is(err, chat.ErrThreadLocked):
		return ThreadLocked
	case errors.Is(err, chat.ErrForbidden):
		return ""
	case errors.Is(err, chat.ErrGone):
		return Gone
	case errors.Is(err, chat.ErrTextBlocked):
		return TextBlocked
	case errors.Is(err, chat.ErrWebhookGone):
		return WebhookGone
	case errors.Is(err, chat.ErrRejected):
		return Rejected
	}
	return Unreachable
}

// OfOnePost reports whether the cause concerns only one post, so that the next one in the channel may succeed.
func (c Cause) OfOnePost() bool { return c == TextBlocked || c == Rejected || c == Unreachable }

// Advice says, in Markdown, what went wrong in a channel and what would mend it.
func (c Cause) Advice(channel chat.ChannelID) string {
	where := md.Channel(channel)
	cannot := "The bot cannot post in " + where + ", so pings, reminders and boards do not arrive. "
	switch c {
	case NoAccess:
		return cannot + "Give it View Channel there or, if that is a private thread, @mention it there to add it."
	case NotInThread:
		return cannot + "It is not a member of that private thread: @mention the bot there to add it."
	case NotInServer:
		return cannot + "It is not a member of this server, though its commands are here. " +
			"Add it with the invite link that its host has."
	case ThreadLocked:
		return cannot + "Unlock the thread."
	case Gone:
		return "A post was meant for a channel or thread that has been deleted. If a battle was there, " +
			md.Code("/battle list") + " lets the GM bring it to another or end it."
	case TextBlocked:
		return "AutoMod or Discord's link filter blocked a post in " + where + ". Reword it, or have a moderator " +
			"change the AutoMod rule."
	case WebhookGone:
		return "Someone has deleted the webhook that posted it, and nothing else can change that message."
	case Rejected:
		return "Discord turned down a post in " + where + " as malformed. No setting of this server is at fault: " +
			"tell whoever hosts the bot, whose log has the code."
	case Unreachable:
		return "Discord did not take a post in " + where + " for hours, so the bot gave it up."
	}
	return cannot + "Commands still work. Give the bot View Channel, Send Messages, Send Messages in Threads, " +
		"Embed Links and Attach Files there."
}

// Trouble is something that keeps the bot from posting or pinning in a channel.
type Trouble struct {
	Channel chat.ChannelID `json:"channel"`
	Pinning bool           `json:"pinning,omitempty"`
	Cause   Cause          `json:"cause,omitempty"`
	Told    bool           `json:"told,omitempty"`
}

func (t Trouble) String() string {
	if t.Pinning {
		return "The battle board in " + md.Channel(t.Channel) + " could not be pinned. " +
			"Give the bot Pin Messages there, or make room among the pins."
	}
	return t.Cause.Advice(t.Channel)
}

func (t Trouble) samePlace(other Trouble) bool {
	return t.Channel == other.Channel && t.Pinning == other.Pinning
}

// Troubled reports whether the channel already has a trouble of the same sort, which is either posting or pinning.
func (s *State) Troubled(t Trouble) bool { return slices.ContainsFunc(s.Troubles, t.samePlace) }

// Note records a trouble in place of any there with another cause, and reports whether it is news.
func (s *State) Note(t Trouble) bool {
	if slices.ContainsFunc(
		s.Troubles,
		func(known Trouble) bool { return known.samePlace(t) && known.Cause == t.Cause },
	) {
		return false
	}
	s.Troubles = append(slices.DeleteFunc(s.Troubles, t.samePlace), t)
	s.Troubles = s.Troubles[max(len(s.Troubles)-maxTroubles, 0):]
	return true
}

// Mended forgets a trouble, unless a post was lost to it and the GM has not been told yet.
func (s *State) Mended(t Trouble) {
	s.Troubles = slices.DeleteFunc(s.Troubles, func(known Trouble) bool {
		return known.samePlace(t) && (known.Told || !known.Cause.OfOnePost())
	})
}

// NoteLacks records what Discord says is missing, before any notice has failed for it.
func (s *State) NoteLacks(place chat.Place, lacks []chat.Permission) {
	for _, permission := range lacks {
		t := Trouble{Channel: place.Channel, Pinning: permission == chat.PinMessages}
		if permission == chat.Membership {
			t.Cause = NotInServer
		}
		if !s.Troubled(t) {
			s.Note(t)
		}
	}
}

// Untold lists the troubles that the GM has not heard of, and counts them as heard.
func (s *State) Untold() (texts []string) {
	for i, t := range s.Troubles {
		if !t.Told {
			texts = append(texts, t.String())
			s.Troubles[i].Told = true
		}
	}
	return texts
}

// Standing says, in Markdown, what keeps the bot from posting or pinning.
func (s *State) Standing() (texts []string) {
	for _, t := range s.Troubles {
		if t.Cause != Gone || !t.Told {
			texts = append(texts, t.String())
		}
	}
	return texts
}
