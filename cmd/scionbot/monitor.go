package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"github.com/rs/zerolog"
)

// startMonitor serves /healthz and /metrics until the server is closed.
func startMonitor(
	listen string,
	healthy func() bool,
	metrics *prometheus.Registry,
	log zerolog.Logger,
) (*http.Server, error) {
	listener, err := net.Listen("tcp", listenAddress(listen))
	if err != nil {
		return nil, fmt.Errorf(
			`/healthz and /metrics cannot be served: %w. Set listen to a free port, as in "9090" or "0.0.0.0:9090"`,
			err,
		)
	}
	metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", promhttp.HandlerFor(metrics, promhttp.HandlerOpts{}))
	routes.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if !healthy() {
			http.Error(w, "not connected to Discord", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{
		Addr:              listener.Addr().String(),
		Handler:           routes,
		ReadHeaderTimeout: 10 * time.Second,
		IdleTimeout:       2 * time.Minute,
	}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			log.Error().Err(err).Msg("/healthz and /metrics are no longer served")
		}
	}()
	log.Info().Str("address", server.Addr).Msg("serving /healthz and /metrics")
	return server, nil
}

// listenAddress keeps to loopback unless a host is named.
func listenAddress(listen string) string {
	if port := strings.TrimPrefix(listen, ":"); !strings.Contains(port, ":") {
		return "127.0.0.1:" + port
	}
	return listen
}
