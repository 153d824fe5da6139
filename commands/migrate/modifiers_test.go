package migrate

import "testing"

func TestABonusThatWasCopiedFromADefinitionCountsOnce(t *testing.T) {
	const copied, typed = `{"stat":"dv","per_dot":"Dexterity"}`, `{"stat":"dv","per_dot":"Dexterity","ticks":5}`
	const own = `"own":{"effects":[{"do":"dv","amount":"Epic Dexterity"}]}`
	store := upgraded(t, wrote(`{"channel":"channel"}`,
		"actor/1", `{"id":1,"sheet":{"powers":[
			{"name":"Untouchable Opponent","modifier":`+copied+`},
			{"name":"Blur",`+own+`,"modifier":`+copied+`},
			{"name":"Sidestep","modifier":`+copied+`}]}}`,
		"actor/2", `{"id":2,"sheet":{"powers":[{"name":"Untouchable Opponent","modifier":`+typed+`}]},
			"effects":[{"name":"Untouchable Opponent","modifier":`+typed+`}]}`,
		"roll/3", `{"id":3,"power":{"touches":[{"owed":[0,3]}]}}`,
	))
	sameJSON(t, recordIn(store, "actor/1"), `{"id":1,"sheet":{"powers":[
		{"name":"Untouchable Opponent"},{"name":"Blur",`+own+`},{"name":"Sidestep","modifier":`+copied+`}]}}`)
	sameJSON(t, recordIn(store, "actor/2"), `{"id":2,
		"sheet":{"powers":[{"name":"Untouchable Opponent","modifier":`+typed+`}]},
		"effects":[{"name":"Untouchable Opponent","origin":{"scene":1},
			"modifier":{"stat":"dv","live":"Epic Dexterity","ticks":5}}]}`)
	sameJSON(t, recordIn(store, "roll/3"),
		`{"id":3,"scene":1,"power":{"touches":[{"given":[{"owed":0,"took":0},{"owed":3,"took":3}]}]}}`)
}
