package table

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// nearest returns the name that typed is most likely a slip for, or "".
func nearest(typed string, names []string) string {
	best, least := "", min(len(typed)/4+1, 3)+1
	if len(typed) > 100 {
		return ""
	}
	for _, name := range names {
		if distance := levenshtein.ComputeDistance(strings.ToLower(typed), name); distance < least {
			best, least = name, distance
		}
	}
	return best
}

func didYouMean(typed string, names []string) string {
	if name := nearest(typed, names); name != "" {
		return "; did you mean " + name + "?"
	}
	return ""
}

// unknown names what was typed, and the likeliest fix or else all that would do.
func unknown(what, typed string, names []string) error {
	hint := didYouMean(typed, names)
	switch {
	case len(names) == 0:
		hint = "; there are none here"
	case hint == "":
		hint = "; choose from " + strings.Join(names, ", ") + "."
	}
	return fmt.Errorf("no %s %.50q%s", what, typed, hint)
}
