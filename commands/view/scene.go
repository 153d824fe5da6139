package view

import (
	"fmt"

	md "scionbot/commands/markup"
	"scionbot/engine/combat"
	"scionbot/engine/scenes"
)

// SceneTitle is a scene's heading, in Markdown.
func SceneTitle(number combat.SceneID, name string) string {
	return md.Join(": ", fmt.Sprintf("Scene %d", number), md.Text(name))
}

// ScenePlace links to a scene's channel.
func ScenePlace(channel combat.ChannelID) string {
	return md.Either(channel == "", "no channel since the import", md.Channel(channel))
}

// SceneAwaits says who holds a scene up, and since when. It is empty if nobody does.
func SceneAwaits(w scenes.Waiting) string {
	if w.Side == "" {
		return ""
	}
	task := map[scenes.Side]string{scenes.ForCall: " to roll", scenes.ForBattle: " in the battle"}[w.Side]
	due := md.If(!w.Due.IsZero(), " Deadline: "+md.When(w.Due)+" ("+md.Ago(w.Due)+").")
	return "Waiting for " + AwaitedInScene(w) + task + ", since " + md.Ago(w.Since) + "." + due
}

// AwaitedInScene names who holds a scene up.
func AwaitedInScene(w scenes.Waiting) string { return md.Either(w.OnGM, "the GM", SomeOf(w.For)) }
