package migrate

// typeStrikes gives each strike of format 1 the damage type that its circumstances now hold.
func typeStrikes(c *campaign) {
	for _, action := range c.versions("action", "landed") {
		attack := action.child("attack")
		for _, strike := range action.children("strikes") {
			if attack == nil || strike.child("moment").text("type") != "" {
				continue
			}
			if strike.child("moment") == nil {
				strike["moment"] = object{}
			}
			moment := strike.child("moment")
			moment["type"], moment["piercing"] = strike.text("type"), strike.flag("piercing")
			if attack.text("maneuver") == "flat" && strike.text("type") == "L" {
				moment["type"] = "B" // the flat of the blade only bruises
			}
		}
	}
}
