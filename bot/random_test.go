package bot

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"scionbot/bot/standin"
)

// episode is one seeded game of random play. Its band is Kara (alice), Leon (bob) and Ylva (carol).
type episode struct {
	*game
	random *rand.Rand
	// marks counts the marked words that have been handed out.
	marks int
	// steps lists what has been done, for a failure's message.
	steps []string
}

// playEpisodes plays a few games of so many steps or, with SCIONBOT_LONG, as many as make 20,000 steps.
// SCIONBOT_SEED sets the first seed. A failure is played again with -run and its subtest's name.
func playEpisodes(t *testing.T, games, steps int, play func(e *episode, seed int)) {
	t.Parallel()
	if os.Getenv("SCIONBOT_LONG") != "" {
		games = 20_000 / steps
	}
	first, _ := strconv.Atoi(os.Getenv("SCIONBOT_SEED"))
	for seed := first; seed < first+games; seed++ {
		t.Run(fmt.Sprint("seed", seed), func(t *testing.T) {
			t.Parallel()
			options := standin.Options{Application: contentOn, Unlimited: true, SkipOpenAPI: true}
			e := &episode{game: layGameWith(t, options), random: rand.New(rand.NewPCG(uint64(seed), 0))}
			e.config.Poll, e.config.tuning.perSecond = 20*time.Millisecond, 1<<20
			e.config.Log = e.config.Log.Level(zerolog.WarnLevel)
			defer func() {
				if t.Failed() {
					t.Log("the steps were:\n" + strings.Join(e.steps, "\n"))
				}
			}()
			play(e, seed)
		})
	}
}

func (e *episode) gatherBand() {
	e.t.Helper()
	e.play(e.main, "gm: /campaign start name:Low Water => begins")
	for _, p := range band[:3] {
		e.recruit(p.user, p.name)
	}
}

func (e *episode) recruit(user, name string) {
	e.t.Helper()
	e.play(e.main, fmt.Sprintf(`
		%[1]s: /character create name:%[2]s parent:Thor
		%[1]s: /character set traits:str 3, dex 4, sta 4, wits 3, melee 4, athletics 3
		gm: /character approve name:%[2]s force:true`, user, name))
}

func pick[T any](e *episode, from ...T) T { return from[e.random.IntN(len(from))] }

// markPrefix starts every marked word, and nothing that the bot says.
const markPrefix = "zqx"

// marked replaces each MARK in a line with one new marked word, which it returns too.
func (e *episode) marked(line string) (filled, mark string) {
	if !strings.Contains(line, "MARK") {
		return line, ""
	}
	e.marks++
	mark = fmt.Sprintf("%s%04dq", markPrefix, e.marks)
	return strings.ReplaceAll(line, "MARK", mark), mark
}

func (e *episode) note(format string, args ...any) {
	e.steps = append(e.steps, fmt.Sprintf(format, args...))
}

// control is a button, or one choice of a select, with the message that holds it.
type control struct {
	on        standin.Message
	id, label string
	values    []string
}

func controlsOf(messages standin.Messages) (controls []control) {
	for _, m := range messages {
		for _, row := range m.Rows {
			for _, c := range row.Components {
				if len(c.Options) == 0 && c.CustomID != "" {
					controls = append(controls, control{m, c.CustomID, c.Label, nil})
				}
				for _, option := range c.Options {
					controls = append(controls, control{m, c.CustomID, option.Label, []string{option.Value}})
				}
			}
		}
	}
	return controls
}

// recentControl picks one of the newest controls that a user can see, if there is any.
func (e *episode) recentControl(user *standin.User, in *standin.Channel) (control, bool) {
	messages := slices.DeleteFunc(in.SeenBy(user), func(m standin.Message) bool { return len(m.Rows) == 0 })
	if len(messages) == 0 {
		return control{}, false
	}
	m := pick(e, messages[max(len(messages)-pick(e, 1, 3, 10), 0):]...)
	controls := controlsOf(standin.Messages{m})
	if len(controls) == 0 {
		return control{}, false
	}
	return pick(e, controls...), true
}

// filledIn gives a form's empty boxes some text: those that are required, and any for prose.
func filledIn(form standin.Form, text string) map[string]string {
	const paragraph = 2
	boxes := map[string]string{}
	for _, box := range form.Inputs {
		required := box.Style != 0 && (box.Required == nil || *box.Required)
		if box.Value == "" && (required || box.Style == paragraph) {
			boxes[box.CustomID] = text
			if box.MaxLength != nil && *box.MaxLength < len(text) {
				boxes[box.CustomID] = "1"
			}
		}
	}
	return boxes
}
