package power

import (
	"embed"
	"strings"

	"github.com/BurntSushi/toml"

	"scionbot/engine/names"
)

//go:embed catalogue
var files embed.FS

var catalogue, byName = load("knacks", "boons", "pantheons")

func load(parts ...string) (all []*Definition, index map[string]*Definition) {
	index = map[string]*Definition{}
	for _, part := range parts {
		var entries map[string]*Definition
		keys, err := toml.DecodeFS(files, "catalogue/"+part+".toml", &entries)
		if err != nil || len(keys.Undecoded()) > 0 {
			panic("power: the embedded " + part + " cannot be read") // any test meets this first
		}
		for _, key := range keys.Keys() {
			if len(key) == 1 {
				d := entries[key[0]]
				d.Name = key[0]
				all = append(all, d)
				index[d.Name], index[names.Fold(d.Name)] = d, d
			}
		}
	}
	return all, index
}

// innateInStock holds the kinds of effect that any power of the catalogue has without being used.
var innateInStock = func() map[Primitive]bool {
	kinds := map[Primitive]bool{}
	for _, d := range catalogue {
		for i := range d.Effects {
			if d.Innate(&d.Effects[i]) {
				kinds[d.Effects[i].Kind()] = true
			}
		}
	}
	return kinds
}()

// InnateInStock reports whether any power of the catalogue has an effect of this kind without being used.
// An attack asks after dozens of kinds, and for most of them this spares it a look at each power on a sheet.
func InnateInStock(kind Primitive) bool { return innateInStock[kind] }

// Catalogue lists the base game's powers. Neither the list nor its entries may be changed.
func Catalogue() []*Definition { return catalogue }

// Stock is the catalogue's power with exactly this name, or nil.
func Stock(name string) *Definition {
	if d := byName[name]; d != nil {
		return d
	}
	return byName[names.Fold(name)]
}

// StockText is the entry of one of the catalogue's powers, as it is written there.
func StockText(name string) string {
	parts, _ := files.ReadDir("catalogue")
	for _, part := range parts {
		text, _ := files.ReadFile("catalogue/" + part.Name())
		if _, rest, found := strings.Cut(string(text), `["`+name+`"]`+"\n"); found {
			entry, _, _ := strings.Cut(rest, "\n\n")
			return strings.TrimSpace(entry)
		}
	}
	return ""
}
