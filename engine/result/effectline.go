package result

import (
	"cmp"
	"fmt"
	"strings"

	"scionbot/engine/combat"
	"scionbot/engine/lists"
	"scionbot/engine/power"
)

// EffectLine says what an effect does, and for how long if that is not the scene.
func EffectLine(bearer *combat.Actor, e combat.Effect) string {
	return Joined(doingOf(bearer, e), termsOf(bearer, e))
}

// EffectLines is EffectLine for the parts of one power. Those that last alike share a line.
func EffectLines(bearer *combat.Actor, parts []combat.Effect) (lines []string) {
	var order []string
	doings := map[string][]string{}
	for _, e := range parts {
		terms := termsOf(bearer, e)
		order = append(order, terms)
		doings[terms] = append(doings[terms], doingOf(bearer, e))
	}
	for _, terms := range lists.Distinct(order) {
		if line := Joined(append(doings[terms], terms)...); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

// doingOf says what an effect does. The bearer is nil for one that has yet to land.
func doingOf(bearer *combat.Actor, e combat.Effect) string {
	switch {
	case e.Rider != nil:
		return riderLine(e.Rider.When, e.Rider.By, e.Rider.OnBearer, EffectLine(nil, e.Rider.Effect))
	case bearer == nil && e.Live != "":
		return effectWords(e, signedFormula(e.Live))
	case e.Against != 0:
		return effectWords(e, fmt.Sprintf("%+d", e.Amount)) + " with one foe"
	}
	return effectWords(e, fmt.Sprintf("%+d", bearer.Amount(e.Modifier)))
}

// termsOf says when an effect starts and ends.
func termsOf(bearer *combat.Actor, e combat.Effect) string {
	buyOff := IfSome(e.BuyOff, "unless they pay %d Willpower with /effect remove")
	if bearer != nil && bearer.Block != nil {
		buyOff = ""
	}
	return Joined(spanOf(e), buyOff, prefixed("waits for the next ", awaits[e.Waits]))
}

func spanOf(e combat.Effect) string {
	lasts := spans[e.Lasts]
	if e.Lasts == power.NextTurn && e.By == 0 {
		lasts = "until their next turn"
	}
	turns := counted(e.Turns, "action")
	if e.Stat == power.Harm && e.Turns > 0 {
		turns = "as each turn starts, " + counted(e.Turns, "turn")
	}
	return Joined(
		lasts, turns, counted(e.Attacks, "attack"), counted(e.Ticks, "tick"),
		prefixed("or until wounded by ", string(e.Until)), prefixed("while under ", string(e.While)),
	)
}

var spans = map[power.Span]string{
	power.Game:     "for the game",
	power.Always:   "until ended",
	power.NextTurn: "until its user's next turn",
}

func counted(n int, what string) string { return prefixed("for ", Counted(n, what, what+"s")) }

// riderLine says what sets a rider off, and on whom it then lands.
func riderLine(when power.Verdict, by power.Filter, onBearer bool, does string) string {
	occasion, own := "whoever they hit", "on a hit"
	switch when {
	case power.Wounding:
		occasion, own = "whoever they wound", "on dealing a wound"
	case power.Struck:
		occasion, own = "whoever hits them", "when hit"
	}
	if onBearer {
		occasion = own
	}
	if by != "" {
		occasion += " (" + string(by) + ")"
	}
	if strings.HasPrefix(does, "takes ") && !onBearer {
		return occasion + " " + does
	}
	return occasion + ": " + does
}

// phrases put each primitive into words. {+n} is its amount with a sign, and {n} the same without a plus.
// {on} and {against} are its filter after that word, if it has one, and {list} the filter by itself.
var phrases = map[power.Primitive]string{
	power.Dice:            "{+n} {dice}{on}",
	power.Successes:       "{+n} successes{on}",
	power.Restore:         "gives back {n} lost {dice}{on}",
	power.Damage:          "{+n} damage{on}",
	power.DamageSuccesses: "{+n} successes on damage{on}",
	power.Easier:          "{n} less difficulty{on}",
	power.Convert:         "damage becomes {to}{on}",
	power.Pierce:          "piercing{on}",
	power.Shatter:         "half an object's Hardness",
	power.Ignore:          "ignores {what}{on}",
	power.Knockback:       "knocks back, for no damage",
	power.Speed:           "{+n} Speed",
	power.Join:            "may join battle with {list}",
	power.First:           "acts first",

	power.DV:        "{+n} DV{against}",
	power.Dodge:     "{+n} Dodge",
	power.Parry:     "may parry{against}",
	power.MDV:       "{+n} MDV",
	power.Soak:      "{+n} soak{against}",
	power.Hardness:  "Hardness {n}{against}",
	power.Brittle:   "half Hardness",
	power.Blunt:     "{n} fewer damage {dice}{against}",
	power.Attackers: "{+n} {dice} to attackers",
	power.Daunt:     "DV rises by what each attacker falls short of {n}",
	power.Negate:    "no damage{against}",
	power.Prevent:   "blocks {list}",
	power.Redirect:  "its user takes the levels{against}",
	power.Share:     "shares each wound with the others",
	power.Pool:      "wounds go to whoever has most room",
	power.Unite:     "the best DVs among them",

	power.Condition: "{list}",
	power.Dots:      "{+n} {list}",
	power.Boxes:     "{+n} health",
	power.Dash:      "Dash × {n}",
	power.HalfPrice: "half XP for {list}",
	power.Bank:      "{+n} put by",
	power.Weapon:    "a {to} {list} weapon",
	power.Lend:      "may use {list}",
	power.Summon:    "summons {n}",
	power.Question:  "one question",

	power.Attack:          "an attack",
	power.LegendPoints:    "{+n} Legend",
	power.WillpowerPoints: "{+n} Willpower",
	power.Heal:            "heals {n}",
	power.Rewound:         "{n} {list} becomes {to}",
	power.Harm:            "takes {n} {to}",
	power.Seat:            "{+n} ticks on the wheel",
	power.End:             "ends {list}",
}

// effectWords puts an effect with a signed amount into words.
func effectWords(e combat.Effect, amount string) string {
	phrase, list, dice := phrases[e.Stat], string(e.On), "dice"
	switch {
	case e.NoEffect:
		return "no effect"
	case e.Weapon != nil:
		return "a weapon: " + WeaponLine(*e.Weapon)
	case e.Stat == power.Attack && e.To != "":
		phrase = "an attack for {n} {to}" + prefixed(", ", list) + prefixed(", to ", e.What)
	case e.Stat == power.Summon && e.What != "":
		phrase += " (" + e.What + ")"
	case e.Stat == power.Harm:
		phrase = harmPhrase(e)
	case amount == "+1" || amount == "-1":
		dice, phrase = "die", strings.NewReplacer("successes", "success", "ticks", "tick").Replace(phrase)
	}
	to := ""
	if e.To != "" {
		to = e.To.Name()
	}
	blanks := strings.NewReplacer(
		"{+n}", amount, "{n}", strings.TrimPrefix(amount, "+"), "{dice}", dice, "{to}", to, "{what}", e.What,
		"{on}", prefixed(" on ", list), "{against}", prefixed(" against ", list), "{list}", list,
	)
	return blanks.Replace(phrase)
}

// harmPhrase says whether harm has yet to be rolled or soaked.
func harmPhrase(e combat.Effect) string {
	phrase := phrases[power.Harm]
	if e.Rolled {
		phrase = "takes {n} dice of {to}"
	}
	if e.Soaked {
		phrase += " less soak"
	}
	return phrase
}

// formulaLine says what one effect of a definition does, with its formula in place of a number.
func formulaLine(e power.Effect) string {
	effect := combat.Effect{
		Modifier: combat.Modifier{Stat: e.Do}, On: e.On, To: combat.DamageType(e.To), What: e.What,
		Soaked: e.Soaked, Rolled: e.Rolled,
	}
	line := Joined(effectWords(effect, signedFormula(cmp.Or(e.Amount, "1"))), prefixed("while under ", string(e.While)))
	switch {
	case e.When.Rides():
		line = riderLine(e.When, e.By, e.User, line)
	case e.User:
		line = Joined(line, prefixed("if ", string(e.When)), "on you")
	default:
		line = Joined(line, prefixed("if ", string(e.When)))
	}
	line = Joined(line, prefixed("for a target that is ", string(e.Only)))
	switch {
	case e.Passive:
		return "always: " + line
	case e.Mode != "":
		return e.Mode + ": " + line
	}
	return line
}

func signedFormula(f power.Formula) string {
	amount, negative := strings.CutPrefix(string(f), "-")
	if strings.ContainsFunc(amount, func(r rune) bool { return r > '9' }) {
		amount = "(" + amount + ")"
	}
	if negative {
		return "-" + amount
	}
	return "+" + amount
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}
