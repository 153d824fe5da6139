package notation

import "strings"

// Items splits a line at the commas, semicolons and bars that are outside brackets.
func Items(line string) []string {
	var items []string
	keep := func(item string) {
		item = strings.TrimSpace(item)
		if item != "" {
			items = append(items, item)
		}
	}
	depth, start := 0, 0
	for i := range len(line) {
		switch c := line[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth = max(depth-1, 0)
		case depth == 0 && (c == ',' || c == ';' || c == '|'):
			keep(line[start:i])
			start = i + 1
		}
	}
	keep(line[start:])
	return items
}

// CutAside parts "Karma (Samsara 1)" into its head and what the closing brackets hold.
func CutAside(item string) (head, aside string) {
	item = strings.TrimSpace(item)
	if !strings.HasSuffix(item, ")") {
		return item, ""
	}
	depth := 0
	for i := len(item) - 1; i >= 0; i-- {
		switch item[i] {
		case ')':
			depth++
		case '(':
			depth--
			if depth == 0 {
				return strings.TrimSpace(item[:i]), item[i+1 : len(item)-1]
			}
		}
	}
	return item, ""
}

// CutRating parts "Colt 45 ●●" into a name, which may hold digits, and the rating that ends it.
func CutRating(text string) (name string, rating int) {
	name = strings.TrimRightFunc(text, func(r rune) bool { return isDot(r) || isSpace(r) })
	if strings.TrimSpace(text[len(name):]) == "" {
		name = strings.TrimRightFunc(name, isDigit)
	}
	rating, ok := Rating(text[len(name):])
	if !ok {
		return strings.TrimSpace(text), Unrated
	}
	return strings.TrimRightFunc(name, func(r rune) bool { return r != '.' && isLeader(r) }), rating
}
