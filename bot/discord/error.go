package discord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"
)

// Code is Discord's own number for an error.
type Code int

// The codes that callers tell apart.
const (
	UnknownChannel     Code = 10003
	UnknownGuild       Code = 10004
	UnknownMessage     Code = 10008
	UnknownWebhook     Code = 10015
	TooLate            Code = 10062
	TooManyOldEdits    Code = 30046
	TooLarge           Code = 40005
	AlreadyAnswered    Code = 40060
	MissingAccess      Code = 50001
	MissingPermissions Code = 50013
	TokenExpired       Code = 50027
	BadBody            Code = 50035
	ThreadArchived     Code = 50083
	ThreadLocked       Code = 160005
	AutoModBlocked     Code = 200000
	AutoModTitle       Code = 200001
	HarmfulLink        Code = 240000
)

// Error is a refusal from Discord. It keeps none of Discord's wording, which can echo what was sent.
type Error struct {
	Status int
	Code   Code
	// field is the path to the first part of the body that was at fault.
	field      string
	retryAfter time.Duration
	global     bool
}

func (e *Error) Error() string {
	text := fmt.Sprintf("Discord answered HTTP %d, code %d", e.Status, e.Code)
	if e.field != "" {
		text += ", at body" + e.field
	}
	return text
}

// CodeOf returns the code of a refusal, or 0 for any other error.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.Code
	}
	return 0
}

// RetryAfter is how long Discord has asked the bot to wait, or 0.
func RetryAfter(err error) time.Duration {
	if refusal, ok := errors.AsType[*Error](err); ok {
		return refusal.retryAfter
	}
	return 0
}

// Blocked reports whether a filter has caught the text.
func Blocked(err error) bool {
	code := CodeOf(err)
	return code == AutoModBlocked || code == AutoModTitle || code == HarmfulLink
}

// Unauthorized reports whether the bot's token was rejected.
func Unauthorized(err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Status == http.StatusUnauthorized
}

// Final reports whether the same request would be refused again.
func Final(err error) bool {
	refusal, ok := errors.AsType[*Error](err)
	return ok && refusal.Status < http.StatusInternalServerError && refusal.Status != http.StatusRequestTimeout &&
		refusal.retryAfter == 0
}

// Forbidden reports whether a permission is missing or a thread is locked.
func Forbidden(err error) bool {
	code := CodeOf(err)
	return code == MissingAccess || code == MissingPermissions || code == ThreadLocked
}

func readError(status int, header http.Header, body []byte) *Error {
	var said struct {
		Code       Code            `json:"code"`
		Errors     json.RawMessage `json:"errors"`
		RetryAfter float64         `json:"retry_after"`
		Global     bool            `json:"global"`
	}
	// What stands in front of Discord answers in HTML, and then status and headers are all there is.
	_ = json.Unmarshal(body, &said)
	refusal := &Error{Status: status, Code: said.Code, field: firstField(said.Errors), global: said.Global}
	if status == http.StatusTooManyRequests || said.Code == TooManyOldEdits {
		asked := time.Duration(said.RetryAfter * float64(time.Second))
		refusal.retryAfter = cmp.Or(asked, seconds(header.Get("Retry-After")), time.Second)
	}
	return refusal
}

func firstField(tree json.RawMessage) string {
	var branches map[string]json.RawMessage
	if json.Unmarshal(tree, &branches) != nil || len(branches) == 0 || branches["_errors"] != nil {
		return ""
	}
	name := slices.Min(slices.Collect(maps.Keys(branches)))
	return "." + name + firstField(branches[name])
}

func seconds(text string) time.Duration {
	n, _ := strconv.ParseFloat(text, 64)
	return time.Duration(n * float64(time.Second))
}
