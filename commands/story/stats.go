package story

import (
	"cmp"
	"fmt"
	"math"

	"scionbot/commands/chat"
	"scionbot/commands/command"
	"scionbot/commands/gamelog"
	md "scionbot/commands/markup"
)

var logStats = command.OldCommand{
	Name:    "log stats",
	Summary: "Set the faces that you have rolled beside those of fair dice",
	Reads:   command.Always,
	Options: []command.OldOption{
		command.OldMember("player", "Whose dice; by default your own"),
		command.OldSwitch("everyone", "The whole table's dice"),
	},
	Run: func(c *command.Call) (command.Response, error) {
		whose := cmp.Or(chat.UserID(c.Text("player")), c.User.ID)
		var faces gamelog.Faces
		for e, err := range c.Log(c.Audience()) {
			if err != nil {
				return command.Response{}, err
			}
			for i, n := range e.Faces {
				if e.User == whose || c.Switch("everyone") {
					faces[i] += n
				}
			}
		}
		// It is private, since the count holds secret rolls too.
		a := command.Private(
			chat.Message{
				Title: "Do the dice hate you?",
				Body: md.Stack(md.If(!c.Switch("everyone"), "The dice of "+md.User(whose)+"."), verdict(faces),
					md.If(!c.Campaign.IsGM(), md.Small("Attacks on an enemy whose numbers are secret are left out."))),
			},
		)
		a.Data = command.Keyed("faces", faces)
		return a, nil
	},
}

// A d10 is worth half a success on average, with a variance of 0.45.
const mean, variance = 0.5, 0.45

func verdict(faces gamelog.Faces) string {
	rolled, scored := 0, faces[6]+faces[7]+faces[8]+2*faces[9]
	for _, n := range faces {
		rolled += n
	}
	if rolled == 0 {
		return "No dice to count yet."
	}
	fair := float64(rolled) / float64(len(faces))
	table := md.Code("face   seen     fair")
	for i, n := range faces {
		table = md.Stack(table, md.Code(fmt.Sprintf("%4d %6d %8.1f", i+1, n, fair)))
	}
	expected := mean * float64(rolled)
	luck := (float64(scored) - expected) / math.Sqrt(variance*float64(rolled))
	judgement := "That is ordinary luck."
	if chance := math.Erfc(math.Abs(luck)/math.Sqrt2) / 2; chance < 0.05 && rolled >= 30 {
		judgement = fmt.Sprintf(
			"Fair dice run this %s about one time in %.0f.",
			md.If(luck < 0, "cold")+md.If(luck > 0, "hot"),
			min(1/chance, 1e6),
		)
	}
	return md.Stack(
		md.Bold(
			fmt.Sprintf("%d successes from %d dice", scored, rolled),
		)+fmt.Sprintf(
			", where fair dice average %.1f.",
			expected,
		),
		judgement,
		table,
	)
}
