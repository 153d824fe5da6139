package gateway

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"net"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// Why a connection ended, when no close code says.
var (
	errReconnect = errors.New("Discord asked for a reconnect")
	errInvalid   = errors.New("Discord ended the session")
)

const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	// smallFrame is more than any of those three, or a close frame, takes.
	smallFrame = 512
)

// watchedConn lies between discordgo and the socket, and ends the connection at the first
// sign of trouble, with the cause. Left to itself discordgo hides close codes,
// deadlocks on op 7 in the handshake, identifies without limit on op 9, and answers
// a broken connection with a close frame that forfeits the session.
type watchedConn struct {
	net.Conn
	in *bufio.Reader
	// live ends with the connection.
	live context.Context
	end  context.CancelCauseFunc
	// greeted is set by Hello, which discordgo answers by identifying or resuming.
	greeted *atomic.Bool
	// reached is set once the server has agreed to be a WebSocket.
	reached *atomic.Bool

	upgraded bool
	// unread is what remains of the present frame, or of the HTTP response before the first.
	unread int
	// patience is how long the server may be silent: two heartbeats.
	patience time.Duration
}

func (w *watchedConn) Read(p []byte) (n int, err error) {
	if w.unread == 0 {
		w.unread, err = w.next()
	}
	if err == nil {
		n, err = w.in.Read(p[:min(len(p), w.unread)])
		w.unread -= n
	}
	if err != nil {
		w.end(err)
	}
	return n, err
}

// Write never fails: the reader hears of the end, and if a writer did too,
// discordgo would close the session twice, the second time perhaps after it reopened.
func (w *watchedConn) Write(p []byte) (int, error) {
	if w.live.Err() == nil {
		if _, err := w.Conn.Write(p); err != nil {
			w.end(err)
		}
	}
	return len(p), nil
}

// next looks at what comes next without consuming it, and returns its size.
func (w *watchedConn) next() (int, error) {
	if !w.upgraded {
		w.upgraded = true
		return w.responseSize()
	}
	if w.patience > 0 {
		_ = w.SetReadDeadline(time.Now().Add(w.patience)) // If the socket is closed, the read says so.
	}
	header, size, err := w.frameSize()
	if err != nil || size > smallFrame {
		return header + size, err
	}
	frame, err := w.in.Peek(header + size)
	if err != nil {
		return 0, err
	}
	return len(frame), w.inspect(int(frame[0]&0x0f), frame[header:])
}

func (w *watchedConn) responseSize() (int, error) {
	for size := 1; ; size++ {
		seen, err := w.in.Peek(size)
		if err != nil {
			return 0, err
		}
		if !bytes.HasSuffix(seen, []byte("\r\n\r\n")) {
			continue
		}
		if !bytes.HasPrefix(seen, []byte("HTTP/1.1 101")) {
			return 0, websocket.ErrBadHandshake // What follows is no frame.
		}
		w.reached.Store(true)
		return size, nil
	}
}

// frameSize reads a WebSocket frame's header (RFC 6455, section 5.2). A server's frames are not masked.
func (w *watchedConn) frameSize() (header, payload int, err error) {
	start, err := w.in.Peek(2)
	if err != nil {
		return 0, 0, err
	}
	switch size := int(start[1] & 0x7f); size {
	case 126:
		header = 4
	case 127:
		header = 10
	default:
		return 2, size, nil
	}
	if start, err = w.in.Peek(header); err != nil {
		return 0, 0, err
	}
	for _, digit := range start[2:] {
		if payload >= 1<<22 {
			return 0, 0, websocket.ErrReadLimit
		}
		payload = payload<<8 | int(digit)
	}
	return header, payload, nil
}

func (w *watchedConn) inspect(frameType int, payload []byte) error {
	if frameType == websocket.CloseMessage {
		closed := &websocket.CloseError{Code: websocket.CloseNoStatusReceived}
		if len(payload) >= 2 {
			closed.Code = int(binary.BigEndian.Uint16(payload))
		}
		return closed
	}
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	_ = json.Unmarshal(payload, &event) // Anything else is for discordgo to judge.
	switch event.Op {
	case opReconnect:
		return errReconnect
	case opInvalidSession:
		if resumable := string(event.Data) == "true"; resumable {
			return errReconnect
		}
		return errInvalid
	case opHello:
		var hello struct {
			IntervalMS int64 `json:"heartbeat_interval"`
		}
		if json.Unmarshal(event.Data, &hello) != nil || hello.IntervalMS <= 0 {
			return errors.New("the gateway's greeting had no heartbeat interval")
		}
		w.patience = 2 * time.Duration(hello.IntervalMS) * time.Millisecond
		w.greeted.Store(true)
	}
	return nil
}
