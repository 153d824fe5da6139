package standin

import (
	"cmp"
	"encoding/json"
	"regexp"
	"slices"
	"strings"
)

const (
	subcommandOption = 1
	groupOption      = 2
	integerOption    = 4
	booleanOption    = 5
	userOption       = 6
	channelOption    = 7
	attachmentOption = 11
)

var namePattern = regexp.MustCompile(`^[-_\p{L}\p{N}]{1,32}$`)

// command is a command, a subcommand or an option, as registered.
type command struct {
	ID                     string
	Type                   int
	Name, Description      string
	Options                []command
	Required, Autocomplete bool
	Choices                []choice
	MinValue               *int64 `json:"min_value"`
	MaxValue               *int64 `json:"max_value"`
	MaxLength              *int   `json:"max_length"`
	ChannelTypes           []int  `json:"channel_types"`
}

type choice struct {
	Name  string
	Value json.RawMessage
}

func (c choice) value() string {
	var text string
	if json.Unmarshal(c.Value, &text) != nil {
		return string(c.Value)
	}
	return text
}

func (c command) branches() bool { return c.Type == subcommandOption || c.Type == groupOption }

// Commands returns the description of each registered command and subcommand, by its full name.
func (d *Discord) Commands() map[string]string {
	d.mu.Lock()
	defer d.mu.Unlock()
	all := map[string]string{}
	for _, c := range d.commands {
		all[c.Name] = c.Description
		for _, sub := range c.Options {
			if sub.branches() {
				all[c.Name+" "+sub.Name] = sub.Description
			}
		}
	}
	return all
}

func (d *Discord) register(r *request) (any, *refusal) {
	if r.PathValue("application_id") != ApplicationID {
		return nil, missingAccess
	}
	var list []command
	if err := r.decode(&list); err != nil {
		return nil, err
	}
	var a audit
	var menus []string
	list = slices.DeleteFunc(list, func(c command) bool {
		if c.Type == messageMenu {
			a.length("menu name", c.Name, 1, 32)
			a.require(c.Description == "" && len(c.Options) == 0, "a menu has a description or options")
			menus = append(menus, c.Name)
		}
		return c.Type == messageMenu
	})
	a.count("menus", len(menus), 0, 15)
	a.count("commands", len(list), 0, 100)
	names := map[string]bool{}
	for _, c := range list {
		c.Type = 0 // At the top, this is the kind of command and not of option.
		a.unique("command "+c.Name, c.Name, names)
		a.count("text of "+c.Name, a.command(c), 0, 8000)
	}
	if err := a.verdict(); err != nil {
		return nil, err
	}
	for i := range list {
		old, _ := named(d.commands, list[i].Name) // A command keeps its id.
		list[i].ID = cmp.Or(old.ID, d.snowflake())
	}
	d.commands, d.menus = list, menus
	return d.listCommands(r)
}

// CommandID returns the id of a registered command.
func (d *Discord) CommandID(name string) string {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.commands[slices.IndexFunc(d.commands, func(c command) bool { return c.Name == name })].ID
}

// command checks a command or an option, and returns how much text it holds.
func (a *audit) command(c command) int {
	a.require(namePattern.MatchString(c.Name) && c.Name == strings.ToLower(c.Name), "name "+c.Name+" is not allowed")
	text := len([]rune(c.Name)) + a.length("description of "+c.Name, c.Description, 1, 100) + a.choices(c.Choices)
	a.require(len(c.Choices) == 0 || !c.Autocomplete, c.Name+" has both choices and autocomplete")
	a.require(c.MinValue == nil || c.MaxValue == nil || *c.MinValue <= *c.MaxValue,
		c.Name+" has its minimum above its maximum")
	if c.MaxLength != nil {
		a.count("max_length of "+c.Name, *c.MaxLength, 1, 6000)
	}
	a.count("options of "+c.Name, len(c.Options), 0, 25)
	names := map[string]bool{}
	for i, option := range c.Options {
		a.unique("option "+option.Name, option.Name, names)
		a.require(option.branches() == c.Options[0].branches(), c.Name+" mixes subcommands and options")
		a.require(c.Type != subcommandOption || !option.branches(), c.Name+" is nested too deep")
		a.require(!option.Required || !slices.ContainsFunc(c.Options[:i], func(o command) bool { return !o.Required }),
			"required option "+option.Name+" follows an optional one")
		text += a.command(option)
	}
	return text
}

func (a *audit) choices(choices []choice) int {
	a.count("choices", len(choices), 0, 25)
	text := 0
	for _, c := range choices {
		text += a.length("choice name", c.Name, 1, 100) + a.length("choice value", c.value(), 1, 100)
	}
	return text
}

func (d *Discord) listCommands(*request) (any, *refusal) {
	list := append([]command{}, d.commands...)
	for _, name := range d.menus {
		list = append(list, command{Name: name, Type: messageMenu})
	}
	return list, nil
}
