package bot

import "scionbot/commands/chat"

// What the adapter says for itself.
const (
	done        = "Done."
	postedBelow = "That took a moment. The result is posted below."

	onlyInServers = "I play in servers, not in direct messages. Use this command in your game's channel."
	tooBusy       = "I have too much waiting just now, so nothing was changed. Try again in a minute."
	crashed       = "Something went wrong on my side, and the bot's log has the details. Check `/log show` " +
		"before you try again, in case it went through."
	lostThread = "I could not find out which channel this thread belongs to, so nothing was changed. Check " +
		"that I have View Channel here, then try again."
	lostUpload    = "I could not download that file, so nothing was changed. Attach it again."
	lateForm      = "I was too slow to open that form, and Discord allows no second try. Ask for it again."
	formAfterForm = "Discord cannot open one form straight after another. Use the command or button again for " +
		"the next one."
	fullForm = "That is more than the 4,000 characters that a box in a Discord form holds. Make the change " +
		"with a command or a file instead."
	unreadable = "I could not read that, so nothing was changed. Whoever hosts the bot may need to upgrade it."
	notInvited = "I could not add these players to this thread. Mention them here to add them, and mention me " +
		"too so that I can post:"
	unshown = "Your command ran, but Discord would not show my reply. Check `/log show` before you try again."
)

func apology(text string) chat.Reply {
	return chat.Reply{Message: chat.Message{Body: text, Tone: chat.Warning}, Private: true, Refused: true}
}
