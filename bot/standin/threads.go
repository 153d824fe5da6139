package standin

import "net/http"

// Admit adds users to a thread. Whoever writes or uses a command in one is taken to be a member already.
func (c *Channel) Admit(users ...*User) {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	for _, u := range users {
		c.members[u.ID] = true
	}
}

// Members returns the names of a thread's members, in the order in which the users were made.
func (c *Channel) Members() (names []string) {
	c.d.mu.Lock()
	defer c.d.mu.Unlock()
	for _, u := range c.d.users {
		if c.members[u.ID] {
			names = append(names, u.Name)
		}
	}
	return names
}

// admitMentioned adds everyone whom a sent or edited message is allowed to mention to its thread.
func (m *Message) admitMentioned(allowed *allowedMentions) {
	for _, match := range mention.FindAllStringSubmatch(m.Content, -1) {
		if !m.Private() && allowed.permit(match[0], match[1]) {
			m.Channel.members[match[1]] = true
		}
	}
}

func (d *Discord) threadMember(r *request) (any, *refusal) {
	c, err := d.reach(r)
	user := r.PathValue("user_id")
	switch {
	case err != nil:
		return nil, err
	case c.parent == nil:
		return nil, wrongChannelType
	case r.Method == http.MethodGet && !c.members[user]:
		return nil, unknownMember
	case r.Method == http.MethodGet:
		return object{"id": c.ID, "user_id": user}, nil
	case c.archived:
		return nil, threadArchived
	case !c.allows(SendInThreads):
		return nil, missingPermissions
	}
	c.members[user] = true
	return nil, nil
}
