package fit

import (
	"cmp"
	"regexp"
	"strconv"

	"scionbot/bot/discord"
	"scionbot/commands/chat"
)

// What one request carries.
const (
	maxFiles  = 10
	maxWeight = 10 << 20
)

// unlinkable matches what an attachment:// address may not hold.
var unlinkable = regexp.MustCompile(`[^A-Za-z0-9_.-]`)

func showPicture(part *discord.Message, picture chat.File) {
	picture.Name = unlinkable.ReplaceAllString(cmp.Or(picture.Name, "picture.png"), "_")
	attach(part, picture)
	part.Embeds[len(part.Embeds)-1].Image.URL = "attachment://" + picture.Name
}

// spread attaches files to the last part, and to as many more as they need.
func spread(parts []discord.Message, files []chat.File) []discord.Message {
	for _, file := range files {
		if len(parts) == 0 || !holds(parts[len(parts)-1], file) {
			parts = append(parts, discord.Text(""))
		}
		attach(&parts[len(parts)-1], file)
	}
	return parts
}

func holds(part discord.Message, file chat.File) bool {
	return len(part.Files) < maxFiles && part.Weight()+len(file.Data) <= maxWeight
}

func attach(part *discord.Message, file chat.File) {
	const maxAltText = 1024
	part.Attachments = append(part.Attachments, discord.Attachment{
		ID: strconv.Itoa(len(part.Files)), Filename: file.Name, Description: clip(file.Description, maxAltText),
	})
	part.Files = append(part.Files, file)
}
