package main

// headroom spaces out garbage collections. One runs whenever the heap has doubled, and the bot's heap is so small that
// this would be every few commands. These bytes count towards the heap, but are never touched and so take no memory.
// A higher GOGC would do the same, but would also multiply the peak of a large command.
var headroom []byte //nolint:unused // It is only held, and never read.

func makeHeadroom() { headroom = make([]byte, 4<<20) }
