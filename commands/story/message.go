package story

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	"scionbot/commands/inline"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/commands/scenes"
	"scionbot/engine"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
)

const errPlayed = refusal.Error("That post has been played already, and a post is played once.")

// playSent plays an ordinary message. A mistake cannot be answered in private, so it gets one line.
func (p player) playSent(c *command.Call) (command.Response, error) {
	if orders, _ := p.read(c, c.Post.Text, ""); len(orders) == 0 || !c.Campaign.Started() {
		return command.Response{}, runner.ErrNothingToSay
	}
	a, err := p.playMessage(c, "")
	why, refused := errors.AsType[refusal.Error](err)
	switch {
	case errors.Is(err, errPlayed):
		return a, runner.ErrNothingToSay
	case !refused:
		return a, err
	}
	c.Reset()
	id := c.Campaign.KeepForm(map[string]string{
		"text":    c.Post.Text,
		"message": string(c.Post.ID),
		"at":      c.Post.At.Format(time.RFC3339),
		"why":     string(why),
	})
	if c.Campaign.IsGM() {
		why = "" // what the GM is told may name the unseen
	}
	a = command.Public(chat.Message{
		Body:    md.Small(md.Join(" ", md.Text(c.User.Name)+", nothing was played.", md.Text(string(why)))),
		Buttons: []chat.Button{button.New("Put it right", mendButton{id})},
	})
	a.Refused, a.Unlogged = true, true
	return a, nil
}

// mendButton opens a mendedForm. Both name the text that was kept when its brackets were refused.
type (
	mendButton struct{ Kept engine.RequestID }
	mendedForm struct{ Kept engine.RequestID }
)

func (mendButton) Verb() button.Verb { return "mend" }
func (mendedForm) Verb() button.Verb { return "mended" }

var askToMend = command.Button[mendButton]{
	Access: command.Table,
	Reads:  true,
	Run: func(c *command.Call, b mendButton) (command.Response, error) {
		kept, err := c.Campaign.KeptForm(b.Kept)
		if err != nil {
			return command.Response{}, err
		}
		form := chat.Form{ID: button.ID(mendedForm(b)), Title: "Put the brackets right", Inputs: []chat.Input{
			{Name: "text", Label: "Your post", Hint: kept["why"], Value: kept["text"], Long: true, Required: true},
		}}
		return command.Open(form), nil
	},
}

func (p player) sendMended() command.Control {
	return command.Form[mendedForm, speech]{
		Access: command.Table,
		Boxes:  speechBoxes,
		Run: func(c *command.Call, form mendedForm, s speech) (command.Response, error) {
			kept, err := c.Campaign.KeptForm(form.Kept)
			if err != nil {
				return command.Response{}, err
			}
			c.Campaign.DropForm()
			at, _ := time.Parse(time.RFC3339, kept["at"]) // Without it, the post is dated now.
			c.Post = chat.Written{ID: chat.MessageID(kept["message"]), At: at, Text: s.Text, Author: c.User.ID}
			return p.playMessage(c, "")
		},
	}
}

func (p player) playMenu() command.Command {
	return command.Slash[command.None]{Name: "Play this post", Access: command.Table, Run: p.playChosen}
}

// playChosen plays a message for its author or, if a proxy bot posted it, for whoever runs the character of its name.
// In a titled scene, one with nothing to play is kept.
func (p player) playChosen(c *command.Call, _ command.None) (command.Response, error) {
	orders, _ := p.read(c, c.Post.Text, "")
	switch post := c.Post; {
	case post.Ours:
		return command.Response{}, command.Refuse("That is one of the bot's own posts. " +
			"Any brackets in it were played when it was written.")
	case len(orders) == 0 && c.Campaign.SceneHere().Titled():
		return scenes.KeepChosen(c)
	case post.Author == c.User.ID:
		return p.playMessage(c, "")
	case post.Author != "":
		return command.Response{}, command.Refuse("Only its author can play a post.")
	}
	if _, known := c.Campaign.Bearer(c.Post.Name); !known {
		return command.Response{}, command.Refuse("That was posted under a name that is no character's here. " +
			"Give the proxy your character's name.")
	}
	if err := refuseRepost(c); err != nil {
		return command.Response{}, err
	}
	return p.playMessage(c, c.Post.Name)
}

// refuseRepost refuses a proxy bot's copy of a message that was played: one with the same words, or
// that came hard on its heels.
func refuseRepost(c *command.Call) error {
	const recent, heels = 100, 10 * time.Second
	played, err := c.Log().Tagged(gamelog.PlayedTag, recent)
	repeats := func(id posts.ID) bool {
		return strings.Contains(c.Campaign.Words(id).Text, strings.TrimSpace(c.Post.Text))
	}
	for _, e := range played {
		gap := c.Post.At.Sub(e.At).Abs()
		same := gap < time.Hour && slices.ContainsFunc(e.Posts(), repeats)
		if e.User == c.User.ID && e.Channel == c.Place.Channel && (same || gap < heels) {
			return errPlayed
		}
	}
	return err
}

// playMessage plays a message that is in the channel already, so only the log repeats its words.
func (p player) playMessage(c *command.Call, as string) (command.Response, error) {
	if played, err := scenes.Unkeep(c, c.Post.ID); err != nil || played {
		return command.Response{}, cmp.Or[error](err, errPlayed)
	}
	orders, prose := p.read(c, c.Post.Text, as)
	if len(orders) == 0 {
		return command.Response{}, command.Refuse("That post has nothing to play. " +
			"Put a roll in double brackets, as in [[dex+athletics]].")
	}
	// The GM grades a stunt from its card.
	stunt := slices.ContainsFunc(orders, func(o inline.Order) bool { return o.Options["stunt"] != "" })
	id := c.Campaign.Posts.Last() + 1
	a, err := p.play(c, orders, as, md.If(stunt, prose))
	if err != nil {
		return a, err
	}
	if !stunt {
		actor, _ := c.Campaign.Acting(as) // A post may be played with no character.
		id = c.Campaign.Write(posts.Post{Kind: posts.Pose, Text: c.Post.Text, Speaker: engine.SpeakerOf(actor)})
	}
	if post := c.Campaign.Posts.Get(id); post != nil {
		post.Message, post.At = posts.MessageID(c.Post.ID), cmp.Or(c.Post.At, c.Now).UTC().Truncate(time.Second)
	}
	withPost := func(m chat.Message) *chat.Message {
		m.Body = md.Stack(md.If(!stunt, md.Post(id)), m.Body)
		return &m
	}
	if a.Story = withPost(a.Message); a.Full != nil {
		a.FullStory = withPost(*a.Full)
	}
	a.Log.Played, a.Log.Messages = true, []chat.Sent{{Place: c.Place, ID: c.Post.ID}}
	return a, nil
}
