package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A sitting is one build of the program at the local table, with a data file of its own.
type sitting struct {
	b       *testing.B
	process *exec.Cmd
	in      io.Writer
	out     *bufio.Reader
}

func sit(b *testing.B, program string) *sitting {
	dir := b.TempDir()
	process := exec.Command(program, "play", "--json", "--seed=1", "--out="+dir, "--db="+filepath.Join(dir, "a.db"))
	in, _ := process.StdinPipe()
	out, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() {
		_ = in.Close()
		_ = process.Wait()
	})
	return &sitting{b, process, in, bufio.NewReader(out)}
}

// play types lines into one of the campaigns. Each must be obeyed.
func (s *sitting) play(campaign int, lines ...string) {
	fmt.Fprintf(s.in, "!channel c%d\n", campaign)
	for _, line := range lines {
		fmt.Fprintln(s.in, line)
		if answer, err := s.out.ReadString('\n'); err != nil || !strings.Contains(answer, `"ok":true`) {
			s.b.Fatalf("%s: %.400s %v", line, answer, err)
		}
	}
}

// processorTime is what the program's threads have used so far, in the kernel too.
func (s *sitting) processorTime() (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", s.process.Process.Pid))
	if len(threads) == 0 {
		s.b.Skip("processor time is read from Linux's /proc")
	}
	for _, thread := range threads {
		var used time.Duration
		stats, _ := os.ReadFile(thread)
		_, _ = fmt.Sscan(string(stats), &used)
		total += used
	}
	return total
}

const swing = " pose:A swing with the whole back behind it."

// battleOf15 seats six sheets and nine enemies, and has half of them post.
func battleOf15() []string {
	lines := []string{"gm: /campaign start", "gm: /enemy add name:Draugr count:9 like:Drowned Bailiff"}
	for i := range 6 {
		model := []string{"Ingrid", "Noor", "Teo"}[i%3]
		lines = append(lines,
			fmt.Sprintf("p%d: /character import ready-made:%s name:Hero %d", i, model, i),
			fmt.Sprintf("p%d: click Save", i))
	}
	lines = append(lines, "gm: /joinbattle as:band", "gm: /joinbattle as:Draugr")
	for i := 1; i <= 3; i++ {
		lines = append(lines,
			fmt.Sprintf("p%d: /attack target:Draugr %d%s", i, i, swing),
			fmt.Sprintf("gm: /attack as:Draugr %d target:Hero %d", i, i))
	}
	return lines
}

// BenchmarkAttackAgainstAnotherBuild compares the processor time of a saved attack, and of the messages that it
// changes, with that in the program which SCIONBOT_BASELINE names. The two take turns.
func BenchmarkAttackAgainstAnotherBuild(b *testing.B) {
	const campaigns = 10
	baseline := os.Getenv("SCIONBOT_BASELINE")
	if baseline == "" {
		b.Skip("SCIONBOT_BASELINE names no program")
	}
	builds := []*sitting{sit(b, baseline), sit(b, binary)}
	inEach := func(s *sitting, lines ...string) {
		for campaign := range campaigns {
			s.play(campaign, lines...)
		}
	}
	for _, s := range builds {
		inEach(s, battleOf15()...)
	}
	var used [2]time.Duration
	for b.Loop() {
		for i, s := range builds {
			before := s.processorTime()
			inEach(s, "p0: /attack target:Draugr 5"+swing)
			used[i] += s.processorTime() - before
			inEach(s, "gm: /undo")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(used[0].Microseconds())/float64(campaigns*b.N), "baseline-cpu-µs")
	b.ReportMetric(float64(used[1].Microseconds())/float64(campaigns*b.N), "cpu-µs")
	b.ReportMetric(float64(used[1])/float64(used[0]), "ratio")
}
