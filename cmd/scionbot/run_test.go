package main

import (
	"context"
	"encoding/json"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/rs/zerolog"
)

// answering starts a stand-in for Discord that gives every request the same status.
func answering(t *testing.T, status int, asked func()) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		asked()
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestWithNoToken(t *testing.T) {
	isolate(t)
	expect(t, failed, "scionbot play --example", "--api-url", answering(t, http.StatusUnauthorized, func() {}))
	if left, _ := filepath.Glob("*"); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestWithARejectedToken(t *testing.T) {
	isolate(t)
	t.Setenv("DISCORD_TOKEN", "hunter2")
	got := expect(t, failed, "token", "run", "--api-url", answering(t, http.StatusUnauthorized, func() {}))
	if strings.Contains(got.out+got.err, "hunter2") {
		t.Errorf("the token was echoed: %s", got.err)
	}
}

func TestStoppingWhileDiscordIsDown(t *testing.T) {
	isolate(t)
	t.Setenv("DISCORD_TOKEN", madeUpToken)
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	got := runWith(ctx, "", "--api-url", answering(t, http.StatusBadGateway, stop), "--listen", "0")
	if got.status != succeeded || !strings.Contains(got.err, "127.0.0.1") {
		t.Errorf("got %+v", got)
	}
	for line := range strings.Lines(got.err) {
		if !json.Valid([]byte(line)) {
			t.Errorf("logged %q, which is not JSON", line)
		}
	}
	expect(t, succeeded, "is sound", "check")
}

func TestAutomaticBackupsRotate(t *testing.T) {
	isolate(t)
	synctest.Test(t, func(t *testing.T) {
		store := openLive(t)
		s := settings{DB: "scionbot.db", BackupDir: "backups", BackupInterval: time.Hour, BackupKeep: 3}
		for _, run := range []struct {
			length  time.Duration
			backups int
		}{{time.Minute, 1}, {50 * time.Minute, 1}, {10 * time.Minute, 2}, {5 * time.Hour, 3}} {
			ctx, stop := context.WithTimeout(t.Context(), run.length)
			newBackupSchedule(store, s, zerolog.Nop()).run(ctx)
			stop()
			if kept, _ := os.ReadDir("backups"); len(kept) != run.backups {
				t.Errorf("after a further run of %v there are %d backups, want %d", run.length, len(kept), run.backups)
			}
		}
	})
}

func TestTheFirstBackup(t *testing.T) {
	for age, want := range map[time.Duration]time.Duration{
		math.MaxInt64: settling, 7 * time.Hour: settling, 4 * time.Hour: 2 * time.Hour, -900 * time.Hour: settling,
	} {
		if got := firstBackupIn(age, 6*time.Hour); got != want {
			t.Errorf("with one %v old, the next is in %v, want %v", age, got, want)
		}
	}
}

func TestListenAddress(t *testing.T) {
	for typed, want := range map[string]string{
		"9090": "127.0.0.1:9090", ":9090": "127.0.0.1:9090", "0.0.0.0:9090": "0.0.0.0:9090", "[::1]:9090": "[::1]:9090",
	} {
		if got := listenAddress(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}

func TestMonitor(t *testing.T) {
	var healthy atomic.Bool
	server, err := startMonitor("0", healthy.Load, prometheus.NewRegistry(), zerolog.Nop())
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	get := func(path string, status int, words string) {
		t.Helper()
		response, err := http.Get("http://" + server.Addr + path)
		if err != nil {
			t.Fatal(err)
		}
		defer response.Body.Close()
		if body, _ := io.ReadAll(response.Body); response.StatusCode != status ||
			!strings.Contains(string(body), words) {
			t.Errorf("%s: got %d %.80q", path, response.StatusCode, body)
		}
	}
	get("/healthz", http.StatusServiceUnavailable, "not connected")
	healthy.Store(true)
	get("/healthz", http.StatusOK, "ok")
	get("/metrics", http.StatusOK, "go_goroutines")
	if _, err := startMonitor(server.Addr, healthy.Load, prometheus.NewRegistry(), zerolog.Nop()); err == nil ||
		!strings.Contains(err.Error(), "free port") {
		t.Errorf("on a port in use, got %v", err)
	}
}
