package main

import (
	"os"
	"strings"
	"testing"

	"scionbot/commands/migrate"
	"scionbot/storage"
)

func TestAHostMovesOneCampaign(t *testing.T) {
	isolate(t)
	playScenario(
		t,
		"gm: /campaign start name:Ragnarok\nalice: /character create name:Kara\n"+
			"!channel other\ngm: /campaign start name:Secrets",
		"--db",
		"scionbot.db",
	)
	backup := strings.TrimSpace(strings.TrimPrefix(expect(t, succeeded, "Backed up", "backup").out, "Backed up to"))

	running, err := migrate.Open("scionbot.db", storage.Options{})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, failed, "--from", "campaigns")
	expect(t, failed, "Stop it first", "import", backup, "--server=table", "--channel=new", "--gm=helga")
	expect(t, succeeded, `"Ragnarok"`, "campaigns", "--from", backup)
	expect(t, succeeded, "main.scion.gz", "export", "main", "--from", backup)
	expect(t, failed, "exists already", "export", "main", "--from", backup)
	expect(t, failed, "no campaign", "export", "lobby", "--from", backup)
	if err := running.Close(); err != nil {
		t.Fatal(err)
	}

	expect(t, failed, "already has a campaign", "import", "main.scion.gz", "--server=table", "--channel=other",
		"--gm=helga")
	expect(t, succeeded, `Imported "Ragnarok"`, "import", "main.scion.gz", "--server=table", "--channel=new",
		"--gm=helga")
	expect(t, succeeded, "Deleted", "delete", "main")
	expect(t, succeeded, "compact would save", "check")
	expect(t, succeeded, "Compacted", "compact")
	playScenario(t, "gm: /campaign show\n#= ok=false\n!channel new\nhelga: /award xp:1\n#= text~Kara", "--db",
		"scionbot.db")
}

func TestTheBotDoesNotStartEmptyBesideItsBackups(t *testing.T) {
	isolate(t)
	playScenario(t, "gm: /campaign start", "--db", "scionbot.db")
	expect(t, succeeded, "Backed up", "backup")
	if err := os.Remove("scionbot.db"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("DISCORD_TOKEN", madeUpToken)
	// The address is refused before anything is dialled, which shows that the file has opened.
	expect(t, failed, "--begin-empty", "--api-url=nowhere")
	expect(t, failed, "API address", "--api-url=nowhere", "--begin-empty")
}

func TestAnyLineEndEndsALine(t *testing.T) {
	playScenario(t, "# one\r\n\ralice: /roll pool:1\r#= line=3\n\nbob: /roll pool:2\r\n#= line=6")
}
