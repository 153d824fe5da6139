package migrate

// joinModifiers moves powers off the path that they once took for adding an Epic's dots to DV.
//
// Such a power had a copy of that bonus on each sheet, where it would now pass for one that the table had typed and
// hide the definition. An active one keeps following the dots, by a formula.
func joinModifiers(c *campaign) {
	var actors []object
	for _, actor := range c.versions("actor") {
		actors = append(actors, actor)
	}
	for _, player := range c.versions("player") {
		actors = append(actors, player.children("deleted")...)
	}
	for _, actor := range actors {
		for _, held := range actor.child("sheet").children("powers") {
			if copiesDefinition(held) {
				delete(held, "modifier")
			}
		}
		followDots(actor.children("effects"))
	}
	for _, record := range c.versions("action", "landed", "roll") {
		for _, touch := range record.child("power").children("touches") {
			followDots(touch.children("did"))
			noteGiven(touch)
		}
	}
}

// copiesDefinition reports a sheet's power whose modifier is only what its definition says.
func copiesDefinition(held object) bool {
	modifier := held.child("modifier")
	epic := modifier.text("per_dot")
	if modifier.text("stat") != "dv" || epic == "" || modifier.number("amount") != 0 || modifier.number("ticks") != 0 {
		return false
	}
	own := held.child("own")
	if own == nil {
		// This was the one power of that shape in the catalogue.
		return held.text("name") == "Untouchable Opponent" && epic == "Dexterity"
	}
	effects := own.children("effects")
	return len(effects) == 1 && len(effects[0]) == 2 && effects[0].text("do") == "dv" &&
		effects[0].text("amount") == "Epic "+epic && own.text("trigger")+own.text("target")+own.text("roll") == ""
}

func followDots(effects []object) {
	for _, effect := range effects {
		if modifier := effect.child("modifier"); modifier.text("per_dot") != "" {
			modifier["live"] = "Epic " + modifier.text("per_dot")
			delete(modifier, "per_dot")
		}
	}
}

// noteGiven keeps what an open roll's power has given already, so that a reroll adds only the increase.
func noteGiven(touch object) {
	amounts, _ := touch["owed"].([]any)
	if amounts == nil {
		return
	}
	given := make([]object, len(amounts))
	for i, amount := range amounts {
		given[i] = object{"owed": amount, "took": amount}
	}
	touch["given"] = given
	delete(touch, "owed")
}
