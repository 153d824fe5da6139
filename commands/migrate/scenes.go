package migrate

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"scionbot/storage"
)

// openScenes replaces the campaign's one count of scenes with a scene for each channel that has something open.
// The first channel's keeps the number that the count had reached.
func openScenes(c *campaign) {
	if len(c.records) == 0 {
		return
	}
	s := surveyPlaces(c)
	s.sceneIn(s.first, false)
	for _, settings := range c.versions("settings") {
		delete(settings, "scene")
	}
	// Battles come before the rolls and actions that take their scene from them.
	for key, record := range c.versions("battle", "call", "request") {
		s.of[key] = s.sceneIn(record.text("channel"), record.flag("private"))
		record["scene"] = s.of[key]
		delete(record, "channel")
		delete(record, "private")
	}
	for _, roll := range c.versions("roll", "join", "action", "landed") {
		roll["scene"] = s.sceneOfRoll(roll)
	}
	for _, actor := range c.versions("actor") {
		for _, effect := range actor.children("effects") {
			effect["origin"] = s.originOf(effect, actor.number("id"))
		}
	}
}

// moveCallClocks takes the calls' clocks out from among the battles'.
func moveCallClocks(c *campaign) {
	for _, call := range c.current("call") {
		if old := keyOf("clock", call.number("id")); c.records[old] != nil {
			c.records[keyOf("callclock", call.number("id"))], c.records[old] = c.records[old], nil
		}
	}
}

// survey is what older data says about where things were made.
type survey struct {
	*campaign
	// first is the campaign's own channel, and count the number of its present scene.
	first string
	count int
	// cards are the newest rolls' messages, and confined the log's entries from private threads.
	cards    []placedCard
	confined []object
	// scenes gives the number of each channel's scene, and of that of each battle, call and request.
	scenes map[string]int
	of     map[storage.Key]int
}

// mostConfined bounds the entries held. Whatever is still open was made in one of the newest.
const mostConfined = 2000

type placedCard struct {
	firstRoll, lastRoll int
	place               object
}

func surveyPlaces(c *campaign) *survey {
	s := &survey{
		campaign: c,
		first:    string(c.scope),
		count:    max(c.records["settings/0"].number("scene"), 1),
		scenes:   map[string]int{},
		of:       map[storage.Key]int{},
	}
	if channels, _ := c.records["home"]["channels"].([]any); len(channels) > 0 {
		s.first, _ = channels[0].(string)
	}
	for key, card := range c.current("card") {
		placed := placedCard{place: card.child("place")}
		// Any other kind of card holds no rolls, but still tells of its channel.
		_, _ = fmt.Sscanf(string(key), "card/play/%d-%d", &placed.firstRoll, &placed.lastRoll)
		s.cards = append(s.cards, placed)
	}
	for e := range c.log() {
		if e.flag("private_thread") {
			s.confined = append(s.confined[max(len(s.confined)-mostConfined, 0):], e.object)
		}
	}
	return s
}

// sceneIn gives the number of a channel's scene, which it opens the first time.
func (s *survey) sceneIn(channel string, private bool) int {
	if s.scenes[channel] == 0 {
		s.scenes[channel] = s.count + len(s.scenes)
	}
	key := keyOf("scene", s.scenes[channel])
	if s.records[key] == nil {
		s.records[key] = object{"channel": channel}
		madeThere := func(e object) bool { return e.text("channel") == channel }
		private = private || slices.ContainsFunc(s.confined, madeThere)
		for _, card := range s.cards {
			if card.place.text("channel") == channel && card.place.text("parent") != "" {
				s.records[key]["parent"], private = card.place.text("parent"), private || card.place.flag("private")
			}
		}
	}
	if private && channel != s.first {
		s.records[key]["private"] = true
	}
	return s.scenes[channel]
}

// sceneOfRoll goes by a roll's battle, its call or its card. If it has none, and its maker has rolled in a private
// thread during this scene, it is taken to be from there: to hide a public roll does less harm than the reverse.
func (s *survey) sceneOfRoll(roll object) int {
	battle, call := keyOf("battle", roll.number("battle")), keyOf("call", roll.number("call"))
	if scene := cmp.Or(s.of[battle], s.of[call]); scene > 0 {
		return scene
	}
	for _, card := range s.cards {
		if id := roll.number("id"); card.firstRoll <= id && id <= card.lastRoll {
			return s.sceneIn(card.place.text("channel"), card.place.flag("private"))
		}
	}
	return s.sceneOfEntry(func(e object) bool {
		return e.number("scene") == s.count && e.text("kind") == "roll" && e.text("user") == roll.text("user")
	})
}

// sceneOfEntry is the scene of the newest such entry from a private thread, or else the first channel's.
func (s *survey) sceneOfEntry(such func(object) bool) int {
	for _, e := range slices.Backward(s.confined) {
		if such(e) {
			return s.sceneIn(e.text("channel"), true)
		}
	}
	return s.count
}

// originOf gives an effect to the private thread in which the log shows it being added, or else to the first channel.
// If its bearer sits in a battle, it ends with that too, as it would have.
func (s *survey) originOf(effect object, bearer int) object {
	scene := s.sceneOfEntry(func(e object) bool {
		body := strings.NewReplacer(`\`, "", "*", "").Replace(e.text("body"))
		return strings.Contains(body, effect.text("name")) && strings.Contains(body, "in effect")
	})
	origin := object{"scene": scene}
	if scene != s.count {
		origin["private"] = true
	}
	bearers := func(seat object) bool { return seat.number("actor") == bearer }
	for key, battle := range s.current("battle") {
		if slices.ContainsFunc(battle.children("seats"), bearers) {
			origin["battle"] = battle.number("id")
			if scene == s.count {
				origin["scene"] = s.of[key]
			}
		}
	}
	return origin
}
