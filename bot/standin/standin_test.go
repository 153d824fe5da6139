package standin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/gorilla/websocket"
)

// rig calls a stand-in as a careless bot would.
type rig struct {
	*Discord
	t     *testing.T
	main  *Channel
	alice *User
}

const commandsPath = "/applications/" + ApplicationID + "/commands"

func newRig(t *testing.T, options Options) *rig {
	if options.Deadline == 0 {
		options.Deadline = time.Minute
	}
	d := New(t, options)
	r := &rig{Discord: d, t: t, main: d.Guild().Channel("main"), alice: d.User("alice")}
	r.want(0, "PUT", commandsPath, `[{"name":"roll","description":"d","options":[
		{"type":3,"name":"pool","description":"d","required":true,"autocomplete":true,"max_length":30},
		{"type":3,"name":"note","description":"d"},
		{"type":4,"name":"dice","description":"d","min_value":1,"max_value":3},
		{"type":3,"name":"part","description":"d","choices":[{"name":"attack","value":"attack"}]}]},
		{"name":"stunt","description":"d","options":[{"type":1,"name":"ask","description":"d"}]}]`)
	return r
}

// want makes a request, checks the code that it is rejected with, if any, and returns the answer.
func (r *rig) want(code int, method, path, body string, files ...File) (answer struct{ ID, Token string }) {
	r.t.Helper()
	payload, contentType := bytes.NewBufferString(body), "application/json"
	if len(files) > 0 {
		payload = new(bytes.Buffer)
		form := multipart.NewWriter(payload)
		_ = form.WriteField("payload_json", body)
		for i, file := range files {
			part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
			_, _ = part.Write(file.Data)
		}
		_ = form.Close()
		contentType = form.FormDataContentType()
	}
	request, _ := http.NewRequest(method, r.URL+"/api/v10"+path, payload)
	request.Header.Set("Authorization", "Bot "+Token)
	request.Header.Set("Content-Type", contentType)
	response, err := r.server.Client().Do(request)
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	_ = json.NewDecoder(response.Body).Decode(&answer)
	rejections, got := r.TakeRejections(), 0
	if len(rejections) > 0 {
		got = rejections[0].Code
	}
	if got != code || (code == 0) != (response.StatusCode < http.StatusBadRequest) {
		r.t.Errorf("%s %s %.80s: HTTP %d, %v; want code %d", method, path, body, response.StatusCode, rejections, code)
	}
	return answer
}

func (r *rig) callback(code int, x *Exchange, kind int, data string) {
	r.t.Helper()
	r.want(code, "POST", "/interactions/"+x.ID+"/"+InteractionTokenPrefix+x.ID+"/callback",
		fmt.Sprintf(`{"type":%d,"data":%s}`, kind, data))
}

func (r *rig) roll() *Exchange { return r.alice.Type(r.main, "/roll pool:7") }

func messagesOf(c *Channel) string { return "/channels/" + c.ID + "/messages" }

func followUpsOf(x *Exchange) string {
	return "/webhooks/" + ApplicationID + "/" + InteractionTokenPrefix + x.ID
}

// message wraps fields in a body that may ping any user.
func message(fields string) string { return `{"allowed_mentions":{"parse":["users"]},` + fields + `}` }

// text is a JSON string of n characters, each of four bytes.
func text(n int) string { return `"` + strings.Repeat("🎲", n) + `"` }

// list is a JSON array of n items, with each one's position in place of #.
func list(n int, item string) string {
	var items []string
	for i := range n {
		items = append(items, strings.ReplaceAll(item, "#", fmt.Sprint(i)))
	}
	return "[" + strings.Join(items, ",") + "]"
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got)\n%s", diff)
	}
}

func TestInteractionRules(t *testing.T) {
	r := newRig(t, Options{})
	hello := message(
		`"content":"<@` + r.alice.ID + `>",` +
			`"components":[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"go"}]}]`,
	)
	private := message(`"flags":64,"content":"<@` + r.alice.ID + `>"`)
	const form = `{"custom_id":"f","title":"T",` +
		`"components":[{"type":1,"components":[{"type":4,"style":1,"custom_id":"a","label":"A"}]}]}`

	x := r.roll()
	r.want(10015, "POST", followUpsOf(x), hello)
	r.callback(50035, x, updateMessage, hello)
	r.callback(50035, x, offerChoices, `{"choices":[]}`)
	r.callback(0, x, deferMessage, `{}`)
	r.callback(40060, x, openModal, form)
	r.want(0, "POST", followUpsOf(x), private)
	r.want(0, "POST", followUpsOf(x), private)
	equal(t, []bool{x.Messages()[0].Private(), x.Messages()[1].Private()}, []bool{false, true})
	r.want(0, "PATCH", followUpsOf(x)+"/messages/@original", hello)
	equal(t, len(r.Pings()), 0)
	r.want(0, "POST", followUpsOf(x), hello)
	equal(t, r.Pings()[0].Who, "alice")
	r.Advance(16 * time.Minute)
	r.want(50027, "POST", followUpsOf(x), hello)

	x = r.alice.Click(r.main, "Go")
	r.callback(0, x, updateMessage, message(`"embeds":[{"title":"New"}],"components":null`))
	equal(t, []string{x.Wait().Text(), x.Wait()[0].Buttons()[0]}, []string{"<@" + r.alice.ID + ">\nNew", "Go"})

	x = r.roll()
	r.callback(0, x, openModal, form)
	r.callback(50035, x.Submit(map[string]string{"a": "1"}), openModal, form)

	x, _ = r.alice.send(optionFocused, &typing{d: r.Discord, channel: r.main, completing: true}, "/roll pool:")
	r.callback(50035, x, deferMessage, `{}`)
	r.callback(50035, x, offerChoices, `{}`)
	r.callback(50035, x, offerChoices, `{"choices":`+list(26, `{"name":"#","value":"#"}`)+`}`)
	r.callback(0, x, offerChoices, `{"choices":[]}`)

	late := newRig(t, Options{Deadline: time.Nanosecond})
	late.callback(10062, late.roll(), sendMessage, hello)
}

func TestChannelRules(t *testing.T) {
	r := newRig(t, Options{})
	thread, hello := r.main.Thread("side"), message(`"content":"Hello"`)
	once := message(`"content":"Hello","nonce":"n","enforce_nonce":true`)
	id := r.want(0, "POST", messagesOf(thread), once).ID
	equal(t, r.want(0, "POST", messagesOf(thread), once).ID, id)
	r.Advance(2 * time.Hour)
	equal(t, r.want(0, "POST", messagesOf(thread), once).ID == id, false)

	board := messagesOf(thread) + "/" + id
	thread.Archive()
	r.want(50083, "PATCH", board, hello)
	r.want(0, "POST", messagesOf(thread), hello)
	r.want(0, "PATCH", board, message(`"embeds":[{"description":"<@`+r.alice.ID+`>"}]`), File{Name: "a"})
	r.want(0, "PATCH", board, message(`"content":"<@`+r.alice.ID+`>"`), File{Name: "b"})
	equal(t, []int{len(r.Pings()), len(thread.Messages()[0].Files)}, []int{0, 2})
	for range maxOldEdits - 2 {
		r.want(0, "PATCH", board, hello)
	}
	r.want(30046, "PATCH", board, hello)
	thread.Lock()
	r.want(160005, "POST", messagesOf(thread), hello)
	thread.Unlock()
	r.main.Deny(EmbedLinks)
	r.want(50013, "POST", messagesOf(thread), message(`"embeds":[{"title":"T"}]`))
	r.want(http.StatusNotFound, "PUT", "/channels/"+thread.ID+"/pins/"+id, "")
}

func TestWebhookRules(t *testing.T) {
	r := newRig(t, Options{})
	r.main.Allow(ManageWebhooks)
	r.want(50024, "POST", "/channels/"+r.main.Thread("side").ID+"/webhooks", `{"name":"Hook"}`)
	r.want(50035, "POST", "/channels/"+r.main.ID+"/webhooks", `{"name":"Discord hook"}`)
	hook := r.want(0, "POST", "/channels/"+r.main.ID+"/webhooks", `{"name":"Hook"}`)
	path := "/webhooks/" + hook.ID + "/" + hook.Token
	for name, code := range map[string]int{
		`"Kara"`: 0, text(80): 0, text(81): 50035, `""`: 50035, `"Discordia"`: 50035, `"clyde"`: 50035,
	} {
		r.want(code, "POST", path, message(`"content":"Hi","username":`+name))
	}
	r.want(10003, "POST", path+"?thread_id="+r.Guild().Channel("far").Thread("side").ID, message(`"content":"Hi"`))
	r.want(50027, "POST", path+"x", message(`"content":"Hi"`))
}

func TestTheOpenAPIDescriptionIsApplied(t *testing.T) {
	if os.Getenv("DISCORD_OPENAPI") == "" {
		t.Skip("DISCORD_OPENAPI is not set")
	}
	for skip, code := range map[bool]int{false: 50035, true: 0} {
		r := newRig(t, Options{SkipOpenAPI: skip})
		r.want(code, "POST", messagesOf(r.main), message(`"embeds":[{"title":"T","color":-1}]`))
		r.want(0, "PUT", commandsPath, `[{"name":"a","description":"d","default_member_permissions":"32"}]`)
	}
}

func TestTyping(t *testing.T) {
	r := newRig(t, Options{})
	for line, want := range map[string]string{
		"/roll pool:dex + melee dice:2":         `"value":"dex + melee"},{"name":"dice","type":4,"value":2}`,
		`/roll pool:7 note:"he said pool: 9"`:   `"value":"he said pool: 9"`,
		"/roll pool:7 note:at dawn: go":         `"value":"at dawn: go"`,
		"/rol pool:7":                           "not registered",
		"/stunt":                                "no subcommand",
		"/roll dice:2":                          "pool is required",
		"/roll pol:7":                           "no option",
		"/roll pool:7 pool:8":                   "twice",
		"/roll pool:7 dice:4":                   "out of range",
		"/roll pool:7 part:soak":                "not among",
		"/roll pool:" + strings.Repeat("7", 31): "too long",
	} {
		x, err := r.alice.TryType(r.main, line)
		got := fmt.Sprint(err)
		if err == nil {
			got = string(x.event)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gave %s, want %s", line, got, want)
		}
	}
}

func TestGatewayRules(t *testing.T) {
	identify := func(fields string) string { return `{"op":2,"d":{"token":"` + Token + `",` + fields + `}}` }
	good := identify(`"intents":0`)
	for name, c := range map[string]struct {
		options Options
		frames  []string
		code    int
	}{
		"wrong token":       {frames: []string{`{"op":2,"d":{"token":"x","intents":0}}`}, code: 4004},
		"not JSON":          {frames: []string{`hello`}, code: 4002},
		"twice":             {frames: []string{good, good}, code: 4005},
		"no such shard":     {frames: []string{identify(`"intents":0,"shard":[2,2]`)}, code: 4010},
		"privileged intent": {frames: []string{identify(`"intents":32768`)}, code: 4014},
		"the day is spent":  {Options{IdentifiesUsed: 1000}, []string{good}, 4004},
	} {
		d := New(t, c.options)
		conn, response, err := (&websocket.Dialer{NetDialContext: d.Dial}).Dial(
			"ws"+strings.TrimPrefix(d.URL, "http")+"/socket/?v=9&encoding=json",
			nil,
		)
		if err != nil {
			t.Fatal(err)
		}
		_ = response.Body.Close()
		for _, frame := range c.frames {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(frame))
		}
		for err == nil {
			_, _, err = conn.ReadMessage()
		}
		_ = conn.Close()
		recorded := slices.ContainsFunc(d.TakeRejections(), func(r Rejection) bool { return r.Code == c.code })
		if !websocket.IsCloseError(err, c.code) || !recorded {
			t.Errorf("%s: closed with %v, recorded: %t", name, err, recorded)
		}
	}
}
