// Package character knows what a Scion is made of: traits, gear, powers,
// derived values, health, and the budgets that build and advance a sheet.
package character

// The names of traits. Each value is the trait's printed name, such as "Animal Ken".
type (
	// Attribute is one of the nine.
	Attribute string
	// Ability is one of the twenty-two.
	Ability string
	// Purview may be one that the catalogue lacks.
	Purview string
	// Virtue may be one that the catalogue lacks.
	Virtue string
)

// Sheet is a character's ratings, belongings and points. Its name and wounds are kept beside it.
type Sheet struct {
	Calling    string     `json:"calling,omitempty"`
	Parent     string     `json:"parent,omitempty"`
	Pantheon   string     `json:"pantheon,omitempty"`
	Associated Associated `json:"associated,omitzero"`
	// Role is empty unless one was chosen; read it through PlayedRole.
	Role Role `json:"role,omitempty"`

	Legend int `json:"legend"`
	// Attributes holds only ratings above the free first dot; read it through Attribute.
	Attributes  map[Attribute]int    `json:"attributes,omitempty"`
	Abilities   map[Ability]int      `json:"abilities,omitempty"`
	Specialties map[Ability][]string `json:"specialties,omitempty"`
	Epics       map[Attribute]int    `json:"epics,omitempty"`
	Purviews    map[Purview]int      `json:"purviews,omitempty"`
	Virtues     map[Virtue]int       `json:"virtues,omitempty"`

	Weapons     []Weapon     `json:"weapons,omitempty"`
	Armor       []Armor      `json:"armor,omitempty"`
	Birthrights []Birthright `json:"birthrights,omitempty"`
	Powers      []Power      `json:"powers,omitempty"`

	Points  Points  `json:"points"`
	Account Account `json:"account,omitzero"`
}

// NewSheet starts a draft with full pools.
func NewSheet(legend int) *Sheet {
	s := &Sheet{}
	s.StartAt(legend)
	return s
}

// StartAt makes a draft as if it had been created at this Legend: its pools are full,
// and it has the bonuses of that tier and no others.
func (s *Sheet) StartAt(legend int) {
	s.Legend = min(max(legend, 1), MaxLegend)
	s.Account.Ascents = s.Tier().ascents()
	s.Refresh(true)
}

// Associated is what a divine parent passes on.
type Associated struct {
	// Abilities names one twice where a merge doubled it.
	Abilities []Ability   `json:"abilities,omitempty"`
	Epics     []Attribute `json:"epics,omitempty"`
	Purviews  []Purview   `json:"purviews,omitempty"`
}

// Points is what a character has in hand.
type Points struct {
	Legend    int `json:"legend"`
	Willpower int `json:"willpower"`
	// Surplus is how many of those a power has put past the pools' maximums.
	Surplus     Cost `json:"surplus,omitzero"`
	Stunts      int  `json:"stunts,omitempty"`
	DeedSpent   bool `json:"deed_spent,omitempty"`
	WaiverSpent bool `json:"waiver_spent,omitempty"`
	// Channels counts the uses of each Virtue this game.
	Channels map[Virtue]int `json:"channels,omitempty"`
}
