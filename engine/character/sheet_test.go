package character

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

var rules = Rules{MimicLimit: 2}

const kara = "str 4, dex 4, sta 3, wits 3, melee 4 (Axes, Giants), athletics 3, awareness 2, brawl 2, " +
	"epic str 2, epic dex 2, epic sta 1"

// fullBudgets places every free dot of Attributes, Abilities, power and Virtues.
const fullBudgets = "str 4, dex 4, sta 4, cha 3, man 2, app 2, per 3, int 2, wits 3, " +
	"melee 4, athletics 4, brawl 4, awareness 3, fortitude 3, integrity 3, presence 3, thrown 3, art 3, " +
	"epic str 2, epic sta 2, epic dex 2, Sky 2, Guardian 1, epic cha 1, Courage 4, Loyalty 3, Endurance 2, Vengeance 1"

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func must(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("refused: %v", err)
	}
}

func second[T any](_ T, err error) error { return err }

func refused(t failer, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Fatalf("got %v, want a refusal with %q", err, want)
	}
}

func same[T any](t failer, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

// draft is a child of Thor with each list of traits set in turn.
func draft(t failer, legend int, traits ...string) *Sheet {
	t.Helper()
	s := NewSheet(legend)
	must(t, s.Descend("Thor", "", ""))
	for _, list := range traits {
		must(t, second(s.Set(list)))
	}
	return s
}

func approved(t failer, legend int, traits ...string) *Sheet {
	t.Helper()
	s := draft(t, legend, traits...)
	must(t, s.Approve(rules, true, nil))
	return s
}

func stored(t failer, s *Sheet) *Sheet {
	data, err := json.Marshal(s)
	must(t, err)
	var loaded Sheet
	must(t, json.Unmarshal(data, &loaded))
	return &loaded
}

func TestValidate(t *testing.T) {
	for damage, want := range map[string]string{
		`{"legend":13}`:                                                      "Legend runs",
		`{"epics":{"Stamina":1000000}}`:                                      "1 to 11",
		`{"epics":{"Luck":1}}`:                                               "No Attribute",
		`{"abilities":{"Melee":-1}}`:                                         "1 to 20",
		`{"purviews":{"Melee":1}}`:                                           "already a trait",
		`{"virtues":{"a\nb":1}}`:                                             "one line",
		`{"specialties":{"Melee":["Axes","axes"]}}`:                          "twice",
		`{"weapons":[{"name":"Axe"}]}`:                                       "needs an Ability",
		`{"armor":[{"name":"Mail","soak":{"B":-1}}]}`:                        "0 to 999",
		`{"birthrights":[{"name":"A","kind":"pet"}]}`:                        "kind of Birthright",
		`{"powers":[{"name":"A"}]}`:                                          "needs a name",
		`{"powers":[{"name":"A","purview":"Sky","level":1,"relic":"Gone"}]}`: "No relic",
		`{"powers":[{"name":"A","epic":"Wits","cost":{"legend":-1}}]}`:       "cost in Legend",
		`{"points":{"legend":10}}`:                                           "Legend pool",
		`{"account":{"ascents":-1}}`:                                         "tier bonuses",
		`{"account":{"unspent":{"power":99999}}}`:                            "power points",
	} {
		t.Run(damage, func(t *testing.T) {
			s := draft(t, 3, kara)
			must(t, s.Validate())
			must(t, json.Unmarshal([]byte(damage), s))
			refused(t, s.Validate(), want)
		})
	}
}

func FuzzValidate(f *testing.F) {
	for _, s := range []*Sheet{equipped(f), approved(f, 9, fullBudgets)} {
		data, _ := json.Marshal(s)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var s Sheet
		if json.Unmarshal(data, &s) != nil || s.Validate() != nil {
			return
		}
		s.Audit(rules)
		s.Track()
		for _, sec := range sections {
			_ = stored(t, &s).Rewrite(sec, s.Text(sec)+"\n,", rules)
		}
		_ = s.Approve(rules, true, nil)
		for _, name := range s.Buyable() {
			_, _ = s.Buy(name, true, rules)
		}
		must(t, second(s.SetLegend(MaxLegend)))
	})
}
