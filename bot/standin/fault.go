package standin

import (
	"net/http"
	"strings"
	"time"
)

// Fault spoils the next requests to a route.
type Fault struct {
	// Route is any part of a method and route, such as "callback" or "POST /channels/{channel_id}/messages".
	Route string
	// In, if set, keeps it to requests that name this channel in their path.
	In *Channel
	// Times is how many requests are spoilt; 0 means 1.
	Times int
	// Delay holds each request up. With no Status, that is the whole fault.
	Delay time.Duration
	// Status and Code make the answer. From 500 up it is HTML, as from a proxy.
	Status, Code int
	// RetryAfter and Global go with a 429.
	RetryAfter time.Duration
	Global     bool
	// Landed lets the request take effect, and spoils only the answer.
	Landed bool
}

// Fail adds a fault. Those that match one request take their turns in order.
func (d *Discord) Fail(fault Fault) {
	fault.Times = max(1, fault.Times)
	d.locked(func() { d.faults = append(d.faults, &fault) })
}

// Mend removes the faults that are still to come.
func (d *Discord) Mend() { d.locked(func() { d.faults = nil }) }

// Requests counts the requests so far to the routes that hold some text.
func (d *Discord) Requests(route string) int {
	d.mu.Lock()
	defer d.mu.Unlock()
	total := 0
	for name, n := range d.requests {
		if strings.Contains(name, route) {
			total += n
		}
	}
	return total
}

// nextFault counts a request, and returns its fault or the zero Fault.
func (d *Discord) nextFault(route, path string) Fault {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.requests[route]++
	for _, fault := range d.faults {
		if fault.Times > 0 && strings.Contains(route, fault.Route) &&
			(fault.In == nil || strings.Contains(path, fault.In.ID)) {
			fault.Times--
			return *fault
		}
	}
	return Fault{}
}

func (f Fault) write(w http.ResponseWriter) {
	if f.Status >= http.StatusInternalServerError {
		http.Error(w, "<html>"+http.StatusText(f.Status)+"</html>", f.Status)
		return
	}
	if f.Global {
		w.Header().Set("X-RateLimit-Global", "true")
	}
	writeJSON(
		w,
		f.Status,
		object{
			"code":        f.Code,
			"message":     http.StatusText(f.Status),
			"retry_after": f.RetryAfter.Seconds(),
			"global":      f.Global,
		},
	)
}

// Upset is a way for the gateway to misbehave.
type Upset struct {
	op, closeCode int
	resumable     bool
	drop          bool
	beforeHello   bool
}

// The upsets, besides [CloseWith].
var (
	// Drop cuts the socket without a word.
	Drop = Upset{drop: true}
	// Reconnect sends op 7.
	Reconnect = Upset{op: opReconnect}
	// Invalidate sends op 9 and forgets the session.
	Invalidate = Upset{op: opInvalidSession}
	// InvalidateResumably sends op 9 and keeps the session.
	InvalidateResumably = Upset{op: opInvalidSession, resumable: true}
	// Silence leaves the socket open and sends nothing more on it.
	Silence = Upset{}
)

// CloseWith closes the socket with a code.
func CloseWith(code int) Upset { return Upset{closeCode: code} }

// BeforeHello moves an upset in a handshake to its very start.
func (u Upset) BeforeHello() Upset {
	u.beforeHello = true
	return u
}

// Upset upsets every open socket. Events from then on are kept for a resume, if the session survives.
func (d *Discord) Upset(upset Upset) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for socket := range d.sockets {
		d.upset(socket, upset)
	}
}

// UpsetHandshakes upsets the next connections, one each, in place of the answer to their identify or resume.
func (d *Discord) UpsetHandshakes(upsets ...Upset) {
	d.locked(func() { d.handshakes = append(d.handshakes, upsets...) })
}

func (d *Discord) upset(s *socket, u Upset) {
	switch {
	case u.drop:
		_ = s.conn.Close() // Its reader tidies up.
	case u.closeCode != 0:
		s.close(u.closeCode)
	case u.op == opInvalidSession:
		s.send(object{"op": u.op, "d": u.resumable})
	case u.op != 0:
		s.send(object{"op": u.op, "d": nil})
	}
	s.muted = true
	if session := s.session; session != nil {
		session.socket, s.session = nil, nil
		if u == Invalidate || u.closeCode == 4004 || u.closeCode == 4007 || u.closeCode >= 4009 {
			delete(d.sessions, session.id)
		}
	}
}
