package discord

import "scionbot/commands/chat"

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

// ReadsChat reports whether the host has switched Message Content on.
func (a Application) ReadsChat() bool {
	const approved, limited = 1 << 18, 1 << 19
	return a.Flags&(approved|limited) != 0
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
