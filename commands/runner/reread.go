package runner

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"scionbot/commands/chat"
	md "scionbot/commands/markup"
)

// Rereading is one campaign's catching up with the messages that the bot may have missed.
// Its Call is only to be read, and holds no lock.
type Rereading struct {
	*Call
	History chat.History
	// Whole asks for all that has been kept to be checked, as before an export, and not only what is still going on.
	Whole bool
}

// Done reports whether something, by a number of the feature's choosing, has been read since the bot was last cut off.
func (r Rereading) Done(what int) bool {
	e := &r.runner.ears
	e.mu.RLock()
	defer e.mu.RUnlock()
	return e.reread[rereadKey{r.Scope(), what}]
}

// Begin is called before something is read. It returns the function to call once all of it has been.
// If the bot is cut off again meanwhile, that counts for nothing.
func (r Rereading) Begin(what int) (done func()) {
	e := &r.runner.ears
	e.mu.RLock()
	defer e.mu.RUnlock()
	reread := e.reread
	return func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		reread[rereadKey{r.Scope(), what}] = true
	}
}

// Write makes a change, as the request would have if it had arrived.
func (r Rereading) Write(request chat.Request, handle Handler) error {
	_, err := r.runner.Write(request, handle)
	return err
}

func (e *ears) cutOff() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.reread = map[rereadKey]bool{}
}

// Reread has every campaign that is listening catch up. Each campaign's work fails alone.
func (r *Runner) Reread(ctx context.Context, history chat.History) error {
	r.ears.mu.Lock()
	all, failures := maps.Clone(r.ears.byScope), r.ears.fault
	r.ears.fault = nil
	r.ears.mu.Unlock()
	for _, scope := range slices.Sorted(maps.Keys(all)) {
		if len(all[scope].Now) == 0 || ctx.Err() != nil {
			continue
		}
		err := Guard(func() error {
			c, err := r.Open(scope)
			if err == nil && r.Serves(c.State.Guild) {
				_, err = Rereading{Call: c, History: history}.run(ctx)
			}
			return err
		})
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("rereading campaign %s: %w", scope, err))
		}
	}
	return cmp.Or(failures, ctx.Err())
}

// longestReread leaves time to answer within the quarter of an hour that Discord allows.
const longestReread = 10 * time.Minute

// RereadAll checks all that the campaign has kept against its channels, before it is exported. It is for a call
// that holds no lock, and whose campaign is loaded again afterwards. It returns what the reader should know of
// anything that could not be checked, in Markdown.
func (c *Call) RereadAll() (caveat string) {
	if c.History == nil {
		return ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), longestReread)
	defer cancel()
	// A history that cannot be read must not keep a table from its story, and the caveat says which it was.
	caveat, _ = Rereading{Call: c, History: c.History, Whole: true}.run(ctx)
	return caveat
}

func (r Rereading) run(ctx context.Context) (caveats string, err error) {
	for _, f := range r.runner.features {
		if f.Reread != nil {
			caveat, failure := f.Reread(ctx, r)
			caveats, err = md.Stack(caveats, caveat), errors.Join(err, failure)
		}
	}
	return caveats, err
}
