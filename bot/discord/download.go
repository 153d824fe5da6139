package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"
)

const downloadTimeout = time.Minute

// Download fetches the first limit bytes of an upload, from Discord's file hosts and no other.
func (c *Client) Download(ctx context.Context, address string, limit int) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, downloadTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil || request.URL.Scheme != "https" ||
		(request.URL.Host != "cdn.discordapp.com" && request.URL.Host != "media.discordapp.net") {
		return nil, errors.New("download: the address is not one of Discord's")
	}
	response, err := c.config.HTTP.Do(request)
	if err != nil {
		return nil, fmt.Errorf("download: %w", withoutAddress(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("download: %w", &Error{Status: response.StatusCode})
	}
	return io.ReadAll(io.LimitReader(response.Body, int64(limit)))
}
