// Package help explains the commands, from their declarations, and the rules.
package help

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/commands/button"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	md "scionbot/commands/markup"
	"scionbot/engine/fighting"
	"scionbot/engine/names"
	"scionbot/engine/result"
)

// For declares /help for a list of features.
func For(features []command.Feature) command.Feature {
	h := &manual{}
	feature := command.Feature{
		Title:    "Help",
		Commands: []command.Command{h.command()},
		Controls: []command.Control{command.Button[topicButton]{
			Reads:    true,
			Anywhere: true,
			Run:      func(_ *command.Call, b topicButton) (command.Response, error) { return h.explain(b.Topic) },
		}},
	}
	h.index(append(slices.Clone(features), feature))
	return feature
}

type topicButton struct{ Topic string }

func (topicButton) Verb() button.Verb { return "help" }

func (h *manual) command() command.Command {
	return command.Slash[string]{
		Name:    "help",
		Summary: "How to play, a command's options, or a rule",
		Example: "topic:fierce",
		Reads:   true,
		Options: func(topic *string) []command.Option {
			option := command.Short(topic, "topic", "A command, or a rule such as fierce")
			return []command.Option{option.Offering(h.names)}
		},
		Run: func(c *command.Call, topic string) (command.Response, error) {
			a, err := h.explain(topic)
			if topic == "" || topic == "start" || topic == "writing" {
				a.Body = md.Spaced(a.Body, md.Small(md.Either(c.ReadsChat(), readsChat, cannotReadChat)))
			}
			return a, err
		},
	}
}

// manual is every topic, in the order in which autocomplete offers them.
type manual struct{ topics []topic }

type topic struct{ name, title, body string }

func (h *manual) names() (names []string) {
	for _, t := range h.topics {
		names = append(names, t.name)
	}
	return names
}

// add files a topic. A command and a rule with one name share a page.
func (h *manual) add(t topic) {
	if i := slices.Index(h.names(), t.name); i >= 0 {
		heading := md.If(t.title != h.topics[i].title, md.Bold(t.title))
		h.topics[i].body = md.Spaced(h.topics[i].body, md.Stack(heading, t.body))
		return
	}
	h.topics = append(h.topics, t)
}

func (h *manual) index(features []command.Feature) {
	for _, t := range guides {
		h.add(t)
	}
	var all, moves, actions []string
	for _, f := range features {
		var names []string
		for _, declared := range f.Commands {
			c := declared.Info()
			names = append(names, md.Code("/"+c.Name))
			h.add(topic{c.Name, "/" + c.Name, usage(c)})
			if group, _, grouped := strings.Cut(c.Name, " "); grouped {
				h.add(topic{group, "/" + group, md.Code("/"+c.Name) + " " + summary(c)})
			}
		}
		all = append(all, md.Stack(md.Bold(f.Title), strings.Join(names, " ")))
	}
	for _, r := range result.Maneuvers()[1:] {
		text := md.Join(" ", md.If(r.Difficulty > 0, fmt.Sprintf("Difficulty +%d.", r.Difficulty)), r.Summary)
		moves = append(moves, md.Code(r.Name)+" "+text)
		h.add(topic{r.Name, r.Title, md.Stack(text, md.Code("/attack maneuver:"+r.Name))})
	}
	for _, r := range fighting.Actions() {
		text := fmt.Sprintf("Speed %d, DV %d. %s", r.Speed, -r.Penalty, r.Summary)
		actions = append(actions, md.Code(r.Name)+" "+text)
		h.add(topic{r.Name, r.Title, md.Stack(text, md.Code("/act kind:"+r.Name))})
	}
	all = append(all, "For one command's options, type `/help topic:attack`.")
	h.add(topic{"commands", "Every command", md.Spaced(all...)})
	h.add(topic{"maneuvers", "Manoeuvres", md.Stack(moves...)})
	h.add(topic{"actions", "Actions", md.Stack(actions...)})
}

func summary(c command.Info) string {
	return md.If(c.Access >= command.GM, "GM: ") + md.Text(c.Summary) + "."
}

func usage(c command.Info) string {
	text := md.Stack(summary(c), md.If(c.Example != "", md.Code("/"+c.Name+" "+c.Example)))
	var options []string
	for _, o := range c.Options {
		label := md.Bold(o.Name) + md.If(o.Required, " (needed)") + ":"
		choices := md.If(len(o.Choices) > 0, "One of "+md.List(o.Choices)+".")
		options = append(options, md.Join(" ", label, md.Text(o.Summary)+".", choices))
	}
	return md.Spaced(text, md.Stack(options...))
}

func (h *manual) explain(typed string) (command.Response, error) {
	name := cmp.Or(strings.TrimPrefix(typed, "/"), guides[0].name)
	i := slices.IndexFunc(h.topics, func(t topic) bool { return names.Fold(t.title) == names.Fold(name) })
	if exact := slices.Index(h.names(), names.Fold(name)); exact >= 0 || i < 0 {
		var err error
		if i, err = names.Pick("help topic", name, h.names()); err != nil {
			if found := h.mentioning(name); len(found) > 0 {
				return command.Private(firstOf(found)), nil
			}
			return command.Response{}, err
		}
	}
	m := chat.Message{Title: h.topics[i].title, Body: h.topics[i].body}
	if i == 0 {
		for _, next := range []string{"commands", "pools", "rounds", "defence", "maneuvers", "actions", "creation"} {
			title := h.topics[slices.Index(h.names(), next)].title
			m.Buttons = append(m.Buttons, button.New(title, topicButton{next}))
		}
	}
	return command.Private(m), nil
}

// mentioning lists the topics whose text holds some words. A few letters would be found everywhere.
func (h *manual) mentioning(words string) []topic {
	const shortest = 4
	return slices.DeleteFunc(slices.Clone(h.topics), func(t topic) bool {
		return len(words) < shortest || !strings.Contains(strings.ToLower(t.body), strings.ToLower(words))
	})
}

// firstOf shows the first of some topics, with buttons for the next few.
func firstOf(topics []topic) chat.Message {
	const most = 6
	m := chat.Message{Title: topics[0].title, Body: topics[0].body}
	for _, t := range topics[1:min(len(topics), most)] {
		m.Buttons = append(m.Buttons, button.New(t.title, topicButton{t.name}))
	}
	return m
}

const (
	readsChat = "This bot reads ordinary messages, and rolls any `[[dex+athletics]]` in them. " +
		"It keeps those, and the story that is written in a titled scene."
	cannotReadChat = "This bot cannot read ordinary messages. Put `[[dex+athletics]]` in a `/say`, " +
		"or hold your message and pick Apps, Play this post."
)
