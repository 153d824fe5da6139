package scenes

import (
	"slices"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// Ending is a scene or a battle that has closed.
type Ending struct {
	Scene combat.SceneID `json:"scene"`
	Name  string         `json:"name,omitempty"`
	// GoesOn means that only the scene's battle has ended.
	GoesOn  bool        `json:"goes_on,omitempty"`
	Summary posts.Words `json:"summary,omitzero"`
	// Rounds is how many were resolved, and nil if there was no battle.
	Rounds *int `json:"rounds,omitempty"`
	// Dropped counts the posted actions that never happened.
	Dropped int `json:"dropped"`
	// Hurt lists the players' characters who carry wounds out of it.
	Hurt []result.Seat `json:"hurt"`
	// Apart means that other scenes are still open.
	Apart bool `json:"apart,omitempty"`
	// Unruled are the stunt requests that closed with their rolls.
	Unruled []engine.Request `json:"unruled,omitempty"`
}

// Meant lists the scenes that a bare /scene end could mean: the one here or, if nothing is going on here, every
// one that is open. With none open anywhere, it is the one that has yet to open here.
func Meant(c *engine.Campaign) []engine.Scene {
	if open := c.OpenScenes(); c.SceneHere().ID == 0 && len(open) > 0 {
		return open
	}
	return []engine.Scene{c.SceneHere()}
}

// Open finds the scene that a button names.
func Open(c *engine.Campaign, id combat.SceneID) (engine.Scene, error) {
	if s := c.Scene(id); !s.Ended {
		return s, nil
	}
	return engine.Scene{}, refusal.New("That scene has ended already.")
}

// Pending counts the posted actions that would be lost if a scene ended now.
func Pending(c *engine.Campaign, s engine.Scene) int {
	return len(c.World.Actions.Where(func(a *combat.Action) bool { return a.Scene == s.ID }))
}

// End ends a scene, with a summary if one is given. For the GM.
func End(c *engine.Campaign, s engine.Scene, summary string) (told result.Told[Ending], err error) {
	if summary, err = readSummary(summary); err != nil {
		return told, err
	}
	end, ambush := beginEnding(c, s)
	left, dropped := c.EndScene(s)
	end.Scene, end.Dropped, end.Apart = c.CurrentScene().ID, dropped, len(c.OpenScenes()) > 0
	end.Summary = c.Words(summarize(c, end.Scene, summary))
	// Nobody need hear of a scene in which only the unseen had gathered.
	return tellEnding(c, end, left, ambush && !s.Titled() && s.Channel != c.Caller.FirstChannel), nil
}

// EndBattle ends the battle that a button names, or with 0 the one that a command means.
// A titled scene goes on, and an untitled one ends with its battle. For the GM.
func EndBattle(c *engine.Campaign, id combat.BattleID) (told result.Told[Ending], err error) {
	b, err := c.BattleByID(id)
	if err != nil {
		return told, err
	}
	s := c.Scene(b.Scene)
	if !s.Titled() {
		return End(c, s, "")
	}
	c.Enter(s.ID)
	end, ambush := beginEnding(c, s)
	fought := lists.Map(b.Parties(), c.World.Actors.Get)
	end.GoesOn, end.Dropped = true, c.World.EndBattle(b)
	if end.Rounds == nil {
		end.Rounds = new(b.Round - 1)
	}
	return tellEnding(c, end, fought, ambush), nil
}

func beginEnding(c *engine.Campaign, s engine.Scene) (end Ending, ambush bool) {
	c.BindStunts()
	end = Ending{Scene: s.ID, Name: s.Title}
	b := c.BattleIn(s.ID)
	if ambush = b != nil && c.Ambush(b); b != nil && !ambush {
		end.Rounds = new(b.Round - 1)
	}
	return end, ambush
}

func tellEnding(c *engine.Campaign, end Ending, left []*combat.Actor, private bool) result.Told[Ending] {
	end.Unruled = c.CloseLapsedStunts()
	hurt := slices.DeleteFunc(left, func(a *combat.Actor) bool { return !a.InBand() || a.Wounds.Total() == 0 })
	return result.Tell(c, private, func(au *result.Audience) Ending {
		end.Hurt = lists.Map(hurt, au.Standing)
		return end
	})
}

func readSummary(typed string) (string, error) {
	return input.Prose("summary", typed, posts.MaxSummary)
}

// Summarize gives a scene that has ended a summary, in place of any that it had. For the GM.
func Summarize(c *engine.Campaign, id combat.SceneID, typed string) (posts.Words, error) {
	text, err := readSummary(typed)
	switch {
	case err != nil:
		return posts.Words{}, err
	case c.Scene(id).EndedAt.IsZero():
		return posts.Words{}, refusal.New("That scene is open again. Give its summary when you end it.")
	}
	c.Enter(id)
	return c.Words(summarize(c, id, text)), nil
}

// summarize rewords a scene's summary if that is the caller's own. Another GM's is replaced by a new post, so that
// each post holds one person's words.
func summarize(c *engine.Campaign, id combat.SceneID, text string) posts.ID {
	post := c.Scene(id).Summary
	if old := c.Posts.Read(post); old != nil && old.Text != "" {
		if old.Author == c.Caller.User {
			c.Posts.Get(post).Reword(text)
			return post
		}
		c.Posts.Get(post).Reword("")
	}
	post = c.Write(posts.Post{Kind: posts.Summary, Text: text})
	c.SetSummary(id, post)
	return post
}

// Summarized is a scene that has ended, with what the GM wrote of it.
type Summarized struct {
	engine.Scene
	Words posts.Words
}

// Summaries lists the scenes with a summary that the caller may see, in the order in which they ended.
func Summaries(c *engine.Campaign) (list []Summarized) {
	for _, s := range c.EndedScenes() {
		if s.Summary == 0 || !c.Sees(s.ID) {
			continue
		}
		if words := c.Words(s.Summary); !words.IsZero() {
			list = append(list, Summarized{s, words})
		}
	}
	slices.SortStableFunc(list, func(a, b Summarized) int { return a.EndedAt.Compare(b.EndedAt) })
	return list
}
