package gateway

import (
	"context"
	"encoding/pem"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
)

// The stand-in speaks plain HTTP, but Discord does not.
func TestTheTapReadsFramesOfEverySizeThroughTLS(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the test's certificate is trusted through SSL_CERT_FILE")
	}
	sizes := []int{0, 125, 126, smallFrame, smallFrame + 1, 65535, 65536, 1 << 20, 1}
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer conn.Close()
		for _, size := range sizes {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(strings.Repeat("x", size)))
		}
		_ = conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4011, "Sharding required"))
	}))
	defer server.Close()
	roots := filepath.Join(t.TempDir(), "roots.pem")
	certificate := pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw})
	if err := os.WriteFile(roots, certificate, 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("SSL_CERT_FILE", roots)

	c := &connection{session: &session{config: &Config{Dial: new(net.Dialer).DialContext}}}
	c.live, c.end = context.WithCancelCause(t.Context())
	dialer := websocket.Dialer{NetDialTLSContext: c.dialer(true)}
	conn, response, err := dialer.Dial("wss"+strings.TrimPrefix(server.URL, "https"), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	for _, size := range sizes {
		if _, data, err := conn.ReadMessage(); err != nil || len(data) != size {
			t.Fatalf("a frame of %d bytes came as %d: %v", size, len(data), err)
		}
	}
	if _, _, err := conn.ReadMessage(); err == nil || closeCode(context.Cause(c.live)) != 4011 {
		t.Errorf("the connection ended with %v", context.Cause(c.live))
	}
}
