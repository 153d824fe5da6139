package discord

import (
	"math/big"
	"slices"
)

// HolderID names a role or a member. The role that everyone has shares its server's id.
type HolderID string

// Role is a role of a server.
type Role struct {
	ID          HolderID    `json:"id"`
	Permissions Permissions `json:"permissions"`
}

// Overwrite is what one channel gives to, or takes from, a role or a member.
type Overwrite struct {
	ID    HolderID    `json:"id"`
	Allow Permissions `json:"allow"`
	Deny  Permissions `json:"deny"`
}

// Held works out what a member may do in a channel: the roles, then the overwrites for everyone,
// for the roles and for the member.
func Held(everyone, user HolderID, member Member, roles []Role, overwrites []Overwrite) Permissions {
	var held big.Int
	for _, role := range roles {
		if role.ID == everyone || slices.Contains(member.Roles, role.ID) {
			held.Or(&held, role.Permissions.bits())
		}
	}
	for _, holders := range [][]HolderID{{everyone}, member.Roles, {user}} {
		var allowed big.Int
		for _, o := range overwrites {
			if slices.Contains(holders, o.ID) && held.Bit(int(Administrator)) == 0 {
				held.AndNot(&held, o.Deny.bits())
				allowed.Or(&allowed, o.Allow.bits())
			}
		}
		held.Or(&held, &allowed)
	}
	return Permissions(held.String())
}

func (p Permissions) bits() *big.Int {
	if bits, ok := new(big.Int).SetString(string(p), 10); ok {
		return bits
	}
	return new(big.Int)
}
