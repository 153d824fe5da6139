package chronicle

import (
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	md "scionbot/commands/markup"
)

// converter knows paragraphs, quotes, emphasis, code and spoilers, and nothing else. So no text, not even that of an
// imported log, can become a link, a picture, a heading or a tag.
var converter = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(
			util.Prioritized(parser.NewBlockquoteParser(), 1),
			util.Prioritized(parser.NewParagraphParser(), 2),
		),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1),
			util.Prioritized(parser.NewEmphasisParser(), 2),
			util.Prioritized(spoilers{}, 3),
		),
	)),
	goldmark.WithExtensions(extension.Strikethrough, curlyQuotes),
	goldmark.WithRendererOptions(html.WithHardWraps(), renderer.WithNodeRenderers(util.Prioritized(spoilers{}, 1))),
)

// curlyQuotes is the typographer without its other substitutions, which would alter what was typed.
var curlyQuotes = extension.NewTypographer(extension.WithTypographicSubstitutions(extension.TypographicSubstitutions{
	extension.EnDash:          nil,
	extension.EmDash:          nil,
	extension.LeftAngleQuote:  nil,
	extension.RightAngleQuote: nil,
}))

// ampersands keeps a typed "&lt;" as it was typed. The one in a role's mention is Discord's own.
var ampersands = strings.NewReplacer("<@&", "<@&", "&", "&amp;")

// markdown sets Discord's Markdown as HTML, with its mentions and times in words.
func (c *Chronicle) markdown(source string) template.HTML {
	var page strings.Builder
	portable := md.Portable(ampersands.Replace(source), c.source.NameOf)
	_ = converter.Convert([]byte(portable), &page) // A strings.Builder takes any write.
	return template.HTML(page.String())
}

// prose sets what a person wrote.
func (c *Chronicle) prose(written string) template.HTML { return c.markdown(md.Prose(written)) }

// line sets one line of Markdown, without a paragraph round it.
func (c *Chronicle) line(source string) template.HTML {
	oneLine := strings.TrimLeft(strings.Join(strings.Fields(source), " "), "> ")
	paragraph := strings.TrimSpace(string(c.markdown(oneLine)))
	return template.HTML(strings.TrimSuffix(strings.TrimPrefix(paragraph, "<p>"), "</p>"))
}

// spoilers teaches goldmark Discord's ||spoiler bars||.
type spoilers struct{}

type spoiler struct{ ast.BaseInline }

var spoilerKind = ast.NewNodeKind("Spoiler")

func (*spoiler) Kind() ast.NodeKind { return spoilerKind }

func (s *spoiler) Dump(source []byte, level int) { ast.DumpHelper(s, source, level, nil, nil) }

func (spoilers) Trigger() []byte { return []byte{'|'} }

func (spoilers) IsDelimiter(b byte) bool { return b == '|' }

func (spoilers) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (spoilers) OnMatch(int) ast.Node { return &spoiler{} }

func (s spoilers) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	const bars = "||"
	line, segment := block.PeekLine()
	if !strings.HasPrefix(string(line[:min(len(line), len(bars))]), bars) {
		return nil
	}
	// Unlike emphasis, bars may have spaces or marks just inside them.
	delimiter := parser.NewDelimiter(true, true, len(bars), '|', s)
	delimiter.Segment = segment.WithStop(segment.Start + len(bars))
	block.Advance(len(bars))
	context.PushDelimiter(delimiter)
	return delimiter
}

func (spoilers) RegisterFuncs(registry renderer.NodeRendererFuncRegisterer) {
	registry.Register(spoilerKind, func(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
		_, err := w.WriteString(md.Either(entering, `<span class="spoiler" tabindex="0">`, "</span>"))
		return ast.WalkContinue, err
	})
}
