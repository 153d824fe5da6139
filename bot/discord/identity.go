package discord

import (
	"math/big"
	"strconv"
	"time"

	"scionbot/commands/chat"
)

// ApplicationID names the bot's application.
type ApplicationID string

// Application is the bot's application, with the settings that bear on it.
type Application struct {
	ID                   ApplicationID     `json:"id"`
	Flags                int64             `json:"flags"`
	InteractionsEndpoint string            `json:"interactions_endpoint_url"`
	RequiresCodeGrant    bool              `json:"bot_require_code_grant"`
	Installs             map[Scope]Install `json:"integration_types_config"`
}

// Install is one way in which an application can be added.
type Install struct {
	// Defaults are what the Add App button asks for, if the host has set any.
	Defaults struct {
		Scopes []string `json:"scopes"`
	} `json:"oauth2_install_params"`
}

// Webhook posts in a channel under any name. Only its maker is given its token.
type Webhook struct {
	ID          chat.WebhookID `json:"id"`
	Token       string         `json:"token"`
	Application ApplicationID  `json:"application_id"`
}

// GatewayAdvice is what Discord says about connecting.
type GatewayAdvice struct {
	Shards int `json:"shards"`
	Starts struct {
		Total          int   `json:"total"`
		Remaining      int   `json:"remaining"`
		ResetAfterMS   int64 `json:"reset_after"`
		MaxConcurrency int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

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

// epoch is the first moment of 2015, in milliseconds.
const epoch = 1420070400000

// Minted returns when an id was made.
func Minted[ID ~string](id ID) time.Time {
	return time.UnixMilli(epoch + ticks(id)).UTC()
}

// IDBefore returns the highest id that could have been made before a time.
func IDBefore(since time.Time) chat.MessageID {
	return chat.MessageID(strconv.FormatInt(max(since.UnixMilli()-epoch, 1)<<22-1, 10))
}

// Shard returns which of count shards a server belongs to.
func Shard[ID ~string](guild ID, count int) int {
	return int(ticks(guild) % int64(count))
}

// ticks is the time in a snowflake, or 0 for an id that is none.
func ticks[ID ~string](id ID) int64 {
	snowflake, _ := strconv.ParseUint(string(id), 10, 64)
	return int64(snowflake >> 22)
}
