package decode

import (
	"encoding/json"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"scionbot/engine/refusal"
)

// node is a value of a data file, with its key. Its children keep the order that they had in the file.
type node struct {
	key, text string
	line      int
	isList    bool
	children  []*node
}

// maxDepth is far deeper than any tool nests a sheet.
const maxDepth = 32

var (
	errTooDeep = refusal.New("That file nests its values deeper than any sheet does.")
	// dataStart matches JSON, or a dictionary in a program, up to the bracket that opens it.
	dataStart = regexp.MustCompile(`^\s*(?:json\n|(?:(?:#|//).*\n\s*)*(?:[\w .]+=)?)\s*` +
		`((?:\[\s*)?\{\s*(?:#.*\s*)*(?:"[^"\n]*"|'[^'\n]*'|\w+)\s*:)`)
	// yamlStart matches keys in lower case, as far as one that has others beneath it. A sheet in prose has capitals.
	yamlStart = regexp.MustCompile(`^(?:---\n)?(?:(?:#.*|[a-z_]+: .*)?\n)*[a-z_]+:\n +(?:- |\w+:)`)
)

// parseData gives nil for a text that is no data file.
func parseData(text string) (*node, error) {
	at := dataStart.FindStringSubmatchIndex(text)
	if at == nil {
		return parseYAML(text)
	}
	blank := strings.Repeat("\n", strings.Count(text[:at[2]], "\n"))
	text = blank + strings.TrimRight(text[at[2]:], "; \t\n")
	if json.Valid([]byte(text)) {
		p := jsonParser{Decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: 1}
		p.UseNumber()
		return p.value(0)
	}
	// A Python or JavaScript dictionary, with its comments and trailing commas, is YAML.
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(strings.ReplaceAll(text, "\t", " ")), &document); err != nil {
		return nil, refusal.New("That looks like JSON, but it is broken or cut short (%.80s). Export it again.",
			strings.TrimPrefix(err.Error(), "yaml: "))
	}
	return fromYAML(document.Content[0], 0)
}

// parseYAML gives nil for a text that only looks like YAML, which is then read as any other.
func parseYAML(text string) (*node, error) {
	var document yaml.Node
	isYAML := yamlStart.MatchString(text) && !strings.Contains(text, "\n---") &&
		yaml.Unmarshal([]byte(text), &document) == nil
	if !isYAML {
		return nil, nil
	}
	return fromYAML(document.Content[0], 0)
}

type jsonParser struct {
	*json.Decoder
	text       string
	read, line int
}

// value reads the next value. The text is known to be valid, so no token fails.
func (p *jsonParser) value(depth int) (*node, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	token, _ := p.Token()
	p.line += strings.Count(p.text[p.read:p.InputOffset()], "\n")
	p.read = int(p.InputOffset())
	n := &node{line: p.line}
	switch token := token.(type) {
	case string:
		n.text = token
	case json.Number:
		n.text = token.String()
	case bool:
		if token {
			n.text = "true"
		}
	case json.Delim:
		for n.isList = token == '['; p.More(); {
			var key json.Token
			if !n.isList {
				key, _ = p.Token()
			}
			child, err := p.value(depth + 1)
			if err != nil {
				return nil, err
			}
			child.key, _ = key.(string)
			n.children = append(n.children, child)
		}
		_, _ = p.Token()
	}
	return n, nil
}

func fromYAML(y *yaml.Node, depth int) (*node, error) {
	if depth > maxDepth {
		return nil, errTooDeep
	}
	n := &node{text: y.Value, line: y.Line, isList: y.Kind == yaml.SequenceNode}
	key := ""
	for i, content := range y.Content {
		if y.Kind == yaml.MappingNode && i%2 == 0 {
			key = content.Value
			continue
		}
		child, err := fromYAML(content, depth+1)
		if err != nil {
			return nil, err
		}
		child.key = key
		n.children = append(n.children, child)
	}
	return n, nil
}
