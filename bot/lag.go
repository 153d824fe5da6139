package bot

import (
	"sync/atomic"
	"time"
)

// tooOld is the age past which a request may have run out of Discord's three seconds by the time it is answered.
const tooOld = 1500 * time.Millisecond

// lag is how old the last request that Discord let the bot answer looked on arrival. That is mostly
// how far the host's clock is from Discord's, so taking it off gives a request's true age.
type lag struct{ usual atomic.Int64 }

func (l *lag) looksOld(issued, arrived time.Time) bool {
	return arrived.Sub(issued)-time.Duration(l.usual.Load()) > tooOld
}

func (l *lag) learn(issued, arrived time.Time) { l.usual.Store(int64(arrived.Sub(issued))) }
