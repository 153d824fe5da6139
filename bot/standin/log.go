package standin

import (
	"bytes"
	"slices"
	"strings"
	"sync"
)

// Log holds what a bot writes, for a test to read while the bot runs.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Leaks lists which of the stand-in's tokens, and of some other private strings, a text holds.
func Leaks(text string, private ...string) []string {
	all := append([]string{Token, InteractionTokenPrefix, WebhookTokenPrefix}, private...)
	return slices.DeleteFunc(all, func(s string) bool { return !strings.Contains(text, s) })
}
