package standin

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"
)

const (
	identifiesADay = 1000
	// privileged is the members, presences and message content intents.
	privileged = 1<<1 | 1<<8 | 1<<15
	// maxReplay is how many events a session keeps for a resume.
	maxReplay  = 1 << 13
	resumePath = "/resume"
)

// gateway is the state of the sockets and sessions.
type gateway struct {
	sockets    map[*socket]bool
	sessions   map[string]*session
	handshakes []Upset
	logins     Logins
	// lanes holds the time of each lane's last identify.
	lanes map[int]time.Time

	holding bool
	held    []*Exchange
}

func newGateway() gateway {
	return gateway{sockets: map[*socket]bool{}, sessions: map[string]*session{}, lanes: map[int]time.Time{}}
}

// Logins counts the sockets opened, and the identifies and resumes sent on them.
type Logins struct{ Sockets, Identifies, Resumes int }

// Logins returns the counts so far.
func (d *Discord) Logins() Logins {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.logins
}

// WaitConnected waits until exactly so many shards are connected. After killing
// a bot, wait for 0 before starting the next.
func (d *Discord) WaitConnected(shards int) {
	d.t.Helper()
	d.Await("the bot's shards", func() bool {
		d.mu.Lock()
		defer d.mu.Unlock()
		connected := 0
		for _, s := range d.sessions {
			if s.socket != nil {
				connected++
			}
		}
		return connected == shards
	})
}

// session outlives its sockets, and keeps events for the next.
type session struct {
	id           string
	shard, count int
	socket       *socket
	sequence     int
	intents      int
	// replay holds the newest events, the last of which has the present sequence number.
	replay []object
}

func (s *session) dispatch(name string, data any) {
	s.sequence++
	event := object{"op": opDispatch, "s": s.sequence, "t": name, "d": data}
	s.replay = append(s.replay, event)
	if len(s.replay) > maxReplay {
		s.replay = s.replay[1:]
	}
	if s.socket != nil {
		s.socket.send(event)
	}
}

func (d *Discord) getGateway(*request) (any, *refusal) {
	return object{
		"url":    "ws" + strings.TrimPrefix(d.URL, "http") + "/socket",
		"shards": d.options.Shards,
		"session_start_limit": object{
			"total": identifiesADay, "remaining": d.identifiesLeft(),
			"reset_after": (24 * time.Hour).Milliseconds(), "max_concurrency": d.options.MaxConcurrency,
		},
	}, nil
}

func (d *Discord) identifiesLeft() int {
	return identifiesADay - d.options.IdentifiesUsed - d.logins.Identifies
}

// login is an identify or a resume.
type login struct {
	Token     string
	Intents   *int
	Shard     [2]int
	SessionID string `json:"session_id"`
	Seq       int
}

func (d *Discord) logIn(s *socket, op int, data []byte) {
	if op == opIdentify {
		d.logins.Identifies++
	} else {
		d.logins.Resumes++
	}
	l := login{Shard: [2]int{0, 1}}
	switch err := json.Unmarshal(data, &l); {
	case s.muted:
	case err != nil:
		d.turnAway(s, 4002, err.Error())
	case s.session != nil:
		d.turnAway(s, 4005, "already authenticated")
	case strings.TrimPrefix(l.Token, "Bot ") != Token:
		d.turnAway(s, 4004, "a wrong token")
	case strings.HasPrefix(s.address, resumePath) == (op == opIdentify),
		!strings.HasSuffix(s.address, "?v=9&encoding=json"):
		d.turnAway(s, 4000, "a login at the wrong address, "+s.address)
	case s.spoil != nil:
		d.upset(s, *s.spoil)
	case op == opIdentify:
		d.identify(s, l)
	default:
		d.resume(s, l)
	}
}

func (d *Discord) identify(s *socket, l login) {
	shard, count := l.Shard[0], l.Shard[1]
	lane := shard % d.options.MaxConcurrency
	switch {
	case d.identifiesLeft() < 0:
		d.turnAway(s, 4004, "more than 1,000 identifies in a day, which resets the token")
	case shard < 0 || shard >= count:
		d.turnAway(s, 4010, "an invalid shard")
	case l.Intents == nil:
		d.turnAway(s, 4013, "no intents")
	case *l.Intents&privileged&^d.allowedIntents() != 0:
		d.turnAway(s, 4014, "a privileged intent")
	case time.Since(d.lanes[lane]) < d.options.IdentifyGap:
		d.rejections = append(d.rejections,
			Rejection{"gateway", opInvalidSession, "an identify too soon after the last"})
		d.upset(s, Invalidate)
	default:
		d.lanes[lane] = time.Now()
		maps.DeleteFunc(d.sessions,
			func(_ string, old *session) bool { return old.socket == nil && old.shard == shard })
		s.session = &session{id: d.snowflake(), shard: shard, count: count, socket: s, intents: *l.Intents}
		d.sessions[s.session.id] = s.session
		s.session.dispatch("READY", object{
			"resume_gateway_url": "ws" + strings.TrimPrefix(d.URL, "http") + resumePath,
			"v":                  9, "session_id": s.session.id, "shard": l.Shard, "guilds": []object{},
			"user":        object{"id": ApplicationID, "username": "scionbot", "bot": true},
			"application": object{"id": ApplicationID},
		})
	}
}

func (d *Discord) resume(s *socket, l login) {
	session := d.sessions[l.SessionID]
	switch {
	case session == nil || session.sequence-l.Seq > len(session.replay):
		d.upset(s, Invalidate)
	case l.Seq > session.sequence:
		d.turnAway(s, 4007, "a sequence number from the future")
	default:
		if session.socket != nil {
			d.upset(session.socket, Drop)
		}
		s.session, session.socket = session, s
		for _, event := range session.replay[len(session.replay)-(session.sequence-l.Seq):] {
			s.send(event)
		}
		session.dispatch("RESUMED", object{})
	}
}

// deliver sends an interaction to its server's shard. With no session there it is lost, as on Discord.
func (d *Discord) deliver(x *Exchange) {
	if d.holding {
		d.held = append(d.held, x)
		return
	}
	ticks := 0
	if x.channel.guild != nil {
		ticks = x.channel.guild.ticks
	}
	for _, s := range d.sessions {
		if ticks%s.count == s.shard {
			s.dispatch("INTERACTION_CREATE", x.event)
		}
	}
}

// Reorder runs act, and only then sends the interactions that it caused, newest first.
func (d *Discord) Reorder(act func()) {
	d.locked(func() { d.holding = true })
	act()
	d.mu.Lock()
	defer d.mu.Unlock()
	d.holding = false
	for _, x := range slices.Backward(d.held) {
		d.deliver(x)
	}
	d.held = nil
}
