package standin

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"time"
)

const (
	commandTyped   = 2
	buttonPressed  = 3
	optionFocused  = 4
	modalSubmitted = 5
)

// InteractionTokenPrefix starts every interaction's token, so that a test can look for one in a log.
const InteractionTokenPrefix = "interaction-token-"

// Exchange is one interaction and its answers.
type Exchange struct {
	ID string

	d       *Discord
	kind    int
	serial  uint64
	user    *User
	channel *Channel
	// source is the message whose button was pressed.
	source *Message
	event  json.RawMessage
	cause  string
	// started is in real time, and issued by the stand-in's clock.
	started, issued time.Time

	// callback is the type of the first answer, or 0 before it.
	callback int
	took     time.Duration
	// messages starts with the original response.
	messages []*Message
	form     *Form
	choices  []string
	answered chan struct{}
}

func (u *User) interact(kind int, in *Channel, data object, source *Message) *Exchange {
	d := u.d
	x := &Exchange{
		ID: d.snowflake(), d: d, kind: kind, user: u, channel: in, source: source,
		started: time.Now(), issued: d.now(), answered: make(chan struct{}),
	}
	x.serial, in.members[u.ID] = d.serial, true
	x.cause = u.Name + " pressed a button"
	if name, typed := data["name"].(string); typed {
		x.cause = u.Name + " used /" + name
	}
	event := object{
		"id": x.ID, "application_id": ApplicationID, "type": kind, "token": InteractionTokenPrefix + x.ID, "version": 1,
		"channel_id": in.ID, "channel": in.json(d.options.BareChannels), "data": data,
		"app_permissions": in.held().String(),
	}
	if in.guild == nil {
		event["user"] = u.json()["user"]
	} else {
		event["guild_id"], event["member"] = in.guild.ID, u.json()
	}
	if source != nil {
		event["message"] = source.event()
	}
	x.event, _ = json.Marshal(event) // The stand-in's own objects always encode.
	d.exchanges[x.ID] = x
	d.deliver(x)
	return x
}

// Repeat delivers the interaction again.
func (x *Exchange) Repeat() { x.d.locked(func() { x.d.deliver(x) }) }

// Outlast lets the time for the first answer run out, by both clocks. It is for one that has not been delivered yet.
func (x *Exchange) Outlast(by time.Duration) {
	x.d.locked(func() {
		x.started = x.started.Add(-x.d.options.Deadline)
		delete(x.d.exchanges, x.ID)
		id, _ := strconv.ParseUint(x.ID, 10, 64)
		earlier := strconv.FormatUint(id-uint64(by.Milliseconds())<<22, 10)
		x.event, x.ID = bytes.ReplaceAll(x.event, []byte(x.ID), []byte(earlier)), earlier
		x.d.exchanges[x.ID] = x
	})
}

// Answered closes when there is an answer that is more than the promise of a message. Any goroutine may wait on it.
func (x *Exchange) Answered() <-chan struct{} { return x.answered }

// Wait waits for an answer that is more than a deferral, and returns the messages so far.
// Nothing marks a reply's last follow-up: wait for that with WaitFor or WaitMessages.
func (x *Exchange) Wait() Messages {
	x.d.t.Helper()
	select {
	case <-x.answered:
	case <-time.After(patience):
		x.d.t.Fatalf("no answer came to %s", x.event)
	}
	return x.Messages()
}

// WaitFor returns a message with some text: one of the answer's, or one that the bot has since posted in the channel.
func (x *Exchange) WaitFor(text string) Message {
	x.d.t.Helper()
	return x.d.waitForText(text, func() Messages {
		posted := x.channel.matching(func(m *Message) bool {
			return m.Ours() && m.answers == "" && m.kind != pinLine && m.serial > x.serial
		})
		slices.Reverse(posted) // The last match is the one returned, and the first post is the likeliest answer.
		return append(posted, x.Messages()...)
	})
}

// WaitMessages waits until the answer has at least n messages, and returns them.
func (x *Exchange) WaitMessages(n int) Messages {
	x.d.t.Helper()
	x.Wait()
	x.d.Await("the rest of an answer", func() bool { return len(x.Messages()) >= n })
	return x.Messages()
}

// Messages returns the answer so far: the message that was sent or updated, then any follow-ups.
func (x *Exchange) Messages() Messages {
	x.d.mu.Lock()
	defer x.d.mu.Unlock()
	var list Messages
	for _, m := range x.messages {
		list = append(list, *m)
	}
	return list
}

// Deferred reports whether the first answer was a deferral.
func (x *Exchange) Deferred() bool {
	x.d.mu.Lock()
	defer x.d.mu.Unlock()
	return x.callback == deferMessage || x.callback == deferUpdate
}

// Took returns the real time until the first answer, or 0 if there has been none.
func (x *Exchange) Took() time.Duration {
	x.d.mu.Lock()
	defer x.d.mu.Unlock()
	return x.took
}

func (x *Exchange) markAnswered() {
	select {
	case <-x.answered:
	default:
		close(x.answered)
	}
}
