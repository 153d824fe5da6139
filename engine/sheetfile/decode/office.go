package decode

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strconv"
	"strings"

	"scionbot/engine/refusal"
)

// archive is a Word or Excel file, which is zipped XML.
type archive struct {
	parts map[string]*zip.File
	// unpacked and written count bytes against MaxUnpacked and MaxText.
	unpacked uint64
	written  int
	rows     []Row
	line     int
}

var errDamaged = refusal.New("That file is damaged. Save it again, or copy its text and paste that.")

func office(data []byte) ([]Row, error) {
	zipped, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errDamaged
	}
	a := archive{parts: map[string]*zip.File{}}
	var sheets []string
	for _, part := range zipped.File {
		a.parts[part.Name] = part
		if isSheet, _ := path.Match("xl/worksheets/*.xml", part.Name); isSheet {
			sheets = append(sheets, part.Name)
		}
	}
	switch {
	case a.parts["word/document.xml"] != nil:
		err = a.document()
	case len(sheets) > 0:
		slices.SortFunc(sheets, func(x, y string) int { return cmp.Or(len(x)-len(y), strings.Compare(x, y)) })
		err = a.workbook(sheets)
	default:
		err = otherType(".zip")
	}
	return a.rows, err
}

// visitor is told of a part's elements, by their local names.
type visitor struct {
	start func(xml.StartElement)
	// end is given the text that the element held, if it held nothing else.
	end func(name, text string)
}

// walk decodes one part. The zip reader fails if a part is longer than it declares, so that size can be trusted.
func (a *archive) walk(name string, v visitor) error {
	part := a.parts[name]
	if part == nil {
		return nil
	}
	if a.unpacked += min(part.UncompressedSize64, MaxUnpacked+1); a.unpacked > MaxUnpacked {
		return refusal.New("That file unpacks to more than %d MiB. Send only the sheet itself.", MaxUnpacked>>20)
	}
	content, err := part.Open()
	if err != nil {
		return errDamaged
	}
	defer func() { _ = content.Close() }()
	var text []byte
	for decoder := xml.NewDecoder(content); a.written <= MaxText; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return errDamaged
		}
		switch token := token.(type) {
		case xml.StartElement:
			text = text[:0]
			v.start(token)
		case xml.CharData:
			text = append(text, token...)
		case xml.EndElement:
			v.end(token.Name.Local, string(text))
			text = text[:0]
		}
	}
	return tooMuchText()
}

// document reads Word's paragraphs and tables. Word may split one word over several runs of text.
func (a *archive) document() error {
	var text strings.Builder
	var cells []string
	depth, inRun := 0, false
	return a.walk("word/document.xml", visitor{
		start: func(e xml.StartElement) {
			inRun = inRun || e.Name.Local == "r"
			if e.Name.Local == "tc" {
				depth++
			}
		},
		end: func(name, held string) {
			before := text.Len()
			switch {
			case name == "t":
				text.WriteString(held)
			case name == "r":
				inRun = false
			case name == "tab" && inRun:
				text.WriteString("\t")
			case name == "noBreakHyphen":
				text.WriteString("-")
			case name == "br", name == "p":
				text.WriteString("\n")
			case name == "tc":
				depth--
				cells = append(cells, text.String())
				text.Reset()
			case name == "tr":
				a.tableRow(cells)
				cells = nil
			}
			a.written += max(text.Len()-before, 0)
			if name == "p" && depth <= 0 {
				a.paragraphs(text.String())
				text.Reset()
			}
		},
	})
}

func (a *archive) paragraphs(text string) {
	for line := range strings.Lines(text) {
		if a.line++; strings.TrimSpace(line) != "" {
			a.rows = append(a.rows, Row{Line: a.line, Text: strings.TrimSuffix(line, "\n")})
		}
	}
}

// tableRow reads cells of several paragraphs one after another, since such a table only lays out the page.
func (a *archive) tableRow(cells []string) {
	a.written += len(cells)
	if slices.ContainsFunc(cells, func(cell string) bool { return strings.Count(strings.TrimSpace(cell), "\n") > 1 }) {
		a.paragraphs(strings.Join(cells, ""))
		return
	}
	a.line++
	a.rows = appendCells(a.rows, a.line, cells)
}

// workbook reads the values of Excel's cells, sheet after sheet. A formula gives the result that was saved with it.
func (a *archive) workbook(sheets []string) error {
	var shared []string
	var text strings.Builder
	err := a.walk("xl/sharedStrings.xml", visitor{
		start: func(xml.StartElement) {},
		end: func(name, held string) {
			switch name {
			case "t":
				text.WriteString(held)
			case "si":
				shared = append(shared, text.String())
				text.Reset()
			}
		},
	})
	for _, sheet := range sheets {
		if err == nil {
			err = a.worksheet(sheet, shared)
		}
	}
	return err
}

func (a *archive) worksheet(name string, shared []string) error {
	var cells []string
	var cell xml.StartElement
	var text strings.Builder
	top := a.line
	return a.walk(name, visitor{
		start: func(e xml.StartElement) {
			switch e.Name.Local {
			case "row":
				number, _ := strconv.Atoi(attribute(e, "r"))
				a.line = max(a.line+1, top+number)
			case "c":
				cell = e
				text.Reset()
			}
		},
		end: func(name, held string) {
			switch name {
			case "v", "t":
				i, err := strconv.Atoi(held)
				if attribute(cell, "t") == "s" && err == nil && i >= 0 && i < len(shared) {
					held = shared[i]
				}
				text.WriteString(held)
				a.written += len(held)
			case "c":
				// A tick box is no rating, though Excel stores it as 1.
				if text.Len() > 0 && attribute(cell, "t") != "b" {
					blanks := make([]string, max(column(attribute(cell, "r"))-len(cells), 0))
					cells = append(append(cells, blanks...), text.String())
					a.written += len(blanks) + 1
				}
			case "row":
				a.rows, cells = appendCells(a.rows, a.line, cells), nil
			}
		},
	})
}

func attribute(e xml.StartElement, name string) string {
	if i := slices.IndexFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name }); i >= 0 {
		return e.Attr[i].Value
	}
	return ""
}

// column counts from 0, given a cell's name such as C7.
func column(cell string) (n int) {
	const mostLetters = 3
	for _, letter := range cell[:min(len(cell), mostLetters)] {
		if letter >= 'A' && letter <= 'Z' {
			n = n*26 + int(letter-'A') + 1
		}
	}
	return n - 1
}
