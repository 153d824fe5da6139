// Package portrait reads the address of a picture.
package portrait

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"scionbot/engine/refusal"
)

// None is what is typed to take a portrait off.
const None = "none"

// Read checks a typed address, and gives it as it is stored.
func Read(typed string) (string, error) {
	if strings.EqualFold(typed, None) {
		return "", nil
	}
	address, err := url.Parse(Lasting(typed))
	if err != nil || address.Scheme != "https" || !strings.Contains(address.Hostname(), ".") || address.User != nil ||
		strings.Contains(typed, " ") || len(address.String()) > MaxLength {
		return "", refusal.New(
			"A portrait is the https:// address of a picture, in at most %d characters, or none.",
			MaxLength,
		)
	}
	return address.String(), nil
}

var attachmentLink = regexp.MustCompile(
	`(?i)^https://(cdn\.discordapp\.com|media\.discordapp\.net)/(ephemeral-)?attachments/[^?#]*`,
)

// Lasting takes the signature off a link to an attachment on Discord.
// It would expire, and Discord signs a bare link afresh.
func Lasting(address string) string {
	if address == "" {
		return ""
	}
	return cmp.Or(attachmentLink.FindString(address), address)
}

// MaxLength is the longest address of a portrait.
const MaxLength = 500
