package standin

import (
	"encoding/json"
	"strings"
	"time"
)

const (
	sendMessage   = 4
	deferMessage  = 5
	deferUpdate   = 6
	updateMessage = 7
	offerChoices  = 8
	openModal     = 9

	tokenLife = 15 * time.Minute
)

func (d *Discord) callback(r *request) (any, *refusal) {
	x := d.exchanges[r.PathValue("interaction_id")]
	switch {
	case x == nil || r.PathValue("interaction_token") != InteractionTokenPrefix+x.ID:
		return nil, unknownInteraction
	case x.callback != 0:
		return nil, alreadyAnswered
	case time.Since(x.started) > d.options.Deadline:
		return nil, unknownInteraction
	}
	body := struct {
		Type int
		Data json.RawMessage
	}{Data: []byte("{}")}
	if err := r.decode(&body); err != nil {
		return nil, err
	}
	if !x.takes(body.Type) {
		return nil, badBody("this interaction cannot take that type of callback")
	}
	r.payload = body.Data
	if err := x.answer(body.Type, r); err != nil {
		return nil, err
	}
	x.callback, x.took = body.Type, time.Since(x.started)
	if body.Type != deferMessage {
		x.markAnswered()
	}
	if r.URL.Query().Get("with_response") != "true" {
		return nil, nil
	}
	interaction := object{"id": x.ID, "type": x.kind}
	if len(x.messages) > 0 {
		interaction["response_message_id"] = x.messages[0].ID
	}
	return object{"interaction": interaction}, nil
}

func (x *Exchange) takes(callback int) bool {
	switch callback {
	case sendMessage, deferMessage:
		return x.kind != optionFocused
	case deferUpdate, updateMessage:
		return x.source != nil
	case offerChoices:
		return x.kind == optionFocused
	case openModal:
		return x.kind == commandTyped || x.kind == buttonPressed
	}
	return false
}

func (x *Exchange) answer(callback int, r *request) (err *refusal) {
	switch callback {
	case sendMessage:
		_, err = x.add(r)
	case deferMessage:
		var b draft
		if err = r.decode(&b); err == nil {
			x.publish(&Message{Channel: x.channel, Loading: true}, b)
		}
	case deferUpdate:
		x.messages = []*Message{x.source}
	case updateMessage:
		err = x.update(r)
	case offerChoices:
		err = x.offer(r)
	case openModal:
		var form *Form
		if form, err = readForm(r.payload); err == nil {
			x.form = form
		}
	}
	return err
}

func (x *Exchange) update(r *request) *refusal {
	b, updated, err := r.revise(*x.source)
	if err == nil {
		x.source.become(updated, b)
		x.messages = []*Message{x.source}
	}
	return err
}

func (x *Exchange) add(r *request) (any, *refusal) {
	b, m, err := r.revise(Message{Channel: x.channel})
	if err != nil {
		return nil, err
	}
	x.publish(&m, b)
	return m.json(), nil
}

func (x *Exchange) publish(m *Message, b draft) {
	if b.Flags&ephemeral != 0 {
		m.OnlyFor = x.user
	}
	m.Cause, m.answers = x.cause, x.ID
	m.repliesTo = x.source
	if len(x.messages) > 0 {
		m.repliesTo = x.messages[0]
	}
	x.d.publish(m, b.AllowedMentions)
	x.messages = append(x.messages, m)
}

func (x *Exchange) offer(r *request) *refusal {
	var body struct{ Choices []choice }
	if err := r.decode(&body); err != nil {
		return err
	}
	var a audit
	a.require(body.Choices != nil, "choices is missing")
	a.choices(body.Choices)
	if err := a.verdict(); err != nil {
		return err
	}
	for _, c := range body.Choices {
		x.choices = append(x.choices, c.value())
	}
	return nil
}

// byToken returns the answered interaction whose token a request holds.
func (d *Discord) byToken(r *request) (*Exchange, *refusal) {
	id, ok := strings.CutPrefix(r.PathValue("webhook_token"), InteractionTokenPrefix)
	switch x := d.exchanges[id]; {
	case !ok || x == nil || len(x.messages) == 0 || r.PathValue("webhook_id") != ApplicationID:
		return nil, unknownWebhook
	case d.now().Sub(x.issued) > tokenLife:
		return nil, tokenExpired
	default:
		return x, nil
	}
}

// followUp adds a message, unless a deferral is waiting: then it fills that in, whatever its flags say.
func (d *Discord) followUp(r *request) (any, *refusal) {
	x, err := d.byToken(r)
	if err != nil {
		return nil, err
	}
	if x.callback == deferMessage && x.messages[0].Loading {
		return d.editOriginal(r)
	}
	sent, err := x.add(r)
	if err == nil {
		x.markAnswered()
	}
	return sent, err
}

func (d *Discord) editOriginal(r *request) (any, *refusal) {
	x, err := d.byToken(r)
	if err != nil {
		return nil, err
	}
	b, edited, err := r.revise(*x.messages[0])
	if err != nil {
		return nil, err
	}
	x.messages[0].become(edited, b)
	x.markAnswered()
	return edited.json(), nil
}

// deleteOriginal deletes the first answer, after which no follow-up is taken.
func (d *Discord) deleteOriginal(r *request) (any, *refusal) {
	x, err := d.byToken(r)
	if err != nil {
		return nil, err
	}
	x.channel.remove(x.messages[0].ID)
	x.messages = nil
	x.markAnswered()
	return nil, nil
}
