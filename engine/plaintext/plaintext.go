// Package plaintext turns an upload or a paste into lines of text.
package plaintext

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"scionbot/engine/refusal"
)

// pasting undoes what comes of copying a sheet from a web page or a chat message, or of saving it on Windows.
var pasting = [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}, {"```toml", ""}, {"```", ""}}

// Read decodes a file or a paste of at most so many bytes.
func Read(data []byte, most int) (string, error) {
	if len(data) > most {
		return "", refusal.New("That file is larger than %d KiB; send only what is needed, as plain text.", most>>10)
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	if err != nil {
		return "", refusal.New("That file is not text; save it as plain text, in UTF-8.")
	}
	text := string(decoded)
	for _, pair := range pasting {
		text = strings.ReplaceAll(text, pair[0], pair[1])
	}
	if at := strings.IndexFunc(text, isNotText); at >= 0 {
		return "", refusal.New(
			"Line %d: This is not UTF-8 text, or holds a control character; save it as plain text, in UTF-8.",
			strings.Count(text[:at], "\n")+1,
		)
	}
	return text, nil
}

func isNotText(r rune) bool {
	return r == utf8.RuneError || r < ' ' && (r < '\t' || r > '\r')
}
