package engine

import (
	"cmp"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"scionbot/engine/internal/character"
	"scionbot/engine/internal/combat"
	"scionbot/engine/internal/names"
	"scionbot/engine/internal/refusal"
)

// Identity is who a character is. An empty field is left as it is.
type Identity struct {
	Name, Calling, Parent, Pantheon string
	// Associated is a list of Abilities, Epic Attributes and Purviews, in place of the catalogue's.
	Associated string
	// Portrait is the https address of a picture, or "none".
	Portrait string
}

// Create starts a draft sheet: the caller's own, or if npc is set one for the GM to run.
func (c *Campaign) Create(id Identity, npc bool) (told Told[Sheet], err error) {
	a := &combat.Actor{Visibility: combat.Open, Sheet: character.NewSheet(c.rules().StartingLegend)}
	a.Sheet.StartAt(c.rules().StartingLegend)
	if id.Name == "" {
		return told, refusal.New("A character needs a name.")
	}
	if err := cmp.Or(c.identify(a, id), c.welcome(a, npc)); err != nil {
		return told, err
	}
	return Told[Sheet]{Result: c.sheet(a), Private: npc}, nil
}

// welcome enrols a new sheet. A player's becomes the one that they play.
func (c *Campaign) welcome(a *combat.Actor, npc bool) error {
	if npc && !c.IsGM() {
		return refusal.New("Only the GM makes NPCs. Leave out npc: to make a character of your own.")
	}
	if err := c.enrol(a); err != nil || npc {
		return err
	}
	a.Owner, c.editPlayer().Plays = c.caller.User, a.ID
	c.remake(a)
	return nil
}

func (c *Campaign) identify(a *combat.Actor, id Identity) error {
	if err := cmp.Or(
		given(&a.Name, id.Name, func(typed string) (string, error) { return c.claimName(typed, a) }),
		given(&a.Portrait, id.Portrait, portrait),
	); err != nil || id == (Identity{Name: id.Name, Portrait: id.Portrait}) {
		return err
	}
	if err := needSheet(a); err != nil {
		return err
	}
	if id.Parent+id.Pantheon+id.Associated != "" {
		if err := cmp.Or(c.needDraft(a, "their descent"), a.Sheet.Descend(id.Parent, id.Pantheon, id.Associated)); err != nil {
			return err
		}
	}
	if id.Calling != "" {
		return a.Sheet.SetCalling(id.Calling)
	}
	return nil
}

func portrait(typed string) (string, error) {
	if strings.EqualFold(typed, "none") {
		return "", nil
	}
	address, err := url.Parse(lastingLink(typed))
	if err != nil || address.Scheme != "https" || !strings.Contains(address.Hostname(), ".") || address.User != nil ||
		strings.Contains(typed, " ") || len(address.String()) > MaxPortrait {
		return "", refusal.New("A portrait is the https:// address of a picture, in at most %d characters, or none.", MaxPortrait)
	}
	return address.String(), nil
}

var attachmentLink = regexp.MustCompile(`(?i)^https://(cdn\.discordapp\.com|media\.discordapp\.net)/(ephemeral-)?attachments/[^?#]*`)

// lastingLink takes the signature off a link to an attachment on Discord. It would expire, and Discord signs a bare link afresh.
func lastingLink(address string) string {
	if address == "" {
		return ""
	}
	return cmp.Or(attachmentLink.FindString(address), address)
}

// SetNPC turns a GM's own sheet into an NPC, or an NPC into their own character. For the GM.
func (c *Campaign) SetNPC(as string, npc bool) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, _ *character.Sheet) error {
		if err := c.needGMsSheet(e.actor); err != nil {
			return err
		}
		role := map[bool]string{true: "an NPC", false: "one of the band"}
		e.change("Role", role[e.actor.Owner == ""], role[npc])
		e.actor.Owner = ""
		if !npc {
			e.actor.Owner = c.caller.User
			c.field.Show(e.actor, combat.Open)
		}
		return nil
	})
}

func (c *Campaign) needGMsSheet(a *combat.Actor) error {
	switch {
	case !c.IsGM():
		return refusal.New("Only the GM makes NPCs.")
	case a.Owner != "" && !c.owns(a):
		return refusal.New("%s is another player's character, and cannot become an NPC. Give the NPC a name of its own.", a.Name)
	}
	return nil
}

// needDraft refuses a player who would freely change an approved sheet.
func (c *Campaign) needDraft(a *combat.Actor, what string) error {
	if a.Sheet.Approved() && !c.IsGM() {
		return refusal.New("%s is approved, so only the GM changes %s freely. Buy dots with /xp spend, or ask the GM.", a.Name, what)
	}
	return nil
}

// Describe changes a character's name, Calling, descent or portrait.
func (c *Campaign) Describe(as string, id Identity) (Told[Update], error) {
	if id == (Identity{}) {
		return Told[Update]{}, refusal.New("Say what to change: name:, calling:, parent:, pantheon:, associated: or portrait:.")
	}
	a, err := c.someone(as)
	if err != nil {
		return Told[Update]{}, err
	}
	return c.update([]*combat.Actor{a}, func(e *edit) error {
		if c.player().deletedAs(id.Name) >= 0 {
			return refusal.New("You deleted a character of that name, with wounds or spent points. Make it again with /character create, or pick another name.")
		}
		before := c.particulars(a)
		if err := c.identify(a, id); err != nil {
			return err
		}
		for i, now := range c.particulars(a) {
			e.change(now.Name, before[i].Line, now.Line)
		}
		if id.Portrait != "" {
			e.note("The portrait is changed. It shows on the sheet and with /say.")
		}
		e.budget = a.Sheet != nil && !a.Sheet.Approved()
		return nil
	})
}

func (c *Campaign) particulars(a *combat.Actor) []Item {
	if a.Sheet == nil {
		return []Item{{"Name", a.Name}}
	}
	s := c.sheet(a)
	return []Item{{"Name", a.Name}, {"Calling", s.Calling}, {"Parent", s.Parent}, {"Pantheon", s.Pantheon}, {"Associated", joined(s.Associated...)}}
}

// SetTraits sets ratings freely: a player's on their draft, the GM's on any sheet.
func (c *Campaign) SetTraits(as, traits string) (Told[Update], error) {
	return c.updateScion(as, func(e *edit, s *character.Sheet) error {
		if err := c.needDraft(e.actor, "its ratings"); err != nil {
			return err
		}
		changes, err := s.Set(traits)
		for _, change := range changes {
			if strings.HasSuffix(change.Trait, ")") {
				e.change(change.Trait, ifOne(change.From, "specialty"), ifOne(change.To, "specialty"))
			} else {
				e.moved(change.Trait, change.From, change.To)
			}
		}
		e.budget = true
		return err
	})
}

func ifOne(n int, text string) string { return strings.Repeat(text, n) }

// sheetNamed is a sheet that the caller may read: any player's, or for the GM any at all.
func (c *Campaign) sheetNamed(name string) (*combat.Actor, error) {
	if name == "" {
		return c.scion("")
	}
	a, err := c.find(name)
	switch {
	case err != nil:
		return nil, err
	case a.Sheet == nil:
		return nil, refusal.New("%s has no full sheet. For an enemy's numbers, use /enemy show.", a.Name)
	case veiled(a) && !c.IsGM():
		return nil, refusal.New("The sheet of %s is the GM's alone. /enemy show gives what you roll against.", a.Name)
	}
	return a, nil
}

// ShowCharacter gives a whole sheet, by default the caller's. An NPC's is always private.
func (c *Campaign) ShowCharacter(name string, public bool) (Told[Sheet], error) {
	a, err := c.sheetNamed(name)
	if err != nil {
		return Told[Sheet]{}, err
	}
	return Told[Sheet]{Result: c.sheet(a), Private: !public || veiled(a)}, nil
}

// Characters lists every sheet that the caller may read, and names the one that they play here.
func (c *Campaign) Characters() (sheets []Sheet, plays ActorID) {
	if a := c.usual(); a != nil {
		plays = a.ID
	}
	return each(c.knownWhere(func(a *combat.Actor) bool { return a.Sheet != nil && (c.IsGM() || !veiled(a)) }), c.sheet), plays
}

// Play makes one of the caller's characters the one that their commands mean, and gives its name.
func (c *Campaign) Play(name string) (string, error) {
	a, err := c.pick("character of yours", name, c.knownWhere(c.owns))
	if err != nil {
		return "", err
	}
	c.editPlayer().Plays = a.ID
	return a.Name, nil
}

// Approve ends a character's creation. With xpLeft it is a veteran from another game. For the GM.
func (c *Campaign) Approve(name string, force bool, xpLeft *int) (Told[Update], error) {
	return c.updateScion(name, func(e *edit, s *character.Sheet) error {
		e.change("Sheet", "draft", "approved")
		e.budget = true
		return s.Approve(c.sheetRules(), force, xpLeft)
	})
}

// DeleteCharacter removes a sheet. That needs the GM once it is approved, or while it is in a fight.
func (c *Campaign) DeleteCharacter(name string) (Told[string], error) {
	a, err := c.scion(name)
	if err != nil {
		return Told[string]{}, err
	}
	if why := c.keptInPlay(a); why != "" && !c.IsGM() {
		return Told[string]{}, refusal.New("%s %s, so only the GM can delete the sheet.", a.Name, why)
	}
	if !c.IsGM() {
		c.keepForRemake(a)
	}
	c.remove(a)
	return Told[string]{Result: a.Name, Private: veiled(a)}, nil
}

// keptInPlay says what keeps a player from deleting a sheet, if anything does.
func (c *Campaign) keptInPlay(a *combat.Actor) string {
	b, _ := c.field.SeatOf(a.ID)

	switch {
	case a.Sheet.Approved():
		return "is approved"
	case b != nil:
		return "has a seat in a battle"
	case a.Carried != nil || len(c.field.Posted(a.ID))+len(c.field.Threats(a)) > 0:
		return "is part of an attack that is still open"
	}
	return ""
}

// Voice is a name and a portrait to speak under.
type Voice struct {
	Name     string `json:"name"`
	Portrait string `json:"portrait,omitempty"`
}

// Voice gives the caller's character to speak as. The GM may name anyone, even someone with no record.
func (c *Campaign) Voice(as string) (Voice, error) {
	if as != "" && c.IsGM() && !isMention(as) && !slices.ContainsFunc(c.known(), func(a *combat.Actor) bool { return strings.HasPrefix(names.Fold(a.Name), names.Fold(as)) }) {
		name, err := names.Clean("speaker", as)
		return Voice{Name: name}, err
	}
	a, err := c.someone(as)
	if err != nil {
		return Voice{}, err
	}
	if unseen(a) {
		return Voice{}, refusal.New("%s is unseen, and speaking would give it away. Reveal it with /enemy edit, or speak under another name.", a.Name)
	}
	c.introduce(a)
	return Voice{a.Name, lastingLink(a.Portrait)}, nil
}

// Pantheons lists those in the catalogue.
func Pantheons() []string { return slices.Clone(character.Pantheons()) }

// Gods lists the catalogue's gods of one pantheon.
func Gods(pantheon string) []string { return slices.Clone(character.Gods(pantheon)) }
