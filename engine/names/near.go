package names

import (
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// NearMiss reports a folded word that is another with a slip of the finger. It is stricter than Nearest,
// since it decides whether a word was meant as a name at all.
func NearMiss(word, meant string) bool {
	const shortest, long = 4, 7
	length := utf8.RuneCountInString(meant)
	switch {
	case word == meant || len(word) > 2*len(meant):
		return false
	case swapsTwo(word, meant):
		return true
	case length >= long:
		return levenshtein.ComputeDistance(word, meant) <= 2
	case length > shortest:
		return levenshtein.ComputeDistance(word, meant) <= 1
	}
	return false
}

// swapsTwo reports words that differ only in the order of two neighbouring letters.
func swapsTwo(a, b string) bool {
	for i := 0; len(a) == len(b) && i+1 < len(a); i++ {
		if a[i] != b[i] {
			return a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
		}
	}
	return false
}
