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

type statsQuery struct {
	Player   chat.UserID
	Everyone bool
}

var logStats = command.Slash[statsQuery]{
	Name:    "log stats",
	Summary: "Set the faces that you have rolled beside those of fair dice",
	Reads:   true,
	Options: func(q *statsQuery) []command.Option {
		return []command.Option{
			command.Member(&q.Player, "player", "Whose dice; by default your own"),
			command.Switch(&q.Everyone, "everyone", "The whole table's dice"),
		}
	},
	Run: showStats,
}

// showStats answers in private, since the count holds secret rolls too.
func showStats(c *command.Call, q statsQuery) (command.Response, error) {
	whose := cmp.Or(q.Player, c.User.ID)
	var faces gamelog.Faces
	for e, err := range c.Log().ReadBy(c.Log().Reader) {
		if err != nil {
			return command.Response{}, err
		}
		for i, n := range e.Faces {
			if e.User == whose || q.Everyone {
				faces[i] += n
			}
		}
	}
	body := md.Stack(
		md.If(!q.Everyone, "The dice of "+md.User(whose)+"."),
		verdict(faces),
		md.If(!c.Campaign.IsGM(), md.Small("Attacks on an enemy whose numbers are secret are left out.")),
	)
	response := command.Private(chat.Message{Title: "Do the dice hate you?", Body: body})
	response.Data = command.Keyed("faces", faces)
	return response, nil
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
		const unusual = "Fair dice run this %s about one time in %.0f."
		judgement = fmt.Sprintf(unusual, md.Either(luck < 0, "cold", "hot"), min(1/chance, 1e6))
	}
	total := fmt.Sprintf("**%d successes from %d dice**, where fair dice average %.1f.", scored, rolled, expected)
	return md.Stack(total, judgement, table)
}
