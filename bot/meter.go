package bot

import (
	"errors"

	"github.com/prometheus/client_golang/prometheus"
)

// meter counts what the bot does. No label ever holds an id or a user's text.
type meter struct {
	Interactions *prometheus.CounterVec
	Acknowledged prometheus.Histogram
	Deferrals    prometheus.Counter
	Reconnects   prometheus.Counter
	Responses    *prometheus.CounterVec
}

// newMeter registers the metrics, unless the registry is nil.
func newMeter(registry prometheus.Registerer) (*meter, error) {
	counter := func(name, help string) prometheus.CounterOpts {
		return prometheus.CounterOpts{Namespace: "scionbot", Name: name, Help: help}
	}
	m := &meter{
		Interactions: prometheus.NewCounterVec(
			counter("interactions_total", "Interactions, by kind and outcome."), []string{"kind", "outcome"}),
		Acknowledged: prometheus.NewHistogram(prometheus.HistogramOpts{
			Namespace: "scionbot", Name: "acknowledge_seconds",
			Help:    "Time from an interaction's arrival until Discord took its first answer.",
			Buckets: []float64{.005, .025, .1, .25, .5, 1, 1.5, 2, 2.5, 3},
		}),
		Deferrals:  prometheus.NewCounter(counter("deferrals_total", "Interactions whose answer was deferred.")),
		Reconnects: prometheus.NewCounter(counter("gateway_reconnects_total", "Gateway connections lost or not made.")),
		Responses: prometheus.NewCounterVec(
			counter("rest_responses_total", "Discord's answers, by route and HTTP status; 0 is no answer."),
			[]string{"route", "status"},
		),
	}
	if registry == nil {
		return m, nil
	}
	return m, errors.Join(
		registry.Register(m.Interactions), registry.Register(m.Acknowledged), registry.Register(m.Deferrals),
		registry.Register(m.Reconnects), registry.Register(m.Responses),
	)
}
