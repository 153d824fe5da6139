package battles

import (
	"strings"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/names"
	"scionbot/engine/portrait"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// none is typed to take off a place or the terrain, as it is for a picture.
const none = portrait.None

// Placed is some combatants who have moved. At is empty if their place was taken off.
type Placed struct {
	Reseating
	At string `json:"at"`
}

// Place names where someone, or a group, is in their battle. A player places only their own.
func Place(c *engine.Campaign, who, at string) (told result.Told[Placed], err error) {
	place, err := names.Clean("place", at)
	if err != nil {
		return told, err
	}
	named, err := c.NeedActors(who)
	if err != nil {
		return told, err
	}
	actors, b, err := sitting(c, c.WithFollowers(who, named))
	if err != nil {
		return told, err
	}
	known := c.PlacesIn(b)
	if i, same := names.Find(place, known); same {
		place = known[i]
	} else if names.Fold(place) == none {
		place = ""
	}
	for _, a := range actors {
		b.Seat(a.ID).Place = place
	}
	c.Enter(b.Scene)
	return result.Tell(c, engine.AllUnseen(actors), func(au *result.Audience) Placed {
		return Placed{Reseating{au.Names(actors), au.Wheel(b)}, place}
	}), nil
}

// Field describes where a battle is fought, as the GM typed it. An empty part stays as it is.
type Field struct{ Terrain, Map string }

func (f Field) describe(b *combat.Battle) (err error) {
	if f.Terrain != "" {
		line := strings.Join(strings.Fields(f.Terrain), " ")
		if b.Terrain, err = input.Prose("terrain", line, combat.MaxTerrain); err != nil {
			return err
		}
		if names.Fold(line) == none {
			b.Terrain = ""
		}
	}
	if f.Map != "" {
		if b.Map, err = portrait.Read(f.Map); err != nil {
			return refusal.New("A map is the https:// address of a picture, in at most %d characters, or none.",
				portrait.MaxLength)
		}
	}
	return nil
}

// Redescribe changes the terrain or the map of this channel's battle. For the GM.
func Redescribe(c *engine.Campaign, f Field) (told result.Told[result.Battle], err error) {
	b, err := c.Battle()
	if err != nil {
		return told, err
	}
	if err := f.describe(b); err != nil {
		return told, err
	}
	return result.TellBattle(c, b, false), nil
}
