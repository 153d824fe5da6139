package discord

import (
	"cmp"

	"scionbot/commands/chat"
)

// User is an account, whichever server it is on.
type User struct {
	ID         chat.UserID `json:"id"`
	Username   string      `json:"username"`
	GlobalName string      `json:"global_name"`
	Bot        bool        `json:"bot"`
}

// Called is the user's name on a server where they have this nickname, which may be empty.
func (u User) Called(nick string) string { return cmp.Or(nick, u.GlobalName, u.Username) }

// Member is a user as one server knows them.
type Member struct {
	Roles       []HolderID  `json:"roles"`
	Nick        string      `json:"nick"`
	Permissions Permissions `json:"permissions"`
	User        User        `json:"user"`
}

// Person is a user who is mentioned or picked. In a message, their membership comes with them.
type Person struct {
	User
	Member Member `json:"member"`
}

// Name is what the person is called on this server.
func (p Person) Name() string { return p.Called(p.Member.Nick) }
