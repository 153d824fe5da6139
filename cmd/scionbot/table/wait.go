package table

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"time"
)

const (
	day     = 24 * time.Hour
	maxWait = 3650 * day
	// maxTicks bounds the work of a long wait, whose steps are then over a minute each.
	maxTicks = 3000
)

var (
	span  = regexp.MustCompile(`(\d+(?:\.\d+)?)(w(?:eeks?)?|d(?:ays?)?|h(?:ours?)?|m(?:inutes?|ins?)?|s(?:econds?)?)`)
	units = map[byte]time.Duration{'w': 7 * day, 'd': day, 'h': time.Hour, 'm': time.Minute, 's': time.Second}
)

// wait moves the clock in steps, so that things fall due in their order.
func (t *Table) wait(ctx context.Context, text string) (*result, error) {
	length, err := readSpan(text)
	if err != nil {
		return nil, err
	}
	end, stride := t.now.Add(length), (length/maxTicks).Truncate(time.Minute)+time.Minute
	for done, faults := false, t.faults; !done && ctx.Err() == nil && t.faults == faults; {
		t.now = t.now.Add(min(stride, end.Sub(t.now)))
		t.report(t.service.Tick())
		t.report(t.service.Deliver(ctx, t.server))
		done = t.now.Equal(end)
	}
	t.now = end
	if t.sweep != nil {
		t.report(t.sweep(end))
	}
	return newResult("It is now " + end.Format(dateLayout) + "."), nil
}

func readSpan(text string) (time.Duration, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	if text == "" || span.ReplaceAllString(text, "") != "" {
		return 0, errors.New(`say how long in m, h, d or w, as in "!wait 48h" or "!wait 3d"`)
	}
	total := 0.0
	for _, part := range span.FindAllStringSubmatch(text, -1) {
		count, _ := strconv.ParseFloat(part[1], 64) // too large a number comes back as infinity
		total += count * float64(units[part[2][0]])
	}
	if total > float64(maxWait) {
		return 0, errors.New("!wait takes at most 3650d; give a shorter time")
	}
	return time.Duration(total), nil
}
