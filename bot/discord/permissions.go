package discord

import (
	"math/big"
	"slices"
)

// Permission is the position of a bit in Permissions.
type Permission int

// The permissions that matter here.
const (
	Administrator  Permission = 3
	ManageServer   Permission = 5
	ViewChannel    Permission = 10
	SendMessages   Permission = 11
	EmbedLinks     Permission = 14
	AttachFiles    Permission = 15
	ReadHistory    Permission = 16
	ManageWebhooks Permission = 29
	SendInThreads  Permission = 38
	PinMessages    Permission = 51
)

// Permissions is a bit set in decimal. Discord allows it to outgrow 64 bits.
type Permissions string

// Allows reports whether a permission is held, as every one is by an administrator.
func (p Permissions) Allows(permission Permission) bool {
	bits := p.bits()
	return bits.Bit(int(permission))|bits.Bit(int(Administrator)) == 1
}

// Grant returns the set of the given permissions.
func Grant(permissions ...Permission) Permissions {
	var bits big.Int
	for _, permission := range permissions {
		bits.SetBit(&bits, int(permission), 1)
	}
	return Permissions(bits.String())
}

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
