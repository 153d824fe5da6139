package markup

import "strings"

// Beyond gives the lines of a text that a shorter telling of it lacks. A line of small print comes with the line
// that it explains, and in a text of several paragraphs each keeps its first line.
func Beyond(whole, told string) string {
	known := map[string]int{}
	for line := range strings.SplitSeq(told, "\n") {
		known[line]++
	}
	paragraphs := strings.Split(whole, "\n\n")
	for i, paragraph := range paragraphs {
		lines := strings.Split(paragraph, "\n")
		kept, explained := make([]string, len(lines)), 0
		for n, line := range lines {
			if !strings.HasPrefix(line, SmallMark) && !strings.HasPrefix(line, postMark) {
				explained = n
			}
			if known[line]--; known[line] >= 0 || line == "" {
				continue
			}
			kept[n], kept[explained] = line, lines[explained]
			if len(paragraphs) > 1 {
				kept[0] = lines[0]
			}
		}
		paragraphs[i] = Stack(kept...)
	}
	return Spaced(paragraphs...)
}
