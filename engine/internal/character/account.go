package character

// Account is the book-keeping behind a sheet's budgets. Read it through Audit and Ledger.
type Account struct {
	Approved bool `json:"approved,omitempty"`
	// Ascents counts the Demigod and God bonuses given so far.
	Ascents int `json:"ascents,omitempty"`
	// VirtueDots counts those bought. A draft works it out from its ratings instead.
	VirtueDots int `json:"virtue_dots,omitempty"`
	// WillpowerShift is the dots that the GM gave or, below 0, the lost ones not yet replaced.
	WillpowerShift int `json:"willpower_shift,omitempty"`
}
