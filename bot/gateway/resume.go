package gateway

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/gorilla/websocket"
)

// resumeAddress reads where READY says to resume, without the query that discordgo adds itself.
// It is empty if that is nowhere.
func resumeAddress(ready []byte) string {
	var said struct {
		Address string `json:"resume_gateway_url"`
	}
	_ = json.Unmarshal(ready, &said) // With none, the first address serves.
	address, err := url.Parse(said.Address)
	if err != nil || address.Host == "" {
		return ""
	}
	address.RawQuery = ""
	return address.String()
}

// pointAt makes discordgo dial an address from now on. It keeps the one that it has until
// a dial fails, and then asks GET /gateway. So one dial is failed, and that question answered here.
func (s *session) pointAt(address string) {
	s.discord.Dialer = &websocket.Dialer{NetDialContext: func(context.Context, string, string) (net.Conn, error) {
		return nil, errors.New("not dialled")
	}}
	_ = s.discord.Open() // It is meant to fail.
	s.discord.Client = &http.Client{Transport: gatewayAnswer(address)}
}

// gatewayAnswer answers every request as GET /gateway would, with this address.
type gatewayAnswer string

func (a gatewayAnswer) RoundTrip(*http.Request) (*http.Response, error) {
	body, err := json.Marshal(map[string]gatewayAnswer{"url": a})
	return &http.Response{
		StatusCode: http.StatusOK,
		Header:     http.Header{},
		Body:       io.NopCloser(bytes.NewReader(body)),
	}, err
}
