package discord

import (
	"strconv"
	"time"

	"scionbot/commands/chat"
)

// epoch is the first moment of 2015, in milliseconds.
const epoch = 1420070400000

// Minted returns when an id was made.
func Minted[ID ~string](id ID) time.Time {
	return time.UnixMilli(epoch + ticks(id)).UTC()
}

// IDBefore returns the highest id that could have been made before a time.
func IDBefore(since time.Time) chat.MessageID {
	return chat.MessageID(strconv.FormatInt(max(since.UnixMilli()-epoch, 1)<<22-1, 10))
}

// Shard returns which of count shards a server belongs to.
func Shard[ID ~string](guild ID, count int) int {
	return int(ticks(guild) % int64(count))
}

// ticks is the time in a snowflake, or 0 for an id that is none.
func ticks[ID ~string](id ID) int64 {
	snowflake, _ := strconv.ParseUint(string(id), 10, 64)
	return int64(snowflake >> 22)
}
