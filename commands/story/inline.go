package story

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/inline"
	md "scionbot/commands/markup"
	"scionbot/commands/runner"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheets"
)

// play runs each order as its command, and answers for them all at once. The first that can carries the pose.
func (p player) play(c *command.Call, orders []inline.Order, as, pose string) (all command.Response, err error) {
	if len(orders) > inline.Most {
		return all, command.Refuse(
			"A post takes at most %d commands in brackets, and that has %d.",
			inline.Most,
			len(orders),
		)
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
			return all, command.Refuse(
				"[[%s]] has a private answer, or needs more said. Type it as /%s.",
				order.Typed,
				order.Command,
			)
		}
		if all = merge(all, a, i == 0); poses {
			pose = ""
		}
	}
	if pose != "" {
		all.Body, all.Style = md.Stack(md.By(c.User.ID, md.Pose(pose)), all.Body), runner.Beside
		voice, err := sheets.VoiceOf(c.Campaign, as)
		if err == nil {
			err = showSpeech(c, c.NextEntry(), c.Place, voice, pose)
		}
		return all, err
	}
	return all, nil
}

func (p player) run(c *command.Call, order inline.Order, pose string) (command.Response, error) {
	if order.Meant != "" {
		return command.Response{}, command.Refuse("That is no command or pool. Did you mean %s?", order.Meant)
	}
	use, err := p[order.Command].Read(chat.Request{Options: order.Options})
	if err != nil {
		return command.Response{}, err
	}
	if pose != "" && use.SetPose != nil {
		use.SetPose(pose)
	}
	return use.Run(&command.Call{Call: c.Call})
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
		o.Rolls, o.Actions, o.Strikes = slices.Concat(
			o.Rolls,
			more.Rolls,
		), slices.Concat(
			o.Actions,
			more.Actions,
		), slices.Concat(
			o.Strikes,
			more.Strikes,
		)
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
