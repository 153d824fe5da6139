package sheetfile

import (
	"embed"
	"slices"
	"strings"

	"scionbot/engine/character"
	"scionbot/engine/names"
)

//go:embed readymade/*.toml
var readyMadeFiles embed.FS

var readyMade = []string{"Ingrid Halloran", "Noor Haddad", "Teo Marangos"}

// ReadyMade names the characters that are ready to play.
func ReadyMade() []string { return slices.Clone(readyMade) }

// LoadReadyMade gives one of them as a draft, at any Legend.
func LoadReadyMade(name string, legend int, r character.Rules) (Reading, error) {
	i, err := names.Pick("ready-made character", name, readyMade)
	if err != nil {
		return Reading{}, err
	}
	file := strings.ReplaceAll(names.Fold(readyMade[i]), " ", "-") + ".toml"
	data, err := readyMadeFiles.ReadFile("readymade/" + file)
	if err != nil {
		return Reading{}, err
	}
	return Read(data, legend, r)
}
