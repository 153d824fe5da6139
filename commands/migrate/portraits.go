package migrate

import "scionbot/engine/portrait"

// unsignPortraits mends the links that format 1 kept with a signature, which expires.
func unsignPortraits(c *campaign) {
	for _, actor := range c.versions("actor") {
		if address := actor.text("portrait"); address != "" {
			actor["portrait"] = portrait.Lasting(address)
		}
	}
}
