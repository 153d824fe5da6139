package standin

import (
	"encoding/base64"
	"encoding/json"
	"strings"
)

// Bodies gives messages as JSON in the shape in which they are sent, for a tool that draws them.
func (ms Messages) Bodies() ([]byte, error) {
	var bodies []object
	for _, m := range ms {
		body := object{
			"content":   m.Content,
			"ephemeral": m.Private(),
			"edited":    m.Edits > 0,
			"above":     m.Cause,
			"embeds":    m.embedBodies(),
		}
		if m.Author != "" {
			body["username"] = m.Author
		}
		var rows, files, mentions []object
		for _, row := range m.Rows {
			rows = append(rows, row.body())
		}
		for _, f := range m.Files {
			files = append(files,
				object{"filename": f.Name, "url": "data:image/png;base64," + base64.StdEncoding.EncodeToString(f.Data)})
		}
		for _, u := range m.Channel.d.users {
			if strings.Contains(m.Text(), u.ID) {
				mentions = append(mentions, object{"id": u.ID, "username": u.Name})
			}
		}
		body["components"], body["attachments"], body["mentions"] = rows, files, mentions
		bodies = append(bodies, body)
	}
	return json.Marshal(bodies)
}

func (m Message) embedBodies() (embeds []object) {
	for _, e := range m.Embeds {
		embed := object{"title": e.Title, "description": e.Description, "color": e.Color}
		for name, part := range map[string][2]string{
			"footer": {"text", e.Footer.Text}, "image": {"url", e.Image.URL}, "thumbnail": {"url", e.Thumbnail.URL},
		} {
			if part[1] != "" {
				embed[name] = object{part[0]: part[1]}
			}
		}
		embeds = append(embeds, embed)
	}
	return embeds
}

func (c Component) body() object {
	var parts, options []object
	for _, part := range c.Components {
		parts = append(parts, part.body())
	}
	for _, o := range c.Options {
		options = append(options, object{"label": o.Label, "value": o.Value, "default": o.Default})
	}
	return object{
		"type":        c.Type,
		"style":       c.Style,
		"label":       c.Label,
		"placeholder": c.Placeholder,
		"components":  parts,
		"options":     options,
	}
}
