package standin

// botRole is the role that an invitation gives the bot.
const botRole = "1100000000000000002"

func (d *Discord) getSelf(*request) (any, *refusal) { return object{"id": ApplicationID}, nil }

func (d *Discord) listRoles(r *request) (any, *refusal) {
	for _, c := range d.channels {
		if c.guild != nil && c.guild.ID == r.PathValue("guild_id") && c.guild.botless {
			return nil, unknownGuild
		}
	}
	return []object{
		{"id": r.PathValue("guild_id"), "permissions": "0"},
		{"id": botRole, "permissions": Invited.String()},
	}, nil
}

func (d *Discord) getMember(*request) (any, *refusal) { return object{"roles": []string{botRole}}, nil }

// overwrites are what turns the bot's role into its permissions here.
func (c *Channel) overwrites() []object {
	return []object{
		{
			"id":    botRole,
			"type":  0,
			"allow": (c.permissions &^ Invited).String(),
			"deny":  (Invited &^ c.permissions).String(),
		},
	}
}
