package standin

import (
	"encoding/json"
	"errors"
	"net/http"

	"github.com/gorilla/websocket"
)

const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11

	// socketBacklog is how many frames may wait for a slow reader before it is cut off.
	socketBacklog = 1 << 14
)

// socket is one gateway connection. Its fields are guarded by the stand-in's lock.
type socket struct {
	conn    *websocket.Conn
	out     chan frame
	session *session
	// address is the path and query that were dialled.
	address string
	// muted is set once the socket has been upset or turned away.
	muted bool
	// spoil, if set, takes the place of the answer to an identify or a resume.
	spoil *Upset
}

type frame struct {
	kind int
	data []byte
}

func (s *socket) send(payload object) {
	data, _ := json.Marshal(payload) // The stand-in's own objects always encode.
	s.queue(frame{websocket.TextMessage, data})
}

func (s *socket) close(code int) {
	s.queue(frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")})
	s.muted = true
}

func (s *socket) queue(f frame) {
	if s.muted {
		return
	}
	select {
	case s.out <- f:
	default:
		_ = s.conn.Close()
	}
}

func (d *Discord) serveSocket(w http.ResponseWriter, r *http.Request) {
	conn, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	s := &socket{conn: conn, out: make(chan frame, socketBacklog), address: r.URL.RequestURI()}
	go func() {
		for f := range s.out {
			_ = conn.WriteMessage(f.kind, f.data) // The reader learns of a dead socket.
		}
	}()
	d.locked(func() { d.greet(s) })
	for {
		_, data, err := conn.ReadMessage()
		if err != nil {
			d.locked(func() { d.part(s, err) })
			return
		}
		d.locked(func() { d.hear(s, data) })
	}
}

func (d *Discord) greet(s *socket) {
	d.sockets[s] = true
	d.logins.Sockets++
	if len(d.handshakes) > 0 {
		s.spoil, d.handshakes = &d.handshakes[0], d.handshakes[1:]
		if s.spoil.beforeHello {
			d.upset(s, *s.spoil)
		}
	}
	s.send(object{"op": opHello, "d": object{"heartbeat_interval": d.options.Heartbeat.Milliseconds()}})
}

// part tidies up after a socket. A normal close from the bot ends its session too.
func (d *Discord) part(s *socket, cause error) {
	delete(d.sockets, s)
	close(s.out)
	if s.session == nil {
		return
	}
	s.session.socket = nil
	if closed, ok := errors.AsType[*websocket.CloseError](cause); ok && closed.Code <= websocket.CloseGoingAway {
		delete(d.sessions, s.session.id)
	}
}

func (d *Discord) hear(s *socket, data []byte) {
	var payload struct {
		Op int
		D  json.RawMessage
	}
	switch err := json.Unmarshal(data, &payload); {
	case err != nil:
		d.turnAway(s, 4002, "a frame is not JSON")
	case payload.Op == opHeartbeat:
		s.send(object{"op": opHeartbeatAck})
	case payload.Op == opIdentify || payload.Op == opResume:
		d.logIn(s, payload.Op, payload.D)
	default:
		d.turnAway(s, 4001, "an unknown op")
	}
}

func (d *Discord) turnAway(s *socket, code int, reason string) {
	d.rejections = append(d.rejections, Rejection{"gateway", code, reason})
	d.upset(s, CloseWith(code))
}
