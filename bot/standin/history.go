package standin

import (
	"slices"
	"strconv"
)

// history gives the page of messages after an id, newest first. Without Read History that is empty.
func (d *Discord) history(r *request) (any, *refusal) {
	c, err := d.reach(r)
	if err != nil {
		return nil, err
	}
	limit, _ := strconv.Atoi(r.URL.Query().Get("limit"))
	if limit < 1 || limit > 100 || !r.URL.Query().Has("after") {
		return nil, badBody("history takes a limit of 1 to 100, and an id to read after")
	}
	after, page := number(r.URL.Query().Get("after")), []object{}
	for _, m := range c.messages {
		if c.allows(ReadHistory) && !m.Private() && number(m.ID) > after && len(page) < limit {
			stored := m.readable(d.allowedIntents()&messageContent != 0)
			delete(stored, "guild_id")
			delete(stored, "member")
			page = append(page, stored)
		}
	}
	slices.Reverse(page)
	return page, nil
}

// readable is a message as the bot may read it. Without Message Content, only its own user's have their words.
func (m Message) readable(content bool) object {
	event := m.event()
	if !content && (m.writer != nil || m.webhook != "") {
		event["content"], event["embeds"], event["attachments"] = "", []object{}, []object{}
	}
	return event
}

func number(id string) uint64 {
	n, _ := strconv.ParseUint(id, 10, 64)
	return n
}
