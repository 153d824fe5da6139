package commands

import (
	"slices"

	"scionbot/commands/battles"
	"scionbot/commands/calls"
	"scionbot/commands/campaigns"
	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/enemies"
	"scionbot/commands/fighting"
	"scionbot/commands/gear"
	"scionbot/commands/help"
	"scionbot/commands/legend"
	"scionbot/commands/notes"
	"scionbot/commands/plays"
	"scionbot/commands/powers"
	"scionbot/commands/requests"
	"scionbot/commands/rolling"
	"scionbot/commands/runner"
	"scionbot/commands/scenes"
	"scionbot/commands/sheets"
	"scionbot/commands/story"
	"scionbot/commands/turns"
	"scionbot/engine/lists"
)

// features is the one list of them. Their order is that of /help.
var features = withHelp(
	turns.Feature,
	rolling.Feature,
	fighting.Feature,
	battles.Feature,
	scenes.Feature,
	calls.Feature,
	legend.Feature,
	powers.Feature,
	sheets.Feature,
	gear.Feature,
	enemies.Feature,
	campaigns.Feature,
	story.With(rolling.Feature, fighting.Feature, battles.Feature, powers.Feature),
	notes.Feature,
	requests.Feature,
	// This comes after any feature that has a card of its own for some rolls.
	plays.Feature,
)

func withHelp(features ...command.Feature) []command.Feature {
	return append(features, help.For(slices.DeleteFunc(slices.Clone(features), hasNoCommands)))
}

func hasNoCommands(f command.Feature) bool { return len(f.Commands) == 0 }

func hooks() []runner.Hooks {
	return lists.Map(features, func(f command.Feature) runner.Hooks { return f.Hooks })
}

// Declarations lists every command.
func Declarations() (all []chat.Declaration) {
	for _, f := range features {
		for _, c := range f.Commands {
			all = append(all, c.Info().Declaration())
		}
	}
	return all
}

// Menus names those that are offered on a message.
func Menus() (names []string) {
	for _, f := range features {
		for _, m := range f.Menus {
			names = append(names, m.Info().Name)
		}
	}
	return names
}
