package engine

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"

	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/power"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

const (
	day         = 24 * time.Hour
	minDeadline = 10 * time.Minute
	maxDeadline = 90 * day
	maxMimic    = 11
)

// SettingsRecord is a campaign's settings as they are stored.
type SettingsRecord struct {
	Name string `json:"name"`
	combat.Rules
	StartingLegend  int  `json:"starting_legend"`
	MimicLimit      int  `json:"mimic_limit"`
	DeadlineMinutes int  `json:"deadline_minutes,omitempty"`
	AutoResolve     bool `json:"auto_resolve,omitempty"`
	// RemindMinutes is how long a round with no deadline may go without a post before the bot sends one reminder.
	RemindMinutes int `json:"remind_minutes,omitempty"`
}

var settingsKind = records.Kind[int, SettingsRecord]{
	Key: "settings", Title: "the campaign's settings",
	Valid: func(_ int, s *SettingsRecord) error { return s.validate() },
}

func defaults() *SettingsRecord {
	return &SettingsRecord{
		Rules:          combat.Rules{StuntLegend: true, EpicDV: true, DamageTens: true},
		StartingLegend: 3, MimicLimit: 2,
	}
}

func (s *SettingsRecord) validate() error {
	legendFits := s.StartingLegend >= 1 && s.StartingLegend <= character.MaxLegend
	mimicsFit := s.MimicLimit >= 0 && s.MimicLimit <= maxMimic
	timeFits := func(minutes int) bool { return minutes >= 0 && minutes <= int(maxDeadline.Minutes()) }
	if !legendFits || !mimicsFit || !timeFits(s.DeadlineMinutes) || !timeFits(s.RemindMinutes) {
		return errors.New("a setting is out of range")
	}
	return nil
}

// Settings gives the settings to read. A bare channel has the defaults, and no record.
func (c *Campaign) Settings() *SettingsRecord {
	if s := c.settings.Get(0); s != nil {
		return s
	}
	return defaults()
}

// EditSettings gives the settings to change.
func (c *Campaign) EditSettings() *SettingsRecord {
	s := c.Settings()
	c.settings.Put(0, s)
	c.World.Rules = &s.Rules
	return s
}

// SheetRules gives the settings that bear on sheets.
func (c *Campaign) SheetRules() character.Rules {
	own := lists.Map(c.Definitions.All(), func(d *Definition) *power.Definition { return &d.Power })
	return character.Rules{MimicLimit: c.Settings().MimicLimit, Powers: own}
}

// Name is what the campaign is called, and empty in a bare channel.
func (c *Campaign) Name() string { return c.Settings().Name }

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

// SettingDef reads and sets one setting.
type SettingDef struct {
	Setting
	get func(*SettingsRecord) string
	Set func(*SettingsRecord, string) error
}

// SettingDefs is every setting. A new one is a new row, and a field of SettingsRecord.
var SettingDefs = []SettingDef{
	numberSetting(
		"starting_legend",
		"The Legend of a new character",
		1,
		character.MaxLegend,
		func(s *SettingsRecord) *int { return &s.StartingLegend },
	),
	switchSetting(
		"stunt_legend",
		"A successful stunt returns its dice as Legend points",
		func(s *SettingsRecord) *bool { return &s.StuntLegend },
	),
	switchSetting("epic_dv", "Epic Dexterity adds to DV and Dash", func(s *SettingsRecord) *bool { return &s.EpicDV }),
	switchSetting("damage_tens", "A 10 counts twice on damage", func(s *SettingsRecord) *bool { return &s.DamageTens }),
	numberSetting(
		"mimic_limit",
		"The most dots of another pantheon's Purview that a relic may mimic",
		0,
		maxMimic,
		func(s *SettingsRecord) *int { return &s.MimicLimit },
	),
	spanSetting(
		"deadline",
		"How long a round, a call or a scene waits for posts",
		func(s *SettingsRecord) *int { return &s.DeadlineMinutes },
	),
	switchSetting(
		"auto_resolve",
		"The round resolves at its deadline, without the GM",
		func(s *SettingsRecord) *bool { return &s.AutoResolve },
	),
	{
		Setting{Name: "name", Meaning: "What the campaign is called"},
		func(s *SettingsRecord) string { return s.Name },
		func(s *SettingsRecord, typed string) (err error) {
			s.Name, err = names.Clean("campaign", typed)
			return err
		},
	},
	spanSetting(
		"remind",
		"With no deadline, the silence after which the bot sends one reminder",
		func(s *SettingsRecord) *int { return &s.RemindMinutes },
	),
}

func spanSetting(name, meaning string, minutes func(*SettingsRecord) *int) SettingDef {
	return SettingDef{
		Setting{Name: name, Meaning: meaning, Examples: []string{"off", "24h", "48h", "3d", "1w"}},
		func(s *SettingsRecord) string { return writeSpan(time.Duration(*minutes(s)) * time.Minute) },
		func(s *SettingsRecord, typed string) error {
			span, err := readSpan(name, typed)
			*minutes(s) = int(span.Minutes())
			return err
		},
	}
}

func switchSetting(name, meaning string, field func(*SettingsRecord) *bool) SettingDef {
	return SettingDef{
		Setting{Name: name, Meaning: meaning, Examples: []string{"on", "off"}},
		func(s *SettingsRecord) string { return onOff(*field(s)) },
		func(s *SettingsRecord, typed string) error {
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

func numberSetting(name, meaning string, low, high int, field func(*SettingsRecord) *int) SettingDef {
	return SettingDef{
		Setting{Name: name, Meaning: meaning, Examples: []string{"2", "3"}},
		func(s *SettingsRecord) string { return strconv.Itoa(*field(s)) },
		func(s *SettingsRecord, typed string) error {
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
func readSpan(setting, typed string) (span time.Duration, err error) {
	folded := names.Fold(typed)
	if slices.Contains([]string{"off", "none", "0"}, folded) {
		return 0, nil
	}
	for _, part := range spanPart.FindAllStringSubmatch(folded, -1) {
		n, _ := strconv.ParseFloat(part[1], 64) // the pattern admits only numbers
		span += time.Duration(min(n*float64(spanUnits[part[2][0]]), float64(2*maxDeadline)))
	}
	if spanPart.ReplaceAllString(folded, "") != "" || span < minDeadline || span > maxDeadline {
		return 0, refusal.New(
			"%s is off, or from 10m to 90d with its unit, such as 48h or 3d; not %s.",
			setting,
			names.Quote(typed),
		)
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

// ListSettings lists every setting with its value here.
func (c *Campaign) ListSettings() []Setting {
	list := make([]Setting, len(SettingDefs))
	for i, d := range SettingDefs {
		list[i] = d.Setting
		list[i].Value = d.get(c.Settings())
	}
	return list
}
