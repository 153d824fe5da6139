package engine

import (
	"scionbot/engine/combat"
	"scionbot/engine/records"
)

// maxPeople bounds the names that a campaign keeps.
const maxPeople = 500

// People holds the names of those who have played, as Discord last gave them.
type People struct {
	Names map[combat.UserID]string `json:"names"`
}

var people = Declare(func(*Campaign) records.Kind[int, People] {
	return records.Kind[int, People]{
		Key: "people", Title: "the players' names", Lasting: true,
		ForgetUser: func(p *People, user combat.UserID) records.Fate {
			delete(p.Names, user)
			return records.DropIf(len(p.Names) == 0)
		},
	}
})

// NoteName remembers what a user is called.
func (c *Campaign) NoteName(user combat.UserID, name string) {
	if user == "" || name == "" {
		return
	}
	p := people.In(c).Only()
	if p.Names == nil {
		p.Names = map[combat.UserID]string{}
	}
	if p.Names[user] != "" || len(p.Names) < maxPeople {
		p.Names[user] = name
	}
}

// UserName is what a user was last called, or empty if that is not known.
func (c *Campaign) UserName(user combat.UserID) string {
	if p := people.In(c).Get(0); p != nil {
		return p.Names[user]
	}
	return ""
}
