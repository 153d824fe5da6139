// Package rest calls Discord's HTTP API, within its rate limits and with bounded
// retries. Its errors never hold a token or any text that was sent.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"mime/multipart"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"scionbot/bot/internal/meter"
	"scionbot/bot/internal/pause"
	"scionbot/commands/chat"
)

const (
	api      = "https://discord.com/api/v10"
	maxTries = 4
	// longestWait is the longest rate limit that is sat out. A longer one fails the call.
	longestWait = 5 * time.Second
	// A try may take tryTimeout, and a second more for each slowUplink bytes.
	tryTimeout = 10 * time.Second
	slowUplink = 100 << 10
)

// Config sets up a Client.
type Config struct {
	Token string
	HTTP  *http.Client
	// PerSecond is this process's share of the bot's requests, interactions aside.
	PerSecond int
	Backoff   pause.Backoff
	Meter     *meter.Meter
}

// Client is safe for concurrent use.
type Client struct {
	config Config
	// bot sends the bot's token, and bare does not.
	bot, bare *discordgo.Session
	limits    *limits
}

// New returns a Client.
func New(config Config) *Client {
	session := func(token string) *discordgo.Session {
		s, _ := discordgo.New(token) // It never fails.
		s.ShouldRetryOnRateLimit, s.MaxRestRetries, s.LogLevel = false, 0, -1
		return s
	}
	return &Client{
		config: config,
		bot:    session("Bot " + config.Token),
		bare:   session(""),
		limits: newLimits(config.PerSecond),
	}
}

// route is a kind of request, and what its rate limit is counted against.
type route struct {
	name    string
	channel chat.ChannelID
}

// call is one request.
type call struct {
	route
	method, path string
	// body is written as JSON, and result is read from it. Either may be nil.
	body, result any
	files        []chat.File
	// ownToken marks a path that holds a token, which stands in for the bot's.
	ownToken bool
	// interaction marks a route outside the bot's rate limits.
	interaction bool
	// once marks a request that must not be repeated when its fate is unknown.
	once bool
}

func (c *Client) do(ctx context.Context, call call) error {
	contentType, body, err := encode(call)
	if err == nil {
		err = c.persist(ctx, call, contentType, body)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", call.name, err)
	}
	return nil
}

// persist tries a call until it succeeds, is refused for good or runs out of tries.
func (c *Client) persist(ctx context.Context, call call, contentType string, body []byte) error {
	mayHaveLanded := false
	for try := 1; ; try++ {
		leave := func(http.Header, error) {}
		if !call.interaction {
			var err error
			if leave, err = c.limits.enter(ctx, call.route); err != nil {
				return err
			}
		}
		header, err := c.try(ctx, call, contentType, body)
		leave(header, err)
		if err == nil || mayHaveLanded && CodeOf(err) == AlreadyAnswered {
			return nil
		}
		wait := c.config.Backoff.After(try)
		if refusal, ok := errors.AsType[*Error](err); ok && refusal.retryAfter > 0 {
			wait = refusal.retryAfter
		} else {
			mayHaveLanded = true
		}
		if Final(err) || try == maxTries || wait > longestWait || call.once && mayHaveLanded ||
			pause.For(ctx, wait) != nil {
			return err
		}
	}
}

func (c *Client) try(ctx context.Context, call call, contentType string, body []byte) (http.Header, error) {
	ctx, cancel := context.WithTimeout(ctx, tryTimeout+time.Duration(len(body)/slowUplink)*time.Second)
	defer cancel()
	session := c.bot
	if call.ownToken {
		session = c.bare
	}
	seen := &responseRecorder{next: c.config.HTTP.Transport}
	client := *c.config.HTTP
	client.Transport = seen
	// The session's own buckets would queue unrelated interactions, and are never freed.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	answer, err := session.RequestWithLockedBucket(call.method, api+call.path, contentType, body, bucket, 0,
		discordgo.WithContext(ctx), discordgo.WithClient(&client))
	c.config.Meter.Responses.WithLabelValues(call.name, strconv.Itoa(seen.status)).Inc()

	switch {
	case seen.status > http.StatusCreated && seen.status != http.StatusNoContent:
		err = readError(seen.status, seen.header, answer)
	case err != nil:
		err = withoutAddress(err)
	case call.result != nil && (len(answer) > 0 || !call.interaction) && json.Unmarshal(answer, call.result) != nil:
		err = errors.New("the answer was not Discord's JSON")
	}
	return seen.header, err
}

func encode(call call) (contentType string, body []byte, err error) {
	if call.body == nil {
		return "", nil, nil
	}
	payload, err := json.Marshal(call.body)
	if err != nil || len(call.files) == 0 {
		return "application/json", payload, err
	}
	// Writes to a buffer cannot fail.
	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	_ = form.WriteField("payload_json", string(payload))
	for i, file := range call.files {
		part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	return form.FormDataContentType(), buffer.Bytes(), nil
}
