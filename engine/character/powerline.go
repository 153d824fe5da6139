package character

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"scionbot/engine/character/notation"
	"scionbot/engine/names"
)

const (
	birthrightExample = "Storm Ring 2 (relic: Sky), Old Raven 1 (guide) or Beads 2 (relic: mimics Arete 2)"
	powerExample      = "Karma (Samsara 1, 1L, 1W, relic Lotus Beads)"
)

func (b Birthright) line() string {
	details := each(b.Purviews, Purview.Typed)
	for _, purview := range b.Mimicked() {
		details = append(details, fmt.Sprintf("mimics %s %d", purview.Typed(), b.Mimics[purview]))
	}
	if len(details) == 0 {
		return fmt.Sprintf("%s %d (%s)", b.Name, b.Dots, b.Kind)
	}
	return fmt.Sprintf("%s %d (%s: %s)", b.Name, b.Dots, b.Kind, strings.Join(details, ", "))
}

// parseBirthright also takes the dots after the brackets, or beside the kind as in "Ring (Relic 2)".
func parseBirthright(item string) (Birthright, error) {
	head, trailing := notation.CutRating(item)
	head, aside := notation.CutAside(head)
	b := Birthright{Name: head, Dots: trailing}
	for _, entry := range notation.Scan(strings.ReplaceAll(aside, ":", ",")) {
		if err := b.readDetail(entry); err != nil {
			return Birthright{}, err
		}
	}
	if b.Dots == notation.Unrated {
		b.Name, b.Dots = notation.CutRating(head)
	}
	if b.Dots < 0 {
		return Birthright{}, unreadableItem(item, birthrightExample)
	}
	return b, nil
}

// birthrightKinds adds the base game's names for the kinds.
var birthrightKinds = map[string]BirthrightKind{
	"relic": Relic, "guide": Guide, "retainer": Retainer, "follower": Retainer, "followers": Followers,
	"creature": Creature, "other": OtherBirthright, "": "",
}

func (b *Birthright) readDetail(entry notation.Entry) error {
	word := names.Fold(entry.Name)
	if kind, ok := birthrightKinds[word]; ok {
		b.Kind, b.Dots = cmp.Or(kind, b.Kind), max(b.Dots, entry.Rating)
		return nil
	}
	if first, rest, _ := strings.Cut(entry.Text, " "); strings.HasPrefix(names.Fold(first), "mimic") {
		mimics, err := ParseMimics(rest)
		if err == nil && len(mimics) == 0 {
			return unreadableItem(entry.Text, birthrightExample)
		}
		for purview, dots := range mimics {
			put(&b.Mimics, purview, dots)
		}
		return err
	}
	purviews, err := ParsePurviews(entry.Name)
	b.Purviews = append(b.Purviews, purviews...)
	return err
}

func (p Power) line() string {
	stock, _ := StockPower(p.Name)
	stock.Modifier = p.Modifier
	if stock == p {
		return p.Name
	}
	source := p.source().typed()
	if p.Epic == "" {
		source = fmt.Sprintf("%s %d", source, p.Level)
	}
	details := []string{source, fmt.Sprintf("%dL", p.Cost.Legend)}
	if p.Cost.Willpower+stock.Cost.Willpower > 0 {
		details = append(details, fmt.Sprintf("%dW", p.Cost.Willpower))
	}
	if p.Relic != "" {
		details = append(details, "relic "+p.Relic)
	}
	return fmt.Sprintf("%s (%s)", p.Name, strings.Join(details, ", "))
}

var (
	relicPattern = regexp.MustCompile(`(?i)(?:^|[,;])\s*relic\b:?`)
	costPattern  = regexp.MustCompile(`(?i)\b(\d+) ?(l|legend|w|wp|willpower)\b`)
)

func parsePower(item string) (PowerSpec, error) {
	name, aside := notation.CutAside(item)
	spec := PowerSpec{Name: name, Whole: true}
	if at := relicPattern.FindStringIndex(aside); at != nil {
		aside, spec.Relic = aside[:at[0]], aside[at[1]:]
	}
	for _, m := range costPattern.FindAllStringSubmatch(aside, -1) {
		if strings.EqualFold(m[2][:1], "l") {
			spec.Legend = new(number(m[1]))
		} else {
			spec.Willpower = new(number(m[1]))
		}
	}
	switch sources := notation.Scan(costPattern.ReplaceAllString(aside, "")); {
	case len(sources) > 1 || len(sources) == 1 && sources[0].Rating == notation.Unreadable:
		return PowerSpec{}, unreadableItem(item, powerExample)
	case len(sources) == 1:
		spec.Source = sources[0].Name
		if sources[0].Rating != notation.Unrated {
			spec.Level = &sources[0].Rating
		}
	}
	return spec, nil
}
