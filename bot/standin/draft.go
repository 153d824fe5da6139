package standin

import (
	"net/url"
	"slices"
	"strings"
)

const (
	ephemeral   = 1 << 6
	maxFileSize = 10 << 20

	rowComponent      = 1
	buttonComponent   = 2
	selectComponent   = 3
	inputComponent    = 4
	labelComponent    = 18
	checkboxComponent = 23
)

// draft is the body of a send or an edit. A nil field leaves what was there.
type draft struct {
	Content     *string
	Embeds      *[]Embed
	Components  *[]Component
	Attachments *[]struct {
		ID, Description string
		Filename        *string
	}
	AllowedMentions *allowedMentions `json:"allowed_mentions"`
	Flags           int
	Nonce           string
	EnforceNonce    bool    `json:"enforce_nonce"`
	Username        *string `json:"username"`
	AvatarURL       string  `json:"avatar_url"`
}

// applyTo returns a message as the draft would leave it, if that is legal.
func (b draft) applyTo(m Message, files []File) (Message, *refusal) {
	if b.Content != nil {
		m.Content = *b.Content
	}
	if b.Embeds != nil {
		m.Embeds = *b.Embeds
	}
	if b.Components != nil {
		m.Rows = *b.Components
	}
	var a audit
	m.Files, m.Loading = b.attach(&a, m, files), false
	a.length("nonce", b.Nonce, 0, 25)
	a.mentions(b.AllowedMentions)
	a.length("content", m.Content, 0, 2000)
	a.embeds(m)
	a.rows(m.Rows)
	a.count("files", len(m.Files), 0, 10)
	switch {
	case slices.ContainsFunc(files, func(f File) bool { return len(f.Data) > maxFileSize }):
		return m, tooLarge
	case strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.Rows)+len(m.Files) == 0:
		return m, emptyMessage
	}
	return m, a.verdict()
}

// attach returns the files that are kept or added. Without a list, old files stay beside the new.
func (b draft) attach(a *audit, m Message, uploads []File) []File {
	if b.Attachments == nil {
		return m.Channel.d.number(slices.Concat(m.Files, uploads))
	}
	known := slices.Concat(m.Files, uploads)
	var files []File
	for _, listed := range *b.Attachments {
		at := slices.IndexFunc(known, func(f File) bool { return f.id == listed.ID })
		a.require(at >= 0, "an attachment has no file")
		if at < 0 {
			continue
		}
		file := known[at]
		if listed.Filename != nil {
			file.Name = *listed.Filename
		}
		file.Description = listed.Description
		a.length("alt text", file.Description, 0, 1024)
		a.length("filename", file.Name, 1, 1024)
		files = append(files, file)
	}
	return m.Channel.d.number(files)
}

// number gives new files ids in place of their positions in the request.
func (d *Discord) number(files []File) []File {
	for i := range files {
		if len(files[i].id) <= 2 {
			files[i].id = d.snowflake()
		}
	}
	return files
}

// mentions is stricter than Discord in one way: there, leaving them out pings everyone named.
func (a *audit) mentions(allowed *allowedMentions) {
	a.require(allowed != nil, "allowed_mentions is missing")
	if allowed != nil {
		a.count("allowed users", len(allowed.Users), 0, 100)
		a.require(len(allowed.Users) == 0 || !slices.Contains(allowed.Parse, "users"),
			"users are both parsed and listed")
	}
}

func (a *audit) embeds(m Message) {
	a.count("embeds", len(m.Embeds), 0, 10)
	total := 0
	for _, e := range m.Embeds {
		total += a.length("title", e.Title, 0, 256) + a.length("description", e.Description, 0, 4096) +
			a.length("footer", e.Footer.Text, 0, 2048) + a.length("author", e.Author.Name, 0, 256)
		a.count("fields", len(e.Fields), 0, 25)
		for _, field := range e.Fields {
			total += a.length("field name", field.Name, 1, 256) + a.length("field value", field.Value, 1, 1024)
		}
		a.require(strings.TrimSpace(strings.Join(e.texts(), "")+e.Image.URL+e.Thumbnail.URL) != "", "an embed is empty")
		a.picture(e.Image.URL, m.Files)
		a.picture(e.Thumbnail.URL, m.Files)
	}
	a.count("text over all embeds", total, 0, 6000)
}

func (a *audit) picture(address string, files []File) {
	if name, attached := strings.CutPrefix(address, "attachment://"); attached {
		a.require(slices.ContainsFunc(files, func(f File) bool { return f.Name == name }), "a picture is not attached")
		a.require(url.PathEscape(name) == name, "a picture's name is not fit for an address")
	} else if address != "" {
		parsed, err := url.Parse(address)
		a.require(err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != "",
			"a picture's address is not well formed")
		a.length("address", address, 1, 2048)
	}
}

func (a *audit) rows(rows []Component) {
	a.count("rows", len(rows), 0, 5)
	ids := map[string]bool{}
	for _, row := range rows {
		a.require(row.Type == rowComponent, "a component is outside a row")
		a.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			a.length("custom_id", c.CustomID, 1, 100)
			a.unique("custom_id", c.CustomID, ids)
			if c.Type == buttonComponent {
				a.length("label", c.Label, 1, 80)
				a.count("style", c.Style, 1, 4)
				continue
			}
			a.require(c.Type == selectComponent && len(row.Components) == 1, "a row holds buttons, or one select")
			a.stringSelect(c)
		}
	}
}

func (a *audit) stringSelect(c Component) {
	least, most := c.limits()
	a.count("select options", len(c.Options), 1, 25)
	a.length("placeholder", c.Placeholder, 0, 150)
	a.count("max_values", most, max(least, 1), len(c.Options))
	a.require(least > 0 || c.Required != nil && !*c.Required, "a select that allows none is required")
	values, defaults := map[string]bool{}, 0
	for _, option := range c.Options {
		a.length("option label", option.Label, 1, 100)
		a.length("option value", option.Value, 1, 100)
		a.length("option description", option.Description, 0, 100)
		a.unique("option value", option.Value, values)
		if option.Default {
			defaults++
		}
	}
	a.count("default options", defaults, 0, most)
}
