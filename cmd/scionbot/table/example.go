package table

import _ "embed" // for the example

// Example is the script of a short episode.
//
//go:embed example.txt
var Example string
