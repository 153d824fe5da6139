// Package discord holds the JSON that passes to and from Discord, and calls its HTTP API within the rate limits.
// discordgo's own types lack some of these fields, and drop others when they are empty or zero.
// No error from this package holds a token, or any text that was sent.
package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"scionbot/commands/chat"
)

const (
	api = "https://discord.com/api/v10"
	// userAgent has the form that Discord asks for.
	userAgent = "DiscordBot (https://discord.com/developers/applications, 1) scionbot"
	maxTries  = 4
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
	Backoff   Backoff
	// Responses counts answers by route and status.
	Responses *prometheus.CounterVec
}

// Client is safe for concurrent use.
type Client struct {
	config Config
	limits *limits
}

// New returns a Client.
func New(config Config) *Client {
	return &Client{config: config, limits: newLimits(config.PerSecond)}
}

// route is a kind of request, and what its rate limit is counted against.
type route struct {
	name    string
	channel chat.ChannelID
}

// call is one request.
type call struct {
	// name and channel make the route.
	name         string
	channel      chat.ChannelID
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
			if leave, err = c.limits.enter(ctx, route{call.name, call.channel}); err != nil {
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
			Pause(ctx, wait) != nil {
			return err
		}
	}
}

func (c *Client) try(ctx context.Context, call call, contentType string, body []byte) (http.Header, error) {
	ctx, cancel := context.WithTimeout(ctx, tryTimeout+time.Duration(len(body)/slowUplink)*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, call.method, api+call.path, bytes.NewReader(body))
	if err != nil {
		return nil, withoutAddress(err)
	}
	request.Header.Set("User-Agent", userAgent)
	if contentType != "" {
		request.Header.Set("Content-Type", contentType)
	}
	if !call.ownToken {
		request.Header.Set("Authorization", "Bot "+c.config.Token)
	}
	response, err := c.config.HTTP.Do(request)
	if err != nil {
		c.config.Responses.WithLabelValues(call.name, "0").Inc()
		return nil, withoutAddress(err)
	}
	defer response.Body.Close()
	c.config.Responses.WithLabelValues(call.name, strconv.Itoa(response.StatusCode)).Inc()

	answer, err := io.ReadAll(response.Body)
	switch {
	case response.StatusCode >= http.StatusMultipleChoices:
		err = readError(response.StatusCode, response.Header, answer)
	case err != nil, call.result == nil, call.interaction && len(answer) == 0:
	case json.Unmarshal(answer, call.result) != nil:
		err = errors.New("the answer was not Discord's JSON")
	}
	return response.Header, err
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
