package bot

import (
	"strings"
	"testing"
)

func BenchmarkOrdinaryMessages(b *testing.B) {
	responder := new(responder)
	event := []byte(
		`{"id":"1","type":0,"guild_id":"2","channel_id":"3","author":{"id":"4"},"content":"` + strings.Repeat(
			"She looks at the gap. ",
			40,
		) + `"}`,
	)
	b.ReportAllocs()
	for b.Loop() {
		responder.receiveChat(b.Context(), event)
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "messages/s")
}
