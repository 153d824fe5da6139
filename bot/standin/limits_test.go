package standin

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// Each body is legal at its limit, and refused one past it. The OpenAPI description
// is left out, to show that the stand-in does not depend on it.

type limit struct {
	most int
	body func(n int) string
}

// sized puts a text of n characters in place of %s.
func sized(most int, format string) limit {
	return limit{most, func(n int) string { return fmt.Sprintf(format, text(n)) }}
}

// counted puts a list of n items in place of %s.
func counted(most int, format, item string) limit {
	return limit{most, func(n int) string { return fmt.Sprintf(format, list(n, item)) }}
}

func check(t *testing.T, limits map[string]limit, illegal map[string]string, send func(r *rig, code int, body string)) {
	for name, l := range limits {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Options{SkipOpenAPI: true})
			send(r, 0, l.body(l.most))
			send(r, 50035, l.body(l.most+1))
		})
	}
	for name, body := range illegal {
		t.Run(name, func(t *testing.T) { send(newRig(t, Options{SkipOpenAPI: true}), 50035, body) })
	}
}

func TestMessageLimits(t *testing.T) {
	const (
		button = `{"type":2,"style":1,"label":"Go","custom_id":"#"}`
		row    = `"components":[{"type":1,"components":%s}]`
		menu   = `[{"type":3,"custom_id":"s","options":%s}]`
	)
	check(t, map[string]limit{
		"content":        sized(2000, `"content":%s`),
		"nonce":          sized(25, `"content":"Hi","nonce":%s`),
		"title":          sized(256, `"embeds":[{"title":%s}]`),
		"description":    sized(4096, `"embeds":[{"description":%s}]`),
		"footer":         sized(2048, `"embeds":[{"footer":{"text":%s}}]`),
		"author":         sized(256, `"embeds":[{"author":{"name":%s}}]`),
		"field name":     sized(256, `"embeds":[{"fields":[{"name":%s,"value":"v"}]}]`),
		"field value":    sized(1024, `"embeds":[{"fields":[{"name":"n","value":%s}]}]`),
		"all embeds":     sized(2000, `"embeds":[{"description":`+text(4000)+`},{"description":%s}]`),
		"label":          sized(80, fmt.Sprintf(row, `[{"type":2,"style":1,"custom_id":"a","label":%s}]`)),
		"custom id":      sized(100, fmt.Sprintf(row, `[{"type":2,"style":1,"label":"Go","custom_id":%s}]`)),
		"embeds":         counted(10, `"embeds":%s`, `{"title":"T"}`),
		"fields":         counted(25, `"embeds":[{"fields":%s}]`, `{"name":"n","value":"v"}`),
		"rows":           counted(5, `"components":%s`, `{"type":1,"components":[`+button+`]}`),
		"buttons":        counted(5, row, button),
		"select options": counted(25, fmt.Sprintf(row, menu), `{"label":"l","value":"#"}`),
	}, map[string]string{
		"empty embed":    `"embeds":[{"color":1}]`,
		"empty row":      fmt.Sprintf(row, `[]`),
		"loose button":   `"components":[` + button + `]`,
		"repeated id":    fmt.Sprintf(row, "["+button+","+button+"]"),
		"repeated value": fmt.Sprintf(row, fmt.Sprintf(menu, list(2, `{"label":"l","value":"v"}`))),
		"select and button": fmt.Sprintf(row,
			`[`+button+`,{"type":3,"custom_id":"s","options":[{"label":"l","value":"v"}]}]`),
		"missing picture": `"embeds":[{"image":{"url":"attachment://wheel.png"}}]`,
		"bad address":     `"embeds":[{"thumbnail":{"url":"kara.png"}}]`,
		"missing file":    `"content":"Hi","attachments":[{"id":"0"}]`,
		"private post":    `"content":"Hi","flags":64`,
		"wrong type":      `"content":7`,
	}, func(r *rig, code int, body string) { r.want(code, "POST", messagesOf(r.main), message(body)) })
}

func TestFileLimitsAndEmptyMessages(t *testing.T) {
	r := newRig(t, Options{})
	path, hello := messagesOf(r.main), message(`"content":"Hi"`)
	small, full := File{Name: "a"}, File{Name: "a", Data: make([]byte, 10<<20)}
	r.want(0, "POST", path, hello, slices.Repeat([]File{small}, 10)...)
	r.want(50035, "POST", path, hello, slices.Repeat([]File{small}, 11)...)
	r.want(0, "POST", path, hello, full)
	r.want(40005, "POST", path, hello, File{Name: "a", Data: make([]byte, 10<<20+1)})
	r.want(40005, "POST", path, hello, full, full, full)
	r.want(50035, "POST", path, message(`"attachments":[{"id":"0","filename":""}]`), small)
	r.want(50006, "POST", path, message(`"content":" "`))
	r.want(50035, "POST", path, `{"content":"Hi"}`)
}

func TestCommandLimits(t *testing.T) {
	const (
		options = `[{"name":"a","description":"d","options":%s}]`
		plain   = `{"type":3,"name":"o#","description":"d"}`
	)
	option := func(fields string) string {
		return fmt.Sprintf(options, `[{"type":3,"name":"o","description":"d",`+fields+`}]`)
	}
	long := list(20, `{"name":`+text(100)+`,"value":`+text(100)+`}`)
	check(t, map[string]limit{
		"name": {
			32,
			func(n int) string { return `[{"name":"` + strings.Repeat("a", n) + `","description":"d"}]` },
		},
		"max_length":  {6000, func(n int) string { return option(fmt.Sprint(`"max_length":`, n)) }},
		"description": sized(100, `[{"name":"a","description":%s}]`),
		"choice":      sized(100, option(`"choices":[{"name":"n","value":%s}]`)),
		"commands":    counted(100, `%s`, `{"name":"c#","description":"d"}`),
		"options":     counted(25, options, plain),
		"choices":     counted(25, option(`"choices":%s`), `{"name":"#","value":"#"}`),
		"all text":    counted(1, options, `{"type":3,"name":"o#","description":"d","choices":`+long+`}`),
	}, map[string]string{
		"capitals":         `[{"name":"Roll","description":"d"}]`,
		"a space":          `[{"name":"stunt ask","description":"d"}]`,
		"no description":   `[{"name":"a"}]`,
		"repeated command": list(2, `{"name":"a","description":"d"}`),
		"repeated option":  fmt.Sprintf(options, list(2, `{"type":3,"name":"o","description":"d"}`)),
		"required last": fmt.Sprintf(options,
			`[{"type":3,"name":"o","description":"d"},{"type":3,"name":"p","description":"d","required":true}]`),
		"mixed siblings": fmt.Sprintf(options,
			`[{"type":1,"name":"o","description":"d"},{"type":3,"name":"p","description":"d"}]`),
		"choices and more": option(`"autocomplete":true,"choices":[{"name":"n","value":"v"}]`),
	}, func(r *rig, code int, body string) { r.want(code, "PUT", commandsPath, body) })
}

func TestModalLimits(t *testing.T) {
	const input = `{"type":18,"label":"L","component":{"type":4,"style":1,"custom_id":"#"}}`
	check(t, map[string]limit{
		"title": sized(45, `"title":%s,"components":[`+input+`]`),
		"label": sized(45,
			`"title":"T","components":[{"type":18,"label":%s,"component":{"type":4,"style":1,"custom_id":"a"}}]`),
		"value": sized(
			4000,
			`"title":"T","components":[{"type":18,"label":"L",`+
				`"component":{"type":4,"style":2,"custom_id":"a","value":%s}}]`,
		),
		"inputs": counted(5, `"title":"T","components":%s`, input),
	}, map[string]string{
		"no inputs":   `"title":"T","components":[]`,
		"repeated id": `"title":"T","components":[` + input + "," + input + `]`,
	}, func(r *rig, code int, body string) {
		r.callback(code, r.roll(), openModal, `{"custom_id":"f",`+body+`}`)
	})
}
