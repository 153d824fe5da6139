// Package voices says who a post is spoken by, and remembers the names that a GM has spoken under.
package voices

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/posts"
	"scionbot/engine/records"
	"scionbot/engine/refusal"
)

// maxRemembered bounds the names that are offered again. Past it, the one that was used longest ago goes.
const maxRemembered = 100

// extras are the speakers who have no sheet or stat block, most recent first.
type extras struct {
	Used []extra `json:"used"`
}

type extra struct {
	Name string        `json:"name"`
	By   combat.UserID `json:"by"`
}

var remembered = engine.Declare(func(*engine.Campaign) records.Kind[int, extras] {
	return records.Kind[int, extras]{
		Key: "voices", Title: "the GM's speakers", Lasting: true,
		ForgetUser: func(e *extras, user combat.UserID) records.Fate {
			e.Used = slices.DeleteFunc(e.Used, func(used extra) bool { return used.By == user })
			return records.DropIf(len(e.Used) == 0)
		},
	}
})

// Remembered lists the names without a record that the GMs have spoken under, most recent first.
// It gives a player none, since some may have been heard only in private.
func Remembered(c *engine.Campaign) []string {
	e := remembered.In(c).Get(0)
	if e == nil || !c.IsGM() {
		return nil
	}
	return lists.Map(e.Used, func(used extra) string { return used.Name })
}

// Of gives the speaker that the caller means. A player speaks as a character of their own. A GM may give any name,
// and only an exact one picks a sheet or an enemy.
func Of(c *engine.Campaign, as string) (posts.Speaker, error) {
	if c.IsGM() && as == "" && c.DefaultActor() == nil {
		return posts.Speaker{Name: posts.Narrator}, nil
	}
	_, exact := names.Find(as, engine.Names(c.Known()))
	if c.IsGM() && as != "" && !exact && !engine.IsMention(as) {
		return extraNamed(c, as)
	}
	a, err := c.NeedActor(as)
	if err != nil {
		return posts.Speaker{}, err
	}
	if engine.Unseen(a) {
		const unseen = "%s is unseen, and speaking would give it away. " +
			"Reveal it with /enemy edit, or speak under another name."
		return posts.Speaker{}, refusal.New(unseen, a.Name)
	}
	return engine.SpeakerOf(a), nil
}

func extraNamed(c *engine.Campaign, typed string) (posts.Speaker, error) {
	name, err := names.Clean("speaker", typed)
	if err != nil {
		return posts.Speaker{}, err
	}
	e := remembered.In(c).Only()
	e.Used = slices.DeleteFunc(e.Used, func(used extra) bool { return names.Fold(used.Name) == names.Fold(name) })
	e.Used = slices.Insert(e.Used, 0, extra{name, c.Caller.User})
	e.Used = e.Used[:min(len(e.Used), maxRemembered)]
	return posts.Speaker{Name: name}, nil
}

// Heard brings a speaker on stage, once everyone has heard them.
func Heard(c *engine.Campaign, speaker posts.Speaker) {
	if a := c.World.Actors.Get(speaker.Actor); a != nil {
		c.Introduce(a)
	}
}
