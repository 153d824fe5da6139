package state

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"scionbot/engine/internal/refusal"
)

func validPortrait(stored string) (err error) {
	if stored != "" {
		_, err = ReadPortrait(stored)
	}
	return err
}

func ReadPortrait(typed string) (string, error) {
	if strings.EqualFold(typed, "none") {
		return "", nil
	}
	address, err := url.Parse(LastingLink(typed))
	if err != nil || address.Scheme != "https" || !strings.Contains(address.Hostname(), ".") || address.User != nil ||
		strings.Contains(typed, " ") || len(address.String()) > MaxPortrait {
		return "", refusal.New("A portrait is the https:// address of a picture, in at most %d characters, or none.", MaxPortrait)
	}
	return address.String(), nil
}

var attachmentLink = regexp.MustCompile(`(?i)^https://(cdn\.discordapp\.com|media\.discordapp\.net)/(ephemeral-)?attachments/[^?#]*`)

// LastingLink takes the signature off a link to an attachment on Discord. It would expire, and Discord signs a bare link afresh.
func LastingLink(address string) string {
	if address == "" {
		return ""
	}
	return cmp.Or(attachmentLink.FindString(address), address)
}

// MaxPortrait is the longest address of a portrait.
const MaxPortrait = 500
