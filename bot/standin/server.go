package standin

import (
	"cmp"
	"encoding/json"
	"io"
	"maps"
	"mime"
	"net/http"
	"slices"
	"strings"
	"time"
)

const maxRequestSize = 25 << 20

// request is a call to the API, with its JSON and files read.
type request struct {
	*http.Request
	payload []byte
	files   []File
}

func (r *request) decode(into any) *refusal {
	if err := json.Unmarshal(r.payload, into); err != nil {
		return badBody(err.Error())
	}
	return nil
}

// handler runs under the stand-in's lock. A nil result is No Content.
type handler func(*request) (any, *refusal)

func (d *Discord) routes() http.Handler {
	api := http.NewServeMux()
	// The routes are spelt as in Discord's OpenAPI description, where their schemas are looked up.
	for route, handle := range map[string]handler{
		"GET /gateway":          d.getGateway,
		"GET /gateway/bot":      d.getGateway,
		"GET /applications/@me": d.getApplication,

		"PUT /applications/{application_id}/commands": d.register,
		"GET /applications/{application_id}/commands": d.listCommands,
		"GET /users/@me":                           d.getSelf,
		"GET /guilds/{guild_id}/roles":             d.listRoles,
		"GET /guilds/{guild_id}/members/{user_id}": d.getMember,

		"GET /channels/{channel_id}":                               d.getChannel,
		"PATCH /channels/{channel_id}":                             d.editChannel,
		"DELETE /channels/{channel_id}/messages/{message_id}":      d.deleteMessage,
		"GET /channels/{channel_id}/messages":                      d.history,
		"POST /channels/{channel_id}/messages":                     d.createMessage,
		"PATCH /channels/{channel_id}/messages/{message_id}":       d.editMessage,
		"PUT /channels/{channel_id}/messages/pins/{message_id}":    d.pin,
		"DELETE /channels/{channel_id}/messages/pins/{message_id}": d.pin,
		"GET /channels/{channel_id}/thread-members/{user_id}":      d.threadMember,
		"PUT /channels/{channel_id}/thread-members/{user_id}":      d.threadMember,
		"GET /channels/{channel_id}/webhooks":                      d.listWebhooks,
		"POST /channels/{channel_id}/webhooks":                     d.createWebhook,

		"POST /interactions/{interaction_id}/{interaction_token}/callback":    d.callback,
		"POST /webhooks/{webhook_id}/{webhook_token}":                         d.execute,
		"PATCH /webhooks/{webhook_id}/{webhook_token}/messages/@original":     d.editOriginal,
		"DELETE /webhooks/{webhook_id}/{webhook_token}/messages/@original":    d.deleteOriginal,
		"GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}":    d.getWebhookPost,
		"PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}":  d.editWebhookPost,
		"DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": d.deleteWebhookPost,
	} {
		api.HandleFunc(route, func(w http.ResponseWriter, r *http.Request) { d.serve(w, r, route, handle) })
	}
	unknown := func(w http.ResponseWriter, r *http.Request) { d.refuse(w, r.Method+" "+r.URL.Path, unknownRoute) }
	api.HandleFunc("/", unknown)

	mux := http.NewServeMux()
	mux.Handle("/api/v9/", http.StripPrefix("/api/v9", api))
	mux.Handle("/api/v10/", http.StripPrefix("/api/v10", api))
	mux.HandleFunc("GET /socket/", d.serveSocket)
	if !d.options.NoResuming {
		mux.HandleFunc("GET "+resumePath+"/", d.serveSocket)
	} else {
		mux.HandleFunc("GET "+resumePath+"/", http.NotFound)
	}
	mux.HandleFunc("GET /ephemeral-attachments/", d.serveUpload)
	mux.HandleFunc("/", unknown)
	return mux
}

func (d *Discord) getApplication(*request) (any, *refusal) {
	application := object{
		"id":                        ApplicationID,
		"interactions_endpoint_url": nil,
		"integration_types_config":  object{"0": object{}},
	}
	maps.Copy(application, d.options.Application)
	return application, nil
}

func (d *Discord) serve(w http.ResponseWriter, r *http.Request, route string, handle handler) {
	d.serving.Add(1)
	defer d.serving.Add(-1)
	in, err := read(w, r)
	if err != nil && r.Context().Err() != nil {
		return // The bot has gone.
	}
	fault := d.nextFault(route, r.URL.Path)
	select {
	case <-time.After(fault.Delay):
	case <-d.stopped:
	}
	if fault.Status != 0 && !fault.Landed {
		fault.write(w)
		return
	}
	if err == nil {
		err = d.admit(in, route)
	}
	var result any
	if err == nil {
		d.locked(func() { result, err = handle(in) })
	}
	switch {
	case err != nil:
		d.refuse(w, route, err)
	case fault.Status != 0:
		fault.write(w)
	case result == nil:
		w.WriteHeader(http.StatusNoContent)
	default:
		writeJSON(w, http.StatusOK, result)
	}
}

// admit checks the bot's token, its rate and the body's schema.
func (d *Discord) admit(r *request, route string) *refusal {
	if route != "GET /gateway" && !strings.Contains(route, "_token}") && r.Header.Get("Authorization") != "Bot "+Token {
		return unauthorized
	}
	ofInteraction := r.PathValue("interaction_id") != "" || r.PathValue("webhook_id") == ApplicationID
	if route != "GET /gateway" && !ofInteraction && !d.options.Unlimited && !d.withinRate() {
		return rateLimited
	}
	if d.options.SkipOpenAPI || len(r.payload) == 0 {
		return nil
	}
	return conform(route, r.payload)
}

func (d *Discord) withinRate() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	const perSecond = 50
	d.arrivals = slices.DeleteFunc(d.arrivals, func(at time.Time) bool { return time.Since(at) >= time.Second })
	if len(d.arrivals) >= perSecond {
		return false
	}
	d.arrivals = append(d.arrivals, time.Now())
	return true
}

// ForgetRate starts the limit on requests afresh, as if a second had passed.
func (d *Discord) ForgetRate() { d.locked(func() { d.arrivals = nil }) }

func read(w http.ResponseWriter, r *http.Request) (*request, *refusal) {
	if r.ContentLength > maxRequestSize {
		_, _ = io.Copy(io.Discard, r.Body) // So that the sender gets as far as reading the answer.
		return nil, tooLarge
	}
	r.Body = http.MaxBytesReader(w, r.Body, maxRequestSize)
	in := &request{Request: r}
	var err error
	switch kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); {
	case kind == "application/json":
		in.payload, err = io.ReadAll(r.Body)
	case kind == "multipart/form-data":
		err = in.readForm()
	case r.ContentLength != 0:
		return nil, badBody("the body is neither JSON nor a form")
	}
	if err != nil {
		return nil, badBody(err.Error())
	}
	return in, nil
}

func (r *request) readForm() error {
	form, err := r.MultipartReader()
	if err != nil {
		return err
	}
	for {
		part, err := form.NextPart()
		if err == io.EOF { //nolint:errorlint // A wrapped EOF is a body cut short.
			return nil
		}
		if err != nil {
			return err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return err
		}
		if position, isFile := strings.CutPrefix(part.FormName(), "files["); isFile {
			r.files = append(r.files, File{Name: part.FileName(), Data: data, id: strings.TrimSuffix(position, "]")})
		} else if part.FormName() == "payload_json" {
			r.payload = data
		}
	}
}

func (d *Discord) refuse(w http.ResponseWriter, route string, r *refusal) {
	if r != unknownMember { // That is the answer to a question, and no mistake of the bot's.
		d.locked(func() { d.rejections = append(d.rejections, Rejection{route, cmp.Or(r.code, r.status), r.reason}) })
	}
	body := object{"code": r.code, "message": r.reason}
	if r.status == http.StatusTooManyRequests {
		body["retry_after"], body["global"] = 1, r == rateLimited
	}
	writeJSON(w, r.status, body)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // The bot may have gone.
}

func (d *Discord) serveUpload(w http.ResponseWriter, r *http.Request) {
	const route = "GET /ephemeral-attachments"
	if fault := d.nextFault(route, r.URL.Path); fault.Status != 0 {
		fault.write(w)
		return
	}
	var data []byte
	var found bool
	d.locked(func() { data, found = d.uploads[r.URL.Query().Get("hm")] })
	switch {
	case r.Header.Get("Authorization") != "":
		d.refuse(w, route, badBody("the bot's token was sent to the file host"))
	case !found:
		d.refuse(w, route, unknownRoute)
	default:
		_, _ = w.Write(data) // The bot stops reading at its limit.
	}
}
