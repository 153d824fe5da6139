package legend

import (
	"cmp"

	"scionbot/engine"
	"scionbot/engine/combat"
	"scionbot/engine/input"
	"scionbot/engine/lists"
	"scionbot/engine/names"
	"scionbot/engine/posts"
	"scionbot/engine/refusal"
	"scionbot/engine/result"
)

// StuntPurposes lists what stunt dice can be for, the default first.
func StuntPurposes() []string { return lists.Strings(combat.Purposes) }

func purpose(typed string) (combat.Purpose, error) {
	i, err := names.Pick("use for stunt dice", cmp.Or(typed, string(combat.NextRoll)), StuntPurposes())
	if err != nil {
		return "", err
	}
	return combat.Purposes[i], nil
}

// AskStunt puts a stunt to the GM.
func AskStunt(c *engine.Campaign, as, description, use string) (told result.Told[engine.Request], err error) {
	a, err := c.NeedActor(as)
	if err != nil {
		return told, err
	}
	r := &engine.OpenRequest{Kind: engine.StuntRequest}
	if r.For, err = purpose(use); err != nil {
		return told, err
	}
	if r.Post, err = input.Post(c, a, posts.Pose, "description", description); err != nil {
		return told, err
	}
	if r.For == combat.PostedAttack && c.PostedAttack(a.ID) == 0 {
		return told, refusal.New("%s has no attack posted. Ask for:attack, and the dice go to the next one.", a.Name)
	}
	c.Introduce(a)
	told.Private = engine.Unseen(a)
	told.Result, err = c.Ask(a, r)
	c.BindStunts()
	return told, err
}

// Ruling is the GM's word on a stunt.
type Ruling struct {
	Who    string        `json:"who"`
	Player combat.UserID `json:"-"`
	// Dice is 0 for no.
	Dice int    `json:"dice"`
	For  string `json:"for"`
	// Late means that the roll which they were for has closed, so they go nowhere.
	Late bool `json:"late,omitempty"`
	// Outcome holds the roll or the attack to which the dice went at once, if they did.
	result.Outcome
}

// GrantStunt gives stunt dice, which also answers the character's oldest request. For the GM.
func GrantStunt(c *engine.Campaign, to string, dice int, use string) (result.Told[Ruling], error) {
	a, err := c.Find(to)
	if err != nil {
		return result.Told[Ruling]{}, err
	}
	stunt := combat.Stunt{Dice: dice}
	if stunt.For, err = purpose(use); err != nil {
		return result.Told[Ruling]{}, err
	}
	c.GoOnCall()
	c.BindStunts()
	theirs := func(r *engine.OpenRequest) bool { return r.Actor == a.ID && r.Kind == engine.StuntRequest }
	asked := c.OpenRequests.Where(theirs)
	if len(asked) == 0 {
		return rule(c, a, stunt, 0)
	}
	r := lists.Narrow(asked, func(r *engine.OpenRequest) bool { return use != "" && r.For == stunt.For })[0]
	c.OpenRequests.Delete(r.ID)
	if use == "" || stunt.For == r.For {
		return rule(c, a, combat.Stunt{Dice: dice, For: r.For}, r.Roll)
	}
	// The GM has named another use, so the dice go to the first such roll since the player asked.
	return rule(c, a, stunt, c.World.FirstRollAfter(combat.RollID(r.ID), a.ID, stunt.For))
}

// RuleOnStunt answers a request with 1 to 3 dice, or with 0 for no. For the GM.
func RuleOnStunt(c *engine.Campaign, id engine.RequestID, dice int) (result.Told[Ruling], error) {
	c.BindStunts()
	r, a, err := c.CloseRequest(id, engine.StuntRequest)
	if err != nil {
		return result.Told[Ruling]{}, err
	}
	return rule(c, a, combat.Stunt{Dice: dice, For: r.For}, r.Roll)
}

// rule gives stunt dice to a roll that has been made, or with 0 to whatever they are for.
func rule(c *engine.Campaign, a *combat.Actor, stunt combat.Stunt, to combat.RollID) (result.Told[Ruling], error) {
	if stunt.Dice < 0 || stunt.Dice > combat.MaxStuntDice {
		return result.Told[Ruling]{}, refusal.New("A stunt is worth 1 to %d dice.", combat.MaxStuntDice)
	}
	ruling := Ruling{Who: a.Name, Player: a.Owner, Dice: stunt.Dice, For: string(stunt.For)}
	var p result.Played
	roll, action := c.World.OpenRoll(to), c.World.Actions.Get(to)
	switch {
	case stunt.Dice == 0 && roll != nil:
		p.Rolled = append(p.Rolled, c.World.PeekRoll(roll))
	case stunt.Dice == 0 && action != nil:
		p.Results = append(p.Results, c.World.PeekAction(action))
	case stunt.Dice == 0:
	case roll != nil:
		p.Rolled = append(p.Rolled, c.World.GrantToRoll(roll, stunt.Dice))
	case action != nil && action.HasDice():
		p.Results = append(p.Results, c.World.GrantToAction(action, stunt.Dice))
	case to != 0:
		ruling.Late = true
	default:
		worked, err := c.World.Grant(a, stunt)
		if err != nil {
			return result.Told[Ruling]{}, err
		}
		if worked != nil {
			p.Results = append(p.Results, worked)
		}
	}
	c.Enter(p.Scene(c))
	build := func(au *result.Audience) Ruling {
		ruling.Outcome = au.Outcome(p)
		return ruling
	}
	if roll != nil && roll.Secret && a.Owner != "" {
		// The roll's player reads the ruling too, so it leaves out what only the GM may see.
		told := result.Tell(c, false, build)
		told.Private = true
		return told, nil
	}
	return result.Tell(c, engine.Unseen(a) || c.Offstage(a.Outline()) || roll != nil && roll.Secret, build), nil
}
