package standin

import (
	"fmt"
	"net/http"
	"strings"
	"unicode/utf8"
)

// Rejection is something that the bot sent and Discord would not take. Injected faults are not among them.
type Rejection struct {
	// Request is a method and route, or "gateway".
	Request string
	// Code is Discord's error code or close code, or the HTTP status where there is neither.
	Code   int
	Reason string
}

func (r Rejection) String() string { return fmt.Sprintf("%s: %s (%d)", r.Request, r.Reason, r.Code) }

// TakeRejections returns the rejections since it was last called, which then no longer fail the test.
func (d *Discord) TakeRejections() []Rejection {
	d.mu.Lock()
	defer d.mu.Unlock()
	taken := d.rejections
	d.rejections = nil
	return taken
}

// refusal is an error response.
type refusal struct {
	status, code int
	reason       string
}

var (
	unauthorized       = &refusal{http.StatusUnauthorized, 0, "401: Unauthorized"}
	unknownRoute       = &refusal{http.StatusNotFound, 0, "404: Not Found"}
	rateLimited        = &refusal{http.StatusTooManyRequests, 0, "More than 50 requests in a second"}
	unknownChannel     = &refusal{http.StatusNotFound, 10003, "Unknown Channel"}
	unknownGuild       = &refusal{http.StatusNotFound, 10004, "Unknown Guild"}
	unknownMember      = &refusal{http.StatusNotFound, 10007, "Unknown Member"}
	unknownMessage     = &refusal{http.StatusNotFound, 10008, "Unknown Message"}
	unknownWebhook     = &refusal{http.StatusNotFound, 10015, "Unknown Webhook"}
	unknownInteraction = &refusal{http.StatusNotFound, 10062, "Unknown interaction"}
	tooManyPins        = &refusal{http.StatusBadRequest, 30003, "Maximum number of pins reached (250)"}
	tooManyWebhooks    = &refusal{http.StatusBadRequest, 30007, "Maximum number of webhooks reached (15)"}
	tooManyOldEdits    = &refusal{
		http.StatusTooManyRequests,
		30046,
		"Maximum number of edits to messages older than 1 hour reached",
	}
	tooLarge           = &refusal{http.StatusRequestEntityTooLarge, 40005, "Request entity too large"}
	alreadyAnswered    = &refusal{http.StatusBadRequest, 40060, "Interaction has already been acknowledged"}
	missingAccess      = &refusal{http.StatusForbidden, 50001, "Missing Access"}
	notTheAuthor       = &refusal{http.StatusForbidden, 50005, "Cannot edit a message authored by another user"}
	emptyMessage       = &refusal{http.StatusBadRequest, 50006, "Cannot send an empty message"}
	missingPermissions = &refusal{http.StatusForbidden, 50013, "Missing Permissions"}
	wrongChannelType   = &refusal{http.StatusBadRequest, 50024, "Cannot execute action on this channel type"}
	tokenExpired       = &refusal{http.StatusUnauthorized, 50027, "Invalid Webhook Token"}
	threadArchived     = &refusal{http.StatusBadRequest, 50083, "Thread is archived"}
	threadLocked       = &refusal{http.StatusForbidden, 160005, "Thread is locked"}
)

func badBody(reason string) *refusal {
	return &refusal{http.StatusBadRequest, 50035, "Invalid Form Body: " + reason}
}

// audit collects what is wrong with a body.
type audit []string

func (a *audit) require(ok bool, problem string) {
	if !ok {
		*a = append(*a, problem)
	}
}

func (a *audit) count(what string, n, least, most int) {
	if n < least || n > most {
		*a = append(*a, fmt.Sprintf("%s: %d is not from %d to %d", what, n, least, most))
	}
}

// length checks a text's length in code points, and returns it.
func (a *audit) length(what, text string, least, most int) int {
	n := utf8.RuneCountInString(text)
	if least > 0 && strings.TrimSpace(text) == "" {
		n = 0
	}
	a.count(what, n, least, most)
	return n
}

func (a *audit) unique(what, value string, seen map[string]bool) {
	a.require(!seen[value], what+" is repeated")
	seen[value] = true
}

func (a *audit) verdict() *refusal {
	if len(*a) == 0 {
		return nil
	}
	return badBody(strings.Join(*a, "; "))
}
