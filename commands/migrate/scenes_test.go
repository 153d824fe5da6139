package migrate

import "testing"

func TestEachChannelWithSomethingOpenGetsAScene(t *testing.T) {
	store := upgraded(t,
		wrote(`{"channel":"plot","private_thread":true,"scene":4,"kind":"roll","user":"alice"}`,
			"settings/0", `{"scene":4}`,
			"roll/5", `{"id":5,"user":"alice"}`,
			"roll/6", `{"id":6,"user":"bob"}`,
		),
		wrote(`{"channel":"plot","private_thread":true,"body":"**Oath**: in effect"}`,
			"actor/1", `{"id":1,"effects":[{"name":"Oath"},{"name":"Ward"}]}`,
			"actor/2", `{"id":2,"effects":[{"name":"Limp"}]}`,
			"battle/7", `{"id":7,"channel":"crypt","seats":[{"actor":1}]}`,
			"action/8", `{"id":8,"battle":7}`,
		),
	)
	sameJSON(t, recordIn(store, "scene/4"), `{"channel":"channel"}`)
	sameJSON(t, recordIn(store, "scene/5"), `{"channel":"crypt"}`)
	sameJSON(t, recordIn(store, "scene/6"), `{"channel":"plot","private":true}`)
	sameJSON(t, recordIn(store, "battle/7"), `{"id":7,"scene":5,"seats":[{"actor":1}]}`)
	sameJSON(t, recordIn(store, "action/8"), `{"id":8,"battle":7,"scene":5}`)
	sameJSON(t, recordIn(store, "roll/5"), `{"id":5,"user":"alice","scene":6}`)
	sameJSON(t, recordIn(store, "roll/6"), `{"id":6,"user":"bob","scene":4}`)
	sameJSON(t, recordIn(store, "actor/1"), `{"id":1,"effects":[
		{"name":"Oath","origin":{"scene":6,"battle":7,"private":true}},
		{"name":"Ward","origin":{"scene":5,"battle":7}}]}`)
	sameJSON(t, recordIn(store, "actor/2"), `{"id":2,"effects":[{"name":"Limp","origin":{"scene":4}}]}`)
}

func TestACallKeepsItsDeadline(t *testing.T) {
	store := upgraded(t, wrote(`{}`, "call/3", `{"id":3}`, "clock/3", `{"minutes":60}`, "clock/4", `{"minutes":30}`))
	sameJSON(t, recordIn(store, "callclock/3"), `{"minutes":60}`)
	sameJSON(t, recordIn(store, "clock/4"), `{"minutes":30}`)
}
