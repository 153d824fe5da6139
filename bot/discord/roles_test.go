package discord

import "testing"

func TestOverwritesApplyInDiscordsOrder(t *testing.T) {
	send := Grant(SendMessages)
	roles := []Role{{"server", Grant(ViewChannel)}, {"bots", send}, {"other", Grant(Administrator)}, {"muted", ""}}
	for name, c := range map[string]struct {
		roles      []HolderID
		overwrites []Overwrite
		sends      bool
	}{
		"no role gives it": {},
		"a role gives it":  {roles: []HolderID{"bots"}, sends: true},
		"taken from everyone": {roles: []HolderID{"bots"}, overwrites: []Overwrite{
			{ID: "server", Deny: send},
		}},
		"one role's yes beats another's": {
			[]HolderID{"bots", "muted"}, []Overwrite{{ID: "bots", Allow: send}, {ID: "muted", Deny: send}}, true,
		},
		"the member's own comes last": {
			[]HolderID{"bots"}, []Overwrite{{ID: "me", Deny: send}, {ID: "bots", Allow: send}}, false,
		},
		"an administrator has all": {[]HolderID{"other"}, []Overwrite{{ID: "me", Deny: send}}, true},
	} {
		held := Held("server", "me", Member{Roles: c.roles}, roles, c.overwrites)
		if got := held.Allows(SendMessages); got != c.sends {
			t.Errorf("%s: may send is %v", name, got)
		}
	}
}
