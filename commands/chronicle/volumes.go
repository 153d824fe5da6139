package chronicle

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"
)

//go:embed book.html book.css
var files embed.FS

var book = template.Must(template.New("").Funcs(template.FuncMap{
	"initial": func(name string) string { return fmt.Sprintf("%.1s", strings.TrimPrefix(name, "The ")) },
	// A portrait may have come from an imported file, so only an https address is ever loaded.
	"loadable": func(address string) bool { return strings.HasPrefix(address, "https://") },
}).ParseFS(files, "book.*"))

// volume is one page, as the template takes it.
type volume struct {
	Title         string
	Secrets       bool
	Number, Count int
	Dates         string
	Cast          []Member
	Sections      []*section
	size          int
}

// section is a chapter or the notebook, or as much of one as fits in a volume.
type section struct {
	ID string
	// Label is its place in the book, such as "Chapter 2". Title may be empty.
	Label, Title, Dates string
	Summary             template.HTML
	Private, Continued  bool
	// blocks are its passages or notes, already set.
	blocks []string
	size   int
}

// Body is all of its blocks.
func (s *section) Body() template.HTML { return template.HTML(strings.Join(s.blocks, "")) }

func (s *section) add(block string) {
	s.blocks = append(s.blocks, block)
	s.size += len(block)
}

// Volumes sets the book, in as many pages as it takes to keep the text of each within a number of bytes.
// A chapter is divided only if it is too long for a volume of its own.
func (c *Chronicle) Volumes(mostBytes int) (pages [][]byte, err error) {
	sections, err := c.sections()
	if err != nil {
		return nil, err
	}
	volumes := bind(sections, mostBytes)
	volumes[0].Cast = slices.DeleteFunc(
		slices.Clone(c.source.Cast),
		func(m Member) bool { return !c.tookPart[m.Actor] },
	)
	for i, v := range volumes {
		v.Title, v.Secrets, v.Dates = c.source.Title, c.source.Secrets, c.dates()
		v.Number, v.Count = i+1, len(volumes)
		var page bytes.Buffer
		if err := book.ExecuteTemplate(&page, "book.html", v); err != nil {
			return nil, err
		}
		pages = append(pages, page.Bytes())
	}
	return pages, nil
}

func (c *Chronicle) sections() (sections []*section, err error) {
	for _, ch := range c.chapters {
		number := len(sections) + 1
		s := &section{
			ID:      fmt.Sprint("chapter-", number),
			Label:   fmt.Sprint("Chapter ", number),
			Title:   ch.Title,
			Dates:   span(ch.First, ch.Last),
			Summary: ch.Summary,
			Private: ch.Private,
		}
		if err := s.setPassages(ch.passages); err != nil {
			return nil, err
		}
		if len(s.blocks) > 0 || s.Summary != "" {
			sections = append(sections, s)
		}
	}
	notebook, err := c.notebook()
	if len(notebook.blocks) > 0 {
		sections = append(sections, notebook)
	}
	return sections, err
}

func (s *section) setPassages(passages []*passage) error {
	var before passage
	for _, p := range passages {
		if p.form == dropped {
			continue
		}
		p.Continues = before.form == spoken && before.Speaker == p.Speaker && before.Aside == p.Aside
		var block strings.Builder
		if err := book.ExecuteTemplate(&block, string(p.form), p); err != nil {
			return err
		}
		s.add(block.String())
		before = *p
	}
	return nil
}

// setNote is a note as the template takes it.
type setNote struct {
	Note
	Body, SecretBody template.HTML
}

func (c *Chronicle) notebook() (*section, error) {
	s := &section{ID: "notes", Label: "Appendix", Title: "The band's notes"}
	for _, note := range c.source.Notes {
		var block strings.Builder
		set := setNote{Note: note, Body: c.prose(note.Text), SecretBody: c.prose(note.Secret)}
		if err := book.ExecuteTemplate(&block, "note", set); err != nil {
			return s, err
		}
		s.add(block.String())
	}
	return s, nil
}

// bind deals sections into volumes. There is always at least one.
func bind(sections []*section, mostBytes int) []*volume {
	volumes := []*volume{{}}
	for _, whole := range sections {
		for _, s := range whole.divided(mostBytes) {
			size := s.size + s.headSize()
			if last := volumes[len(volumes)-1]; last.size > 0 && last.size+size > mostBytes {
				volumes = append(volumes, &volume{})
			}
			last := volumes[len(volumes)-1]
			last.Sections = append(last.Sections, s)
			last.size += size
		}
	}
	return volumes
}

// headSize is at least what a section's heading and its line in the contents take.
func (s *section) headSize() int {
	const markup, longestEscape = 600, 5
	return markup + len(s.Summary) + 2*longestEscape*len(s.Title)
}

func (s *section) divided(mostBytes int) []*section {
	head := *s
	head.blocks, head.size = nil, 0
	parts := []*section{new(head)}
	head.Summary, head.Continued = "", true
	for _, block := range s.blocks {
		if last := parts[len(parts)-1]; last.size > 0 && last.headSize()+last.size+len(block) > mostBytes {
			parts = append(parts, new(head))
		}
		parts[len(parts)-1].add(block)
	}
	return parts
}

func (c *Chronicle) dates() string {
	if len(c.chapters) == 0 {
		return ""
	}
	newest := slices.MaxFunc(c.chapters, func(a, b *chapter) int { return a.Last.Compare(b.Last) })
	return span(c.chapters[0].First, newest.Last)
}

// span writes two days, without saying their month or year twice.
func span(first, last time.Time) string {
	const whole = "2 January 2006"
	first, last = first.UTC(), last.UTC()
	var start string
	switch {
	case first.Format(whole) == last.Format(whole):
		return last.Format(whole)
	case first.Year() == last.Year() && first.Month() == last.Month():
		start = "2"
	case first.Year() == last.Year():
		start = "2 January"
	}
	return first.Format(cmp.Or(start, whole)) + " to " + last.Format(whole)
}
