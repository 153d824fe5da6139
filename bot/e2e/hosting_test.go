package e2e

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"scionbot/bot/standin"
)

func TestADamagedFileIsRestoredFromABackupTakenUnderLoad(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{SkipOpenAPI: true}).start("--backup-interval", "1s", "--backup-keep", "3")
	tallies := h.openTallies(4)
	h.load(tallies, 40, func() {
		taken := func() int { return strings.Count(h.log.String(), "backed up") }
		enough := taken() + 2
		h.Await("two more backups", func() bool { return taken() >= enough })
		h.run(1, "in use", "backup")
		h.kill()
	})

	path := filepath.Join(h.dir, "scionbot.db")
	whole, _ := os.ReadFile(path)
	for _, damaged := range [][]byte{nil, whole[:9000], bytes.ReplaceAll(whole, []byte("Kara"), []byte("Kira"))} {
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		h.run(1, filepath.Join("backups", "scionbot-"))
		if after, _ := os.ReadFile(path); !bytes.Equal(after, damaged) {
			t.Error("the damaged file was written to")
		}
	}
	h.run(0, "Restored", "restore")
	h.start()
	total := 0
	for _, tally := range tallies {
		restored := h.saved(tally.channel)
		if h.gm.Type(tally.channel, "/award xp:1").Wait(); h.saved(tally.channel) != restored+1 {
			t.Error("the campaign does not play on")
		}
		total += restored
	}
	if total < 40 {
		t.Errorf("the backup holds %d awards", total)
	}
}

func TestHealthAndMetrics(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{}).start("--listen", "0")
	h.open(h.table)
	address := regexp.MustCompile(`"address":"(127\.0\.0\.1:\d+)"`).FindStringSubmatch(h.log.String())[1]
	shows := func(path, text string) func() bool {
		return func() bool {
			response, err := http.Get("http://" + address + path)
			if err != nil {
				t.Fatal(err)
			}
			defer response.Body.Close()
			body, _ := io.ReadAll(response.Body)
			return strings.Contains(string(body), text)
		}
	}
	h.Await("health", shows("/healthz", "ok"))
	h.Await("a count of three commands", shows("/metrics", `outcome="ok"} 3`))
	h.UpsetHandshakes(standin.Silence)
	h.Upset(standin.Drop)
	h.Await("ill health", shows("/healthz", "not connected"))
}

func TestACampaignMovesToAnotherShardsFile(t *testing.T) {
	t.Parallel()
	first := newHost(t, standin.Options{Shards: 2, MaxConcurrency: 2})
	second := hostOn(t, first.Discord, first.Guild().Channel("table"), first.gm, first.alice)
	first.start("--shard-count", "2", "--shard-ids", "0")
	second.start("--shard-count", "2", "--shard-ids", "1")
	first.open(first.table)
	first.gm.Type(first.table, "/award xp:7").Wait()
	file := first.gm.Type(first.table, "/campaign export").WaitFor("whole campaign").Files[0]
	first.stop()
	second.gm.Type(second.table, "/campaign import file:"+file.Name, file).WaitFor("is here")
	if saved := second.saved(second.table); saved != 7 {
		t.Errorf("%d XP came along", saved)
	}
}

func TestTheDoctorReadsTheHostsFileAndChangesNothing(t *testing.T) {
	t.Parallel()
	h := newHost(t, standin.Options{})
	h.run(1, "No commands", "doctor")
	path := filepath.Join(h.dir, "scionbot.db")
	if _, err := os.Stat(path); err == nil {
		t.Error("it made a data file")
	}
	h.start().gm.Type(h.table, "/campaign start name:Low Water").WaitFor("begins")
	h.run(0, "No campaign's channels are checked", "doctor")
	h.stop()

	before, _ := os.ReadFile(path)
	h.run(0, h.table.ID+": ready", "doctor")
	h.table.Deny(standin.PinMessages)
	h.run(1, "give the bot Pin Messages", "doctor")
	if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
		t.Error("it changed the data file")
	}
}
