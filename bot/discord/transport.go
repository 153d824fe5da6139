package discord

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// connections bounds the sockets to one host. All are kept for reuse.
const connections = 256

// Dial opens a network connection.
type Dial func(ctx context.Context, network, address string) (net.Conn, error)

// NewHTTP returns a client for Discord's API and its file hosts. If proxy is not
// empty, every request goes to that scheme and host instead.
func NewHTTP(proxy string, dial Dial) (*http.Client, error) {
	transport := &redirect{Transport: &http.Transport{
		DialContext:         dial,
		ForceAttemptHTTP2:   true,
		HTTP2:               &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
		TLSHandshakeTimeout: 10 * time.Second,
		MaxConnsPerHost:     connections,
		MaxIdleConnsPerHost: connections,
		IdleConnTimeout:     90 * time.Second,
	}}
	if proxy != "" {
		to, err := url.Parse(strings.TrimRight(strings.TrimSpace(proxy), "/"))
		if err != nil || (to.Scheme != "http" && to.Scheme != "https") || to.Host == "" ||
			to.Path != "" || to.RawQuery != "" || to.User != nil {
			return nil, errors.New("the API address must be only a scheme and a host, such as http://127.0.0.1:8080")
		}
		transport.to = to
	}
	return &http.Client{
		Transport: transport,
		// A redirect could lead a download, or the token, to any host.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}, nil
}

// redirect sends every request to a proxy, including discordgo's own, whose addresses cannot be set.
type redirect struct {
	*http.Transport
	to *url.URL
}

func (r *redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	if r.to != nil {
		address := *request.URL
		address.Scheme, address.Host = r.to.Scheme, r.to.Host
		request = request.WithContext(request.Context())
		request.URL, request.Host = &address, ""
	}
	return r.Transport.RoundTrip(request)
}

// withoutAddress drops the address from a transport error: it may hold a token or a signature.
func withoutAddress(err error) error {
	if wrapped, ok := errors.AsType[*url.Error](err); ok {
		return wrapped.Err
	}
	return err
}
