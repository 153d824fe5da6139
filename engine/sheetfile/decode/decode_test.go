package decode

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
)

func zipped(parts ...string) string {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for i := 0; i < len(parts); i += 2 {
		part, _ := archive.Create(parts[i])
		_, _ = part.Write([]byte(parts[i+1]))
	}
	_ = archive.Close()
	return data.String()
}

func word(body string) string {
	return zipped("word/document.xml", `<w:document xmlns:w="w"><w:body>`+body+`</w:body></w:document>`)
}

func excel(strings, rows string) string {
	return zipped("xl/sharedStrings.xml", "<sst>"+strings+"</sst>", "xl/worksheets/sheet1.xml", "<w>"+rows+"</w>")
}

func rowsOf(data string) (string, error) {
	file, err := Open([]byte(data))
	if err != nil {
		return "", err
	}
	rows, err := file.Rows()
	var lines []string
	for _, r := range rows {
		lines = append(lines, strings.TrimSpace(r.Text))
	}
	return strings.Join(lines, "\n"), err
}

func TestEveryFormatGivesTheSameCells(t *testing.T) {
	cell := func(text string) string { return "<w:tc><w:p><w:r><w:t>" + text + "</w:t></w:r></w:p></w:tc>" }
	const want = "Wits\t\t3\nSword, short\t2"
	for format, data := range map[string]string{
		"commas":     "Wits,,3\r\n\"Sword, short\",2,\r\n",
		"semicolons": "Wits;;3\nSword, short;2\n",
		"tabs":       "Wits\t\t3\n\"Sword, short\"\t2\n",
		"BBCode":     "[tr][td]Wits[/td][td][/td][td][b]3[/b][/td][/tr][tr][td]Sword, short[/td][td]2[/td][/tr]",
		"Word": word("<w:tbl><w:tr>" + cell("Wi</w:t></w:r><w:r><w:t>ts") + cell("") + cell("3") + "</w:tr></w:tbl>" +
			"<w:p><w:r><w:t>Sword, short</w:t><w:tab/><w:t>2</w:t></w:r></w:p>"),
		"Excel": excel("<si><r><t>Wi</t></r><r><t>ts</t></r></si>",
			`<row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2"><f>1+2</f><v>3</v></c></row>`+
				`<row><c t="inlineStr"><is><t>Sword, short</t></is></c><c><v>2</v></c></row>`),
	} {
		if got, err := rowsOf(data); got != want || err != nil {
			t.Errorf("%s gave %q, %v", format, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	long := "<si><t>" + strings.Repeat("a", 100_000) + "</t></si>"
	for _, c := range []struct{ data, want string }{
		{"%PDF-1.4\n", "PDF"},
		{"\x89PNG\r\n\x1a\n", "picture (.png)"},
		{`{\rtf1\ansi Wits 3}`, ".rtf file"},
		{zipped("notes.txt", "Wits 3"), ".zip file"},
		{word("<w:p>")[:60], "damaged"},
		{`{"wits": 3, "name": "Ad`, "cut short"},
		{strings.Repeat(`{"a":`, 100) + "1" + strings.Repeat("}", 100), "deeper"},
		{strings.Repeat("a", MaxFile+1), "2 MiB"},
		{strings.Repeat("a", MaxText+1), "256 KiB"},
		{word(strings.Repeat(" ", MaxUnpacked)), "unpacks to more than 4 MiB"},
		{excel(long, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 1000)), "256 KiB of text"},
		{excel("", strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 1000)), "256 KiB of text"},
	} {
		if _, err := rowsOf(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.30q: got %v, want %q", c.data, err, c.want)
		}
	}
}
