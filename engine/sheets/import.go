package sheets

import (
	"cmp"
	"fmt"

	"scionbot/engine"
	"scionbot/engine/character"
	"scionbot/engine/combat"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
	"scionbot/engine/sheetfile"
)

// ImportOrder brings in a sheet: the Data of a file or a paste, or one of the ReadyMade characters.
type ImportOrder struct {
	Data      []byte
	ReadyMade string
	// Name replaces the one in the file.
	Name string
	NPC  bool
}

// Preview is what an import read. It is for the caller alone.
type Preview struct {
	ID    engine.RequestID `json:"-"`
	Sheet result.Sheet     `json:"read"`
	// Replaces means that saving overwrites the sheet of that name.
	Replaces bool             `json:"replaces"`
	Unused   []sheetfile.Line `json:"unused"`
	Notes    []string         `json:"notes"`
	// Absent says what a sheet usually has, and the file did not give.
	Absent []string `json:"absent"`
	// NPC means that it will be saved for the GM's eyes alone. MayBeNPC means that it need not be, but can.
	NPC      bool `json:"npc,omitempty"`
	MayBeNPC bool `json:"-"`
}

// Import reads a sheet and holds it for SaveImport. No character changes.
func Import(c *engine.Campaign, o ImportOrder) (Preview, error) {
	reading, err := readSheet(c, o)
	if err != nil {
		return Preview{}, err
	}
	if cmp.Or(o.Name, reading.Name) == "" {
		return Preview{}, refusal.New("That sheet gives no name. " +
			"Add a line such as Name: Kara, or import it with name:.")
	}
	name, err := names.Clean("character", cmp.Or(o.Name, reading.Name))
	if err != nil {
		return Preview{}, err
	}
	if o.NPC && !c.IsGM() {
		return Preview{}, refusal.New("Only the GM imports NPCs. Leave out npc: to import a character of your own.")
	}
	old, err := replaceable(c, name)
	if err != nil {
		return Preview{}, err
	}
	mayBeNPC := c.IsGM() && (old == nil || needGMsSheet(c, old) == nil)
	if o.NPC && !mayBeNPC {
		return Preview{}, needGMsSheet(c, old)
	}
	npc := o.NPC || old != nil && old.Owner == ""
	sheet, legend := reading.Sheet, c.Settings().StartingLegend
	if old != nil {
		legend = old.Sheet.Legend
	}
	sheet.Account.Stated = stated(c, reading, legend)
	fitToTable(c, &reading, legend)
	if old == nil {
		takePoints(c, &reading)
	}
	id := c.KeepQuestion(&engine.Question{Import: &engine.ImportedSheet{Name: name, Sheet: *sheet, NPC: o.NPC}})
	draft := &combat.Actor{Name: name, Sheet: sheet, Owner: c.Caller.User, Visibility: combat.Open}
	return Preview{
		ID: id, Sheet: result.WholeSheet(c, draft), Replaces: old != nil, Unused: reading.Unused,
		Notes: reading.Notes, Absent: reading.Absent, NPC: npc, MayBeNPC: mayBeNPC && !npc,
	}, nil
}

// stated is what a file says that a new character of this Legend would not have, for the GM to grant on approval.
func stated(c *engine.Campaign, reading sheetfile.Reading, legend int) character.Stated {
	s := reading.Sheet
	unless := func(usual int, given *int) *int {
		if given == nil || *given == usual {
			return nil
		}
		return given
	}
	return character.Stated{
		XP:              unless(s.Audit(c.SheetRules()).XP, reading.XPLeft),
		Legend:          unless(legend, new(s.Legend)),
		LegendPoints:    unless(s.LegendPool(), reading.LegendPoints),
		Willpower:       unless(s.Willpower(), new(cmp.Or(reading.Willpower, s.Willpower()))),
		WillpowerPoints: unless(cmp.Or(reading.Willpower, s.Willpower()), reading.WillpowerPoints),
	}
}

// fitToTable holds back what only the GM may grant, and notes each difference.
func fitToTable(c *engine.Campaign, reading *sheetfile.Reading, legend int) {
	sheet := reading.Sheet
	note := func(format string, args ...any) { reading.Notes = append(reading.Notes, fmt.Sprintf(format, args...)) }
	if !c.IsGM() && sheet.Legend != legend {
		note("The sheet says Legend %d, but only the GM changes Legend, so it is %d here. "+
			"The GM can admit it as a veteran, or use /award legend:%[1]d.", sheet.Legend, legend)
		sheet.StartAt(legend)
	}
	printed, worked := reading.Willpower, sheet.Willpower()
	differs := printed > 0 && printed != worked
	if differs && c.IsGM() {
		differs = sheet.AdjustWillpower(printed-worked) != nil
	}
	if differs {
		note("The text gives Willpower %d, but here it is 5 plus the Virtue dots bought, which makes %d. "+
			"The GM can /adjust it.", printed, worked)
	}
	if reading.XPLeft != nil && *reading.XPLeft != sheet.Audit(c.SheetRules()).XP {
		note("The sheet says %d XP are left. The GM can admit it as a veteran, "+
			"or use /character approve with xp-left:%[1]d.", *reading.XPLeft)
	}
}

// takePoints starts a new sheet with the points that the file says are in hand, if the GM brings it in.
func takePoints(c *engine.Campaign, reading *sheetfile.Reading) {
	sheet := reading.Sheet
	full := sheet.Points
	legend := min(*cmp.Or(reading.LegendPoints, &full.Legend), full.Legend)
	willpower := min(*cmp.Or(reading.WillpowerPoints, &full.Willpower), full.Willpower)
	if legend == full.Legend && willpower == full.Willpower {
		return
	}
	note := fmt.Sprintf("The sheet has %d Legend points and %d Willpower in hand", legend, willpower)
	if c.IsGM() {
		sheet.Points.Legend, sheet.Points.Willpower = legend, willpower
	} else {
		note += ", but only the GM's import keeps that, so both pools are full"
	}
	reading.Notes = append(reading.Notes, note+".")
}

func readSheet(c *engine.Campaign, o ImportOrder) (sheetfile.Reading, error) {
	if o.ReadyMade != "" {
		return sheetfile.LoadReadyMade(o.ReadyMade, c.Settings().StartingLegend, c.SheetRules())
	}
	return sheetfile.Read(o.Data, c.Settings().StartingLegend, c.SheetRules())
}

// replaceable is the sheet that an import of this name would overwrite, or nil if the name is new.
func replaceable(c *engine.Campaign, name string) (*combat.Actor, error) {
	known := c.Known()
	i, exists := names.Find(name, engine.Names(known))
	if !exists {
		return nil, nil
	}
	a := c.World.Actors.Get(known[i].ID)
	switch {
	case a.Sheet == nil || !c.Controls(a):
		return nil, refusal.New("There is already a %s in this campaign. Import it under another with name:.", a.Name)
	case a.Sheet.Approved() && !c.IsGM():
		return nil, refusal.New("%s is approved, so only the GM can replace the sheet. "+
			"To make a second character, add name:.", a.Name)
	}
	return a, nil
}

// SaveImport makes a previewed sheet a draft in the campaign. With asNPC it is the GM's, whatever the import asked for.
func SaveImport(c *engine.Campaign, id engine.RequestID, asNPC bool) (told result.Told[result.Sheet], err error) {
	p := c.TakeQuestion(id)
	if p == nil || p.Import == nil {
		return told, refusal.New("That sheet has been saved already, or a newer import has taken its place.")
	}
	p.Import.NPC = p.Import.NPC || asNPC
	sheet := &p.Import.Sheet
	for _, own := range c.SheetRules().Powers {
		sheet.Follow(own)
	}
	a, err := replaceable(c, p.Import.Name)
	if err != nil {
		return told, err
	}
	if a != nil && p.Import.NPC {
		if err := needGMsSheet(c, a); err != nil {
			return told, err
		}
		a.Owner = ""
	}
	if a != nil {
		sheet.Succeed(a.Sheet)
		former := a.Sheet.Birthrights
		if err := c.Edit(a, func() error { a.Sheet = sheet; return nil }); err != nil {
			return told, err
		}
		dismissFollowers(c, a, former)
		c.World.Refit(a)
	} else {
		a = &combat.Actor{Sheet: sheet, Visibility: combat.Open}
		if err := cmp.Or(identify(c, a, Identity{Name: p.Import.Name}), welcome(c, a, p.Import.NPC)); err != nil {
			return told, err
		}
	}
	return result.Told[result.Sheet]{Result: result.WholeSheet(c, a), Private: engine.RatingsHidden(a)}, nil
}

// Export gives a character's name, and the sheet as a TOML file. It is for the caller alone.
func Export(c *engine.Campaign, name string) (string, []byte, error) {
	a, err := sheetNamed(c, name)
	if err != nil {
		return "", nil, err
	}
	data, err := sheetfile.Write(a.Name, a.Sheet, c.SheetRules())
	return a.Name, data, err
}
