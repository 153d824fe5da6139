package button

import (
	"reflect"
	"strconv"
	"strings"
	"testing"

	"scionbot/commands/chat"
)

type seen struct{ Round int }

func (s seen) MarshalText() ([]byte, error) { return []byte("r" + strconv.Itoa(s.Round)), nil }

func (s *seen) UnmarshalText(text []byte) (err error) {
	s.Round, err = strconv.Atoi(strings.TrimPrefix(string(text), "r"))
	return err
}

type rich struct {
	Entry     uint64
	Seen      seen
	Name      string
	Confirmed bool
	Versions  []uint32
}

func (rich) Verb() Verb { return "rich" }

type topic struct{ Name string }

func (topic) Verb() Verb { return "help" }

func roundTrip[F Fields](t *testing.T, fields F, want chat.ControlID) {
	t.Helper()
	if got := ID(fields); got != want {
		t.Errorf("wrote %s, want %s", got, want)
	}
	press, _ := Read(Stamp{Epoch: "e", Run: "r", Point: 4}.On(want))
	if got := Decode[F](press); !reflect.DeepEqual(got, fields) {
		t.Errorf("read %+v from %s, want %+v", got, want, fields)
	}
}

func TestOneStructWritesAndReadsAnID(t *testing.T) {
	roundTrip(t, rich{7, seen{2}, "a.b~100%", true, []uint32{4294967295, 0}}, "1:rich:7:r2.a%db%t100%%.1.4294967295.0")
	roundTrip(t, rich{}, "1:rich:0:r0..0")
	roundTrip(t, topic{"pools"}, "1:help:0:pools")
	roundTrip(t, topic{}, "1:help:0:")
}

func TestFieldsThatAnOlderIDLacksAreZero(t *testing.T) {
	press, _ := Read("1:rich:7:r2~e")
	if got, want := Decode[rich](press), (rich{Entry: 7, Seen: seen{2}}); !reflect.DeepEqual(got, want) {
		t.Errorf("read %+v, want %+v", got, want)
	}
}
