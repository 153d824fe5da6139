package story

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/inline"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/engine/input"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// play runs each order as its command, and answers for them all at once. The first that can carries the pose.
func (p player) play(c *command.Call, orders []inline.Order, as, pose string) (all command.Response, err error) {
	if len(orders) > inline.Most {
		const tooMany = "A post takes at most %d commands in brackets, and that has %d."
		return all, command.Refuse(tooMany, inline.Most, len(orders))
	}
	for i, order := range orders {
		order.Options["as"] = cmp.Or(order.Options["as"], as)
		poses := order.Command != "joinbattle"
		a, err := p.run(c, order, md.If(poses, pose))
		if why, refused := errors.AsType[refusal.Error](err); refused {
			return all, command.Refuse("[[%s]]: %s", order.Typed, why)
		}
		if err != nil {
			return all, err
		}
		if a.Private && (len(orders) > 1 || c.Post.ID != "" || a.Unlogged) {
			const private = "[[%s]] has a private answer, or needs more said. Type it as /%s."
			return all, command.Refuse(private, order.Typed, order.Command)
		}
		if all = merge(all, a, i == 0); poses {
			pose = ""
		}
	}
	if pose == "" {
		return all, nil
	}
	// No command has a card for the pose, so it is posted as a speech.
	speaker, err := speakAs(c, as)
	if err != nil {
		return all, err
	}
	id := c.Campaign.Write(posts.Post{Kind: posts.Pose, Text: pose, Speaker: speaker})
	all.Body, all.Style = md.Stack(md.Post(id), all.Body), runner.Beside
	showSpeech(c, id)
	return all, nil
}

func (p player) run(c *command.Call, order inline.Order, pose string) (command.Response, error) {
	if order.Meant != "" {
		return command.Response{}, command.Refuse("That is no command or pool. Did you mean %s?", order.Meant)
	}
	if order.Spoiler {
		pose = hideNote(order, pose)
	}
	use, err := p[order.Command].Read(chat.Request{Options: order.Options})
	if err != nil {
		return command.Response{}, err
	}
	if pose != "" && use.SetPose != nil {
		use.SetPose(pose)
	}
	response, err := use.Run(&command.Call{Call: c.Call})
	response.Spoiler = order.Spoiler
	return response, err
}

// hideNote takes the note off an order, and adds it to the pose inside spoiler bars.
func hideNote(order inline.Order, pose string) string {
	pool, comment := input.CutComment(order.Options["pool"])
	note := md.Join(" ", comment, order.Options["note"])
	if note == "" {
		return pose
	}
	order.Options["pool"] = pool
	delete(order.Options, "note")
	return md.Stack(pose, "||"+strings.ReplaceAll(note, "|", "")+"||")
}

// merge adds one command's response to those before it.
func merge(all, next command.Response, first bool) command.Response {
	if first {
		return next
	}
	together := func(a, b chat.Message) chat.Message {
		a.Body, a.Footer, a.Buttons = md.Spaced(a.Body, md.Stack(md.Bold(b.Title), b.Body)), b.Footer, b.Buttons
		return a
	}
	if all.Full != nil || next.Full != nil {
		all.Full = new(together(*cmp.Or(all.Full, &all.Message), *cmp.Or(next.Full, &next.Message)))
	}
	all.Message, all.Data = together(all.Message, next.Message), mergeData(all.Data, next.Data)
	all.Spoiler = all.Spoiler || next.Spoiler
	all.Change = cmp.Or(all.Change, next.Change)
	// Only new rolls and actions share the one card. A seat, or a change to an older roll, has a card of its own.
	isNew := func(a command.Response) bool {
		return a.Style == runner.AsCard && (a.Outcome.Roll == nil || a.Outcome.Roll.Tick == nil)
	}
	if !isNew(all) {
		all.Outcome, all.Subject = result.Outcome{}, next.Subject
	}
	if !isNew(all) || !isNew(next) {
		all.Style = runner.Beside
	}
	if isNew(next) {
		o, more := &all.Outcome, next.Outcome
		o.Rolls = slices.Concat(o.Rolls, more.Rolls)
		o.Actions = slices.Concat(o.Actions, more.Actions)
		o.Strikes = slices.Concat(o.Strikes, more.Strikes)
		o.Roll, o.Battle = cmp.Or(o.Roll, more.Roll), cmp.Or(more.Battle, o.Battle)
	}
	return all
}

// mergeData joins two results' lists. Of anything else it keeps the first.
func mergeData(first, second func() (json.RawMessage, error)) func() (json.RawMessage, error) {
	return func() (json.RawMessage, error) {
		merged := map[string]json.RawMessage{}
		for _, data := range []func() (json.RawMessage, error){first, second} {
			var fields map[string]json.RawMessage
			raw, err := data()
			if err = cmp.Or(err, json.Unmarshal(raw, &fields)); err != nil {
				return nil, err
			}
			for key, value := range fields {
				var had, more []json.RawMessage
				switch {
				case merged[key] == nil:
					merged[key] = value
				case json.Unmarshal(merged[key], &had) == nil && json.Unmarshal(value, &more) == nil:
					merged[key], _ = json.Marshal(append(had, more...)) // they were JSON a moment ago
				}
			}
		}
		return json.Marshal(merged)
	}
}
