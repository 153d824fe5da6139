// Package scenes is what can be done to a scene: giving it a title and a cast, ending it, keeping its messages as
// story, and knowing whose turn it is to write. The scene itself, and who may see it, are the engine's.
package scenes

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/refusal"
)

const (
	// MaxTitle is the most characters in a scene's title.
	MaxTitle = 100
	// maxTitled is how many titled scenes may be open at once.
	maxTitled = 20
)

// Scene is a scene as it stands.
type Scene struct {
	Number combat.SceneID `json:"number"`
	// Name is empty for an untitled scene.
	Name    string           `json:"name"`
	Channel combat.ChannelID `json:"-"`
	Cast    []string         `json:"cast"`
	// Players are those who play the cast.
	Players   []combat.UserID `json:"-"`
	WholeBand bool            `json:"-"`
	Ended     bool            `json:"-"`
	Waiting
}

// Describe gives a scene, whoever may see it.
func Describe(c *engine.Campaign, s engine.Scene) Scene {
	cast := c.CastOf(s)
	return Scene{
		Number:    s.ID,
		Name:      s.Title,
		Channel:   s.Channel,
		Cast:      lists.Map(cast, engine.ActorName),
		Players:   playersOf(cast),
		WholeBand: s.WholeBand,
		Ended:     s.Ended,
		Waiting:   waitingIn(c, s),
	}
}

func playersOf(actors []*combat.Actor) []combat.UserID {
	users := lists.Distinct(lists.Map(actors, func(a *combat.Actor) combat.UserID { return a.Owner }))
	return slices.DeleteFunc(users, func(u combat.UserID) bool { return u == "" })
}

// Visible lists the open scenes that the caller may see, oldest first.
func Visible(c *engine.Campaign) []engine.Scene {
	return slices.DeleteFunc(c.OpenScenes(), func(s engine.Scene) bool { return !c.Sees(s.ID) })
}

// Show gives the scene here. If nothing is going on here, it gives the only titled one that the caller may see.
func Show(c *engine.Campaign) (Scene, error) {
	s := c.SceneHere()
	if s.ID != 0 {
		return Describe(c, s), nil
	}
	if titled := titledOf(Visible(c)); len(titled) == 1 {
		return Describe(c, titled[0]), nil
	}
	return Scene{}, refusal.New("No scene is open here. The GM begins one with /scene start, " +
		"and /campaign show lists any that are elsewhere.")
}

func titledOf(scenes []engine.Scene) []engine.Scene {
	return slices.DeleteFunc(scenes, func(s engine.Scene) bool { return !s.Titled() })
}

// Running lists the titled scenes that are open and have a channel, whoever may see them.
func Running(c *engine.Campaign) []engine.Scene {
	return slices.DeleteFunc(titledOf(c.OpenScenes()), func(s engine.Scene) bool { return s.Channel == "" })
}

// StartOrder opens a titled scene.
type StartOrder struct {
	Name string
	// With names the cast. Left out, that is the band.
	With string
}

// Start gives the scene here a title and a cast. A scene of that title which an import left with no channel
// goes on here instead. For the GM.
func Start(c *engine.Campaign, o StartOrder) (Scene, error) {
	title, err := cleanTitle(o.Name)
	if err != nil {
		return Scene{}, err
	}
	here, titled := c.SceneHere(), titledOf(c.OpenScenes())
	waiting := slices.IndexFunc(titled, func(s engine.Scene) bool {
		return s.Channel == "" && s.Private == here.Private && names.Fold(s.Title) == names.Fold(title)
	})
	switch {
	case here.Titled():
		return Scene{}, refusal.New(
			"%s is still open here. End it with /scene end, or start the new scene in a thread of its own.", here.Title)
	case waiting >= 0:
		return resume(c, titled[waiting], o.With)
	case len(titled) >= maxTitled:
		return Scene{}, refusal.New(
			"%d titled scenes are open, which is the limit. End one first; /campaign show lists them.", maxTitled)
	case here.Private && o.With == "":
		return Scene{}, refusal.New("This is a private thread, so name the cast with with:. Their players are added.")
	}
	billing := engine.Billing{Title: title}
	if err := cast(c, &billing, o.With); err != nil {
		return Scene{}, err
	}
	return begin(c, c.OpenScene(), billing), nil
}

func resume(c *engine.Campaign, s engine.Scene, with string) (Scene, error) {
	if c.BattleIn(s.ID) != nil && c.AnyBattleHere() != nil {
		return Scene{}, refusal.New("%s has a battle, and so has this channel. Start it in a thread instead.", s.Title)
	}
	if with != "" {
		if err := cast(c, &s.Billing, with); err != nil {
			return Scene{}, err
		}
	}
	c.MoveScene(s)
	return begin(c, s.ID, s.Billing), nil
}

func begin(c *engine.Campaign, id combat.SceneID, billing engine.Billing) Scene {
	billing.Since = c.Caller.Now.UTC().Truncate(time.Second)
	c.Bill(id, billing)
	return Describe(c, c.Scene(id))
}

func cleanTitle(typed string) (string, error) {
	title := strings.Join(strings.Fields(typed), " ")
	if n := utf8.RuneCountInString(title); n > MaxTitle || names.Fold(title) == "" {
		return "", refusal.New("A scene's title has from 1 to %d characters.", MaxTitle)
	}
	return title, nil
}

// cast fills in a billing's cast. In a private thread even the band is listed by name, so that a newcomer to the
// band is not let into its secrets.
func cast(c *engine.Campaign, billing *engine.Billing, with string) error {
	billing.Cast = nil
	billing.WholeBand = !c.Here().Private && (with == "" || engine.IsBand(with))
	if billing.WholeBand {
		// This notes the drafts that are left out. A band that is still empty can have a scene, so it is no error.
		_, _ = c.WholeBand()
		return nil
	}
	actors, err := findCast(c, with)
	billing.Cast = lists.Map(actors, engine.ActorID)
	return err
}

func findCast(c *engine.Campaign, typed string) ([]*combat.Actor, error) {
	if typed == "" {
		return nil, nil
	}
	actors, err := c.FindAllInBand(typed)
	for _, a := range actors {
		if a.Owner == "" {
			return nil, refusal.New(
				"%s has no player. A cast is the players' characters; you can speak as anyone else with /say.", a.Name)
		}
	}
	return actors, err
}

// CastOrder changes a cast.
type CastOrder struct{ Add, Remove string }

// Recasting is a change to a cast.
type Recasting struct {
	Scene
	Joined []string `json:"joined,omitempty"`
	Left   []string `json:"left,omitempty"`
	// Newcomers are the players of those who joined.
	Newcomers []combat.UserID `json:"-"`
}

// Recast changes the cast of the titled scene here. For the GM.
func Recast(c *engine.Campaign, o CastOrder) (Recasting, error) {
	s := c.SceneHere()
	if !s.Titled() {
		return Recasting{}, refusal.New("Only a titled scene has a cast, and none is open here. Use /scene start.")
	}
	added, addErr := findCast(c, o.Add)
	removed, removeErr := findCast(c, o.Remove)
	if err := cmp.Or(addErr, removeErr); err != nil {
		return Recasting{}, err
	}
	was := c.CastOf(s)
	now := without(lists.Distinct(slices.Concat(was, added)), without(removed, added))
	joined, left := without(now, was), without(was, now)
	switch {
	case len(added)+len(removed) == 0:
		return Recasting{}, refusal.New("Name someone with add: or remove:. /scene show gives the cast.")
	case len(joined)+len(left) == 0:
		return Recasting{}, refusal.New("That would leave the cast as it is. /scene show gives it.")
	case len(now) == 0:
		return Recasting{}, refusal.New("That would leave nobody in the scene. To close it, use /scene end.")
	}
	s.WholeBand, s.Cast = false, lists.Map(now, engine.ActorID)
	c.Bill(s.ID, s.Billing)
	return Recasting{
		Scene:     Describe(c, s),
		Joined:    lists.Map(joined, engine.ActorName),
		Left:      lists.Map(left, engine.ActorName),
		Newcomers: playersOf(joined),
	}, nil
}

func without(actors, others []*combat.Actor) []*combat.Actor {
	return slices.DeleteFunc(slices.Clone(actors), func(a *combat.Actor) bool { return slices.Contains(others, a) })
}
