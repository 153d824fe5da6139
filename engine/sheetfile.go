package engine

import (
	"cmp"
	"fmt"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
	"scionbot/engine/internal/sheetfile"
)

// MaxSheetBytes is the largest sheet file that is read.
const MaxSheetBytes = sheetfile.MaxBytes

// ImportOrder brings in a sheet: the Data of a file or a paste, or one of the ReadyMade characters.
type ImportOrder struct {
	Data      []byte
	ReadyMade string
	// Name replaces the one in the file.
	Name string
	NPC  bool
}

// arrival is a sheet that has been read and not yet saved.
type arrival struct {
	Name  string          `json:"name"`
	Sheet character.Sheet `json:"sheet"`
	NPC   bool            `json:"npc,omitempty"`
}

// UnusedLine is a line of a file, or a part of one, that was not read as anything.
type UnusedLine = sheetfile.Line

// Preview is what an import read. It is for the caller alone.
type Preview struct {
	ID    RequestID `json:"-"`
	Sheet Sheet     `json:"read"`
	// Replaces means that saving overwrites the sheet of that name.
	Replaces bool         `json:"replaces"`
	Unused   []UnusedLine `json:"unused"`
	Notes    []string     `json:"notes"`
	// NPC means that it will be saved for the GM's eyes alone. MayBeNPC means that it need not be, but can.
	NPC      bool `json:"npc,omitempty"`
	MayBeNPC bool `json:"-"`
}

// Import reads a sheet and holds it for SaveImport. No character changes.
func (c *Campaign) Import(o ImportOrder) (Preview, error) {
	reading, err := c.readSheet(o)
	if err != nil {
		return Preview{}, err
	}
	if cmp.Or(o.Name, reading.Name) == "" {
		return Preview{}, refusal.New("That sheet gives no name. Add a line such as Name: Kara, or import it with name:.")
	}
	name, err := names.Clean("character", cmp.Or(o.Name, reading.Name))
	if err != nil {
		return Preview{}, err
	}
	if o.NPC && !c.IsGM() {
		return Preview{}, refusal.New("Only the GM imports NPCs. Leave out npc: to import a character of your own.")
	}
	old, err := c.replaceable(name)
	if err != nil {
		return Preview{}, err
	}
	mayBeNPC := c.IsGM() && (old == nil || c.needGMsSheet(old) == nil)
	if o.NPC && !mayBeNPC {
		return Preview{}, c.needGMsSheet(old)
	}
	npc := o.NPC || old != nil && old.Owner == ""
	sheet, legend := reading.Sheet, c.rules().StartingLegend
	if old != nil {
		legend = old.Sheet.Legend
	}
	if !c.IsGM() && sheet.Legend != legend {
		reading.Notes = append(reading.Notes, fmt.Sprintf("The sheet says Legend %d, but only the GM changes Legend, so it is %d here. The GM can use /award legend:%[1]d.", sheet.Legend, legend))
		sheet.StartAt(legend)
	}
	if reading.XPLeft != nil && *reading.XPLeft != c.budget(sheet).XP {
		reading.Notes = append(reading.Notes, fmt.Sprintf("The sheet says %d XP are left. For a veteran, the GM can use /character approve with xp-left:%[1]d.", *reading.XPLeft))
	}
	id := c.keepPending(&pending{Import: &arrival{name, *sheet, o.NPC}})
	shown := c.sheet(&combat.Actor{Name: name, Sheet: sheet, Owner: c.caller.User, Visibility: combat.Open})
	return Preview{id, shown, old != nil, reading.Unused, reading.Notes, npc, mayBeNPC && !npc}, nil
}

func (c *Campaign) readSheet(o ImportOrder) (sheetfile.Reading, error) {
	if o.ReadyMade != "" {
		return sheetfile.LoadReadyMade(o.ReadyMade, c.rules().StartingLegend, c.sheetRules())
	}
	return sheetfile.Read(o.Data, c.rules().StartingLegend, c.sheetRules())
}

// replaceable is the sheet that an import of this name would overwrite, or nil if the name is new.
func (c *Campaign) replaceable(name string) (*combat.Actor, error) {
	known := c.findable(name)
	i, exists := names.Find(name, each(known, actorName))
	switch {
	case !exists:
		return nil, nil
	case known[i].Sheet == nil || !c.controls(known[i]):
		return nil, refusal.New("There is already a %s in this campaign. Import it under another with name:.", known[i].Name)
	case known[i].Sheet.Approved() && !c.IsGM():
		return nil, refusal.New("%s is approved, so only the GM can replace the sheet. To make a second character, add name:.", known[i].Name)
	}
	return known[i], nil
}

// SaveImportAsNPC is SaveImport as if the import had asked for an NPC.
func (c *Campaign) SaveImportAsNPC(id RequestID) (Told[Sheet], error) {
	if p := c.pending.Get(id); p != nil && p.Import != nil {
		p.Import.NPC = true
	}
	return c.SaveImport(id)
}

// SaveImport makes a previewed sheet a draft in the campaign.
func (c *Campaign) SaveImport(id RequestID) (told Told[Sheet], err error) {
	p := c.takePending(id)
	if p == nil || p.Import == nil {
		return told, refusal.New("That sheet has been saved already, or a newer import has taken its place.")
	}
	sheet := &p.Import.Sheet
	a, err := c.replaceable(p.Import.Name)
	if err != nil {
		return told, err
	}
	if a != nil && p.Import.NPC {
		if err := c.needGMsSheet(a); err != nil {
			return told, err
		}
		a.Owner = ""
	}
	if a != nil {
		sheet.Succeed(a.Sheet)
		a.Sheet = sheet
		c.field.Refit(a)
	} else {
		a = &combat.Actor{Sheet: sheet, Visibility: combat.Open}
		if err := cmp.Or(c.identify(a, Identity{Name: p.Import.Name}), c.welcome(a, p.Import.NPC)); err != nil {
			return told, err
		}
	}
	return Told[Sheet]{Result: c.sheet(a), Private: veiled(a)}, nil
}

// Export gives a character's name, and the sheet as a TOML file. It is for the caller alone.
func (c *Campaign) Export(name string) (string, []byte, error) {
	a, err := c.sheetNamed(name)
	if err != nil {
		return "", nil, err
	}
	data, err := sheetfile.Write(a.Name, a.Sheet, c.sheetRules())
	return a.Name, data, err
}
