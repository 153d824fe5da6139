package engine

import (
	"scionbot/engine/internal/verb/sheets"
)

// Adjustment changes wounds and points by hand. Its numbers are added, or taken off if negative.
type Adjustment = sheets.Adjustment

// Rulings are the adjustments that only the GM may make.
type Rulings = sheets.Rulings

// Adjust changes wounds, points or conditions, for someone, a group or the band.
func (c *Campaign) Adjust(adj Adjustment) (Told[Update], error) { return sheets.Adjust(c.state, adj) }

// Reward gives XP or a new Legend rating to someone, or by default to the band. For the GM.
func (c *Campaign) Reward(to string, xp, legend int) (Told[Update], error) {
	return sheets.Reward(c.state, to, xp, legend)
}

// Identity is who a character is. An empty field is left as it is.
type Identity = sheets.Identity

// Create starts a draft sheet: the caller's own, or if npc is set one for the GM to run.
func (c *Campaign) Create(id Identity, npc bool) (Told[Sheet], error) {
	return sheets.Create(c.state, id, npc)
}

// SetNPC turns a GM's own sheet into an NPC, or an NPC into their own character. For the GM.
func (c *Campaign) SetNPC(as string, npc bool) (Told[Update], error) {
	return sheets.SetNPC(c.state, as, npc)
}

// Describe changes a character's name, Calling, descent or portrait.
func (c *Campaign) Describe(as string, id Identity) (Told[Update], error) {
	return sheets.Describe(c.state, as, id)
}

// SetTraits sets ratings freely: a player's on their draft, the GM's on any sheet.
func (c *Campaign) SetTraits(as, traits string) (Told[Update], error) {
	return sheets.SetTraits(c.state, as, traits)
}

// ShowCharacter gives a whole sheet, by default the caller's. An NPC's is always private.
func (c *Campaign) ShowCharacter(name string, public bool) (Told[Sheet], error) {
	return sheets.ShowCharacter(c.state, name, public)
}

// Characters lists every sheet that the caller may read, and names the one that they play here.
func (c *Campaign) Characters() ([]Sheet, ActorID) { return sheets.Characters(c.state) }

// Play makes one of the caller's characters the one that their commands mean, and gives its name.
func (c *Campaign) Play(name string) (string, error) { return sheets.Play(c.state, name) }

// Approve ends a character's creation. With xpLeft it is a veteran from another game. For the GM.
func (c *Campaign) Approve(name string, force bool, xpLeft *int) (Told[Update], error) {
	return sheets.Approve(c.state, name, force, xpLeft)
}

// DeleteCharacter removes a sheet. That needs the GM once it is approved, or while it is in a fight.
func (c *Campaign) DeleteCharacter(name string) (Told[string], error) {
	return sheets.DeleteCharacter(c.state, name)
}

// Voice is a name and a portrait to speak under.
type Voice = sheets.Voice

// Voice gives the caller's character to speak as. The GM may name anyone, even someone with no record.
func (c *Campaign) Voice(as string) (Voice, error) { return sheets.VoiceOf(c.state, as) }

// Pantheons lists those in the catalogue.
func Pantheons() []string { return sheets.Pantheons() }

// Gods lists the catalogue's gods of one pantheon.
func Gods(pantheon string) []string { return sheets.Gods(pantheon) }

// Buy spends free dots or XP on one dot of a trait, or on a specialty. A player's purchase
// of a Birthright dot becomes a Request for the GM's consent.
func (c *Campaign) Buy(as, trait string) (Told[Update], *Request, error) {
	return sheets.Buy(c.state, as, trait)
}

// Consent answers a request for a Birthright dot or a power. If given, the change is made now. For the GM.
func (c *Campaign) Consent(id RequestID, given bool) (Told[Update], Request, error) {
	return sheets.Consent(c.state, id, given)
}

// WeaponOrder describes a weapon. What is empty or nil stays as it is, or comes from the stock weapon of that name.
type WeaponOrder = sheets.WeaponOrder

// PutWeapon adds a weapon, or changes the one of that name.
func (c *Campaign) PutWeapon(o WeaponOrder) (Told[Update], error) {
	return sheets.PutWeapon(c.state, o)
}

// PutArmor adds an armour, or changes the one of that name.
func (c *Campaign) PutArmor(as, name, soak, hardness string) (Told[Update], error) {
	return sheets.PutArmor(c.state, as, name, soak, hardness)
}

// BirthrightKinds lists the kinds of Birthright.
func BirthrightKinds() []string { return sheets.BirthrightKinds() }

// BirthrightOrder describes a Birthright. What is empty or nil stays as it is.
type BirthrightOrder = sheets.BirthrightOrder

// PutBirthright adds a Birthright, or changes the one of that name. The GM gives freely, as does a
// player on a draft. On an approved sheet a player buys, and that becomes a Request for the GM's consent.
func (c *Campaign) PutBirthright(o BirthrightOrder) (Told[Update], *Request, error) {
	return sheets.PutBirthright(c.state, o)
}

// RemoveGear takes a weapon, an armour or a Birthright off a sheet.
func (c *Campaign) RemoveGear(as, name string) (Told[Update], error) {
	return sheets.RemoveGear(c.state, as, name)
}

// PowerOrder describes a knack or boon. What is empty or nil stays as it is, or comes from the catalogue.
type PowerOrder = sheets.PowerOrder

// AddPower adds a knack or boon, or changes the one of that name. On an approved sheet, a
// player's own cost or modifier becomes a Request for the GM's consent.
func (c *Campaign) AddPower(o PowerOrder) (Told[Update], error) { return sheets.AddPower(c.state, o) }

// RemovePower takes a knack or boon off a sheet.
func (c *Campaign) RemovePower(as, name string) (Told[Update], error) {
	return sheets.RemovePower(c.state, as, name)
}

// Draft is a sheet as text, ready for a form.
type Draft = sheets.Draft

// Revise is Rewrite for a form that was opened on these versions. It changes only the boxes that its user changed, and
// keeps lines that have been added since. If a box clashes with a newer change, it refuses.
func (c *Campaign) Revise(as string, sections map[Section]string, opened map[Section]TextVersion) (Told[Update], error) {
	return sheets.Revise(c.state, as, sections, opened)
}

// KeepRevision is KeepRefused for a form that Revise refused. Sent again, it overrules the clashes that its user has been shown.
func (c *Campaign) KeepRevision(actor ActorID, sections map[Section]string, opened map[Section]TextVersion) {
	sheets.KeepRevision(c.state, actor, sections, opened)
}

// KeepRefused remembers a refused form for Draft. No sheet changes.
func (c *Campaign) KeepRefused(actor ActorID, sections map[Section]string) {
	sheets.KeepRefused(c.state, actor, sections)
}

// Draft gives a sheet that the caller controls, as text. On a retry, that is the text of their refused form.
func (c *Campaign) Draft(as string, retry bool) (Draft, error) {
	return sheets.DraftOf(c.state, as, retry)
}

// Rewrite replaces whole sections of a sheet with what a form's boxes say.
func (c *Campaign) Rewrite(as string, sections map[Section]string) (Told[Update], error) {
	return sheets.Rewrite(c.state, as, sections)
}

// ImportOrder brings in a sheet: the Data of a file or a paste, or one of the ReadyMade characters.
type ImportOrder = sheets.ImportOrder

// Preview is what an import read. It is for the caller alone.
type Preview = sheets.Preview

// Import reads a sheet and holds it for SaveImport. No character changes.
func (c *Campaign) Import(o ImportOrder) (Preview, error) { return sheets.Import(c.state, o) }

// SaveImportAsNPC is SaveImport as if the import had asked for an NPC.
func (c *Campaign) SaveImportAsNPC(id RequestID) (Told[Sheet], error) {
	return sheets.SaveImportAsNPC(c.state, id)
}

// SaveImport makes a previewed sheet a draft in the campaign.
func (c *Campaign) SaveImport(id RequestID) (Told[Sheet], error) {
	return sheets.SaveImport(c.state, id)
}

// Export gives a character's name, and the sheet as a TOML file. It is for the caller alone.
func (c *Campaign) Export(name string) (string, []byte, error) { return sheets.Export(c.state, name) }

type (
	// Choices is a sheet, with the powers and gear that it could take.
	Choices = sheets.Choices
)

// QuickBuild spends all that a sheet has unspent, legally.
func (c *Campaign) QuickBuild(as string) (Told[Sheet], error) { return sheets.QuickBuild(c.state, as) }

// Choices lists the powers and gear that a character could take.
func (c *Campaign) Choices(as string) (Choices, error) { return sheets.ChoicesOf(c.state, as) }

// ChooseFrom makes a character hold just those of one list's offers that are wanted.
func (c *Campaign) ChooseFrom(as string, list int, wanted func(name string) bool) (Told[Update], error) {
	return sheets.Choose(c.state, as, list, wanted)
}

// Give hands a sheet to another user.
func (c *Campaign) Give(name string, to UserID) (Told[Update], error) {
	return sheets.Give(c.state, name, to)
}

// IsOnePurchase reports a list that asks for a single dot or specialty, which Buy takes.
func (c *Campaign) IsOnePurchase(as, list string) bool {
	return sheets.IsOnePurchase(c.state, as, list)
}

// BuyAll makes every purchase of a list, or none.
func (c *Campaign) BuyAll(as, list string) (Told[Update], error) {
	return sheets.BuyAll(c.state, as, list)
}
