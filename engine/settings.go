package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/records"
	"scionbot/engine/internal/refusal"
)

const (
	day         = 24 * time.Hour
	minDeadline = 10 * time.Minute
	maxDeadline = 90 * day
	maxMimic    = 11
)

type settings struct {
	Name string `json:"name"`
	combat.Rules
	StartingLegend  int  `json:"starting_legend"`
	MimicLimit      int  `json:"mimic_limit"`
	DeadlineMinutes int  `json:"deadline_minutes,omitempty"`
	AutoResolve     bool `json:"auto_resolve,omitempty"`
	// Scene counts from 1.
	Scene int `json:"scene"`
}

func defaults() *settings {
	return &settings{
		Rules:          combat.Rules{StuntLegend: true, EpicDV: true, DamageTens: true},
		StartingLegend: 3, MimicLimit: 2, Scene: 1,
	}
}

func (s *settings) deadline() time.Duration { return time.Duration(s.DeadlineMinutes) * time.Minute }

func (s *settings) validate() error {
	if s.StartingLegend < 1 || s.StartingLegend > character.MaxLegend || s.MimicLimit < 0 || s.MimicLimit > maxMimic ||
		s.DeadlineMinutes < 0 || s.DeadlineMinutes > int(maxDeadline.Minutes()) {
		return errors.New("a setting is out of range")
	}
	return records.Bounded(s)
}

// rules gives the settings to read. A bare channel has the defaults, and no record.
func (c *Campaign) rules() *settings {
	if s := c.settings.Get(0); s != nil {
		return s
	}
	return defaults()
}

func (c *Campaign) editRules() *settings {
	s := c.rules()
	c.settings.Put(0, s)
	c.field.Rules = &s.Rules
	return s
}

func (c *Campaign) sheetRules() character.Rules {
	return character.Rules{MimicLimit: c.rules().MimicLimit}
}

// Name is what the campaign is called, and empty in a bare channel.
func (c *Campaign) Name() string { return c.rules().Name }

// Scene is the number of the scene now being played.
func (c *Campaign) Scene() int { return c.rules().Scene }

// Setting is one of a campaign's choices.
type Setting struct {
	Name    string `json:"name"`
	Value   string `json:"value"`
	Meaning string `json:"meaning"`
	// Caveat says why a setting that was just changed has no effect yet.
	Caveat string `json:"caveat,omitempty"`
	// Examples are values that it takes.
	Examples []string `json:"-"`
}

// dial reads and sets one setting.
type dial struct {
	Setting
	get func(*settings) string
	set func(*settings, string) error
}

var dials = []dial{
	numberDial("starting_legend", "The Legend of a new character", 1, character.MaxLegend, func(s *settings) *int { return &s.StartingLegend }),
	switchDial("stunt_legend", "A successful stunt returns its dice as Legend points", func(s *settings) *bool { return &s.StuntLegend }),
	switchDial("epic_dv", "Epic Dexterity adds to DV and Dash", func(s *settings) *bool { return &s.EpicDV }),
	switchDial("damage_tens", "A 10 counts twice on damage", func(s *settings) *bool { return &s.DamageTens }),
	numberDial("mimic_limit", "The most dots of another pantheon's Purview that a relic may mimic", 0, maxMimic, func(s *settings) *int { return &s.MimicLimit }),
	{
		Setting{Name: "deadline", Meaning: "How long a round waits for posts", Examples: []string{"off", "24h", "48h", "3d", "1w"}},
		func(s *settings) string { return writeSpan(s.deadline()) },
		func(s *settings, typed string) error {
			span, err := readSpan(typed)
			s.DeadlineMinutes = int(span.Minutes())
			return err
		},
	},
	switchDial("auto_resolve", "The round resolves at its deadline, without the GM", func(s *settings) *bool { return &s.AutoResolve }),
	{
		Setting{Name: "name", Meaning: "What the campaign is called"},
		func(s *settings) string { return s.Name },
		func(s *settings, typed string) (err error) {
			s.Name, err = names.Clean("campaign", typed)
			return err
		},
	},
}

func switchDial(name, meaning string, field func(*settings) *bool) dial {
	return dial{
		Setting{Name: name, Meaning: meaning, Examples: []string{"on", "off"}},
		func(s *settings) string { return onOff(*field(s)) },
		func(s *settings, typed string) error {
			i, ok := names.Find(typed, []string{"off", "on", "false", "true", "no", "yes"})
			if !ok {
				return refusal.New("%s is on or off, not %s.", name, names.Quote(typed))
			}
			*field(s) = i%2 == 1
			return nil
		},
	}
}

func onOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func numberDial(name, meaning string, low, high int, field func(*settings) *int) dial {
	return dial{
		Setting{Name: name, Meaning: meaning, Examples: []string{"2", "3"}},
		func(s *settings) string { return strconv.Itoa(*field(s)) },
		func(s *settings, typed string) error {
			n, err := strconv.Atoi(names.Fold(typed))
			if err != nil || n < low || n > high {
				return refusal.New("%s is a number from %d to %d, not %s.", name, low, high, names.Quote(typed))
			}
			*field(s) = n
			return nil
		},
	}
}

var (
	spanPart  = regexp.MustCompile(`(\d{1,5}(?:\.\d+)?) ?(m(?:in(?:ute)?s?)?|h(?:ours?|rs?)?|d(?:ays?)?|w(?:eeks?)?) ?`)
	spanUnits = map[byte]time.Duration{'m': time.Minute, 'h': time.Hour, 'd': day, 'w': 7 * day}
)

// readSpan reads a deadline such as 48h, "2 days" or 1d12h.
func readSpan(typed string) (span time.Duration, err error) {
	folded := names.Fold(typed)
	if slices.Contains([]string{"off", "none", "0"}, folded) {
		return 0, nil
	}
	for _, part := range spanPart.FindAllStringSubmatch(folded, -1) {
		n, _ := strconv.ParseFloat(part[1], 64) // the pattern admits only numbers
		span += time.Duration(min(n*float64(spanUnits[part[2][0]]), float64(2*maxDeadline)))
	}
	if spanPart.ReplaceAllString(folded, "") != "" || span < minDeadline || span > maxDeadline {
		return 0, refusal.New("A deadline is off, or from 10m to 90d with its unit, such as 48h or 3d; not %s.", names.Quote(typed))
	}
	return span, nil
}

func writeSpan(span time.Duration) string {
	switch {
	case span == 0:
		return "off"
	case span%day == 0 && span > 2*day:
		return fmt.Sprintf("%dd", span/day)
	case span%time.Hour == 0:
		return fmt.Sprintf("%dh", span/time.Hour)
	}
	return fmt.Sprintf("%dm", span/time.Minute)
}

// Settings lists every setting with its value here.
func (c *Campaign) Settings() []Setting {
	list := make([]Setting, len(dials))
	for i, d := range dials {
		list[i] = d.Setting
		list[i].Value = d.get(c.rules())
	}
	return list
}

// Set changes a setting. For the GM.
func (c *Campaign) Set(setting, value string) (Setting, error) {
	spelt := strings.NewReplacer(" ", "_", "-", "_").Replace(names.Fold(setting))
	i, err := names.Pick("setting", spelt, each(dials, func(d dial) string { return d.Name }))
	if err != nil {
		return Setting{}, err
	}
	if err := dials[i].set(c.editRules(), value); err != nil {
		return Setting{}, err
	}
	changed := c.Settings()[i]
	if s := c.rules(); s.AutoResolve && s.DeadlineMinutes == 0 {
		changed.Caveat = "auto_resolve does nothing until there is a deadline: /campaign set setting:deadline value:48h"
	}
	return changed, nil
}

// Refresh begins a new game: Deeds, waivers and Virtue channels come back, and the pools if asked. For the GM.
func (c *Campaign) Refresh(pools bool) {
	c.field.EndGame(pools)
	for _, p := range c.players.All() {
		p.Deleted = nil
	}
}
