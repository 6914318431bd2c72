//go:build !windows

package boardsolve

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// toy copies its input to its output, except for the lines that order it to misbehave.
const toy = `package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
)

func main() {
	input, _ := io.ReadAll(os.Stdin)
	for _, line := range strings.SplitAfter(string(input), "\n") {
		switch strings.TrimSpace(line) {
		case "!fail":
			fmt.Fprintln(os.Stderr, "the toy broke")
			os.Exit(3)
		case "!spawn":
			child := exec.Command("sleep", "600")
			child.ExtraFiles = []*os.File{os.NewFile(3, "witness")}
			child.Start()
			fmt.Fprint(child.ExtraFiles[0], "!")
		case "!hang":
			exec.Command("sleep", "600").Run()
		case "!flood":
			for blanks := strings.Repeat(" ", 4095); ; {
				if _, err := fmt.Println(blanks); err != nil {
					break
				}
			}
		default:
			fmt.Print(line)
		}
	}
}
`

type files map[string]string

// A project is a temporary tree with the script, a problem named toy, and further files.
type project struct {
	t         *testing.T
	root, tmp string
	dir       string   // where the script is called from
	env       []string // added to the environment
}

func newProject(t *testing.T, more files) *project {
	script, err := os.ReadFile("run_samples.sh")
	must(t, err)
	p := &project{t: t, root: filepath.Join(t.TempDir(), "내 폴더 [1]"), tmp: t.TempDir(), dir: t.TempDir()}
	for _, set := range []files{{"run_samples.sh": string(script), "toy/main.go": toy}, more} {
		for name, text := range set {
			path := filepath.Join(p.root, name)
			must(t, os.MkdirAll(filepath.Dir(path), 0o755))
			must(t, os.WriteFile(path, []byte(text), 0o644))
		}
	}
	return p
}

// samples turns triples of name, input and expected output into the toy's sample files.
func samples(triples ...string) files {
	set := files{}
	for ; len(triples) > 0; triples = triples[3:] {
		set["samples/toy/"+triples[0]+".in"], set["samples/toy/"+triples[0]+".out"] = triples[1], triples[2]
	}
	return set
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// patience only turns a hang into a failure.
const patience = 2 * time.Minute

func (p *project) command(args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	p.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "bash", append([]string{filepath.Join(p.root, "run_samples.sh")}, args...)...)
	cmd.Dir, cmd.Env = p.dir, append(append(os.Environ(), "TMPDIR="+p.tmp, "NO_COLOR="), p.env...)
	return cmd
}

type result struct {
	stdout, stderr string // every time in stdout reads TIME
	status         int
}

var seconds = regexp.MustCompile(`(?m) \d+\.\d{3}s$`)

// watch runs the script, and checks that it leaves no process and no file. Every process
// inherits the witness pipe, so the pipe ends only when the last of them has gone.
// If signal is not 0, it goes to the script's group once the toy has spawned its child.
func (p *project) watch(signal syscall.Signal, args ...string) result {
	p.t.Helper()
	witness, inherited, err := os.Pipe()
	must(p.t, err)
	defer witness.Close()
	must(p.t, witness.SetReadDeadline(time.Now().Add(patience)))
	var stdout, stderr strings.Builder
	cmd := p.command(args...)
	cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = &stdout, &stderr, []*os.File{inherited}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(p.t, cmd.Start())
	inherited.Close()
	if signal != 0 {
		_, err := witness.Read(make([]byte, 1))
		must(p.t, err)
		must(p.t, syscall.Kill(-cmd.Process.Pid, signal))
	}
	if _, err := io.ReadAll(witness); err != nil {
		p.t.Fatal("a process was left running:", err)
	}
	if err := cmd.Wait(); cmd.ProcessState == nil {
		p.t.Fatal(err)
	}
	if left, err := os.ReadDir(p.tmp); len(left) > 0 || err != nil {
		p.t.Errorf("left in the temporary folder: %v, %v", left, err)
	}
	return result{seconds.ReplaceAllString(stdout.String(), " TIME"), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (p *project) run(args ...string) result {
	p.t.Helper()
	return p.watch(0, args...)
}

// expect wants exactly these lines, this exit status and nothing on stderr.
func (r result) expect(t *testing.T, status int, lines ...string) {
	t.Helper()
	if want := strings.Join(lines, "\n") + "\n"; r != (result{want, "", status}) {
		t.Errorf("got status %d, stderr %q and\n%s\nwant status %d and\n%s", r.status, r.stderr, r.stdout, status, want)
	}
}

// expectMatch is expect for output that is only partly known.
func (r result) expectMatch(t *testing.T, status int, pattern string) {
	t.Helper()
	if r.status != status || r.stderr != "" || !regexp.MustCompile(pattern).MatchString(r.stdout) {
		t.Errorf("got status %d, stderr %q and\n%.3000s\nwant status %d and %s", r.status, r.stderr, r.stdout, status, pattern)
	}
}

func TestNaturalOrder(t *testing.T) {
	names := []string{"-x", "1", "2", "007", "7", "10", "a", "a b.c", "a2b9", "a2b10", "a10", "예제 1"}
	var triples, want []string
	for _, name := range names {
		triples, want = append(triples, name, "x\n", "x\n"), append(want, "AC   toy/"+name+" TIME")
	}
	newProject(t, samples(triples...)).run().expect(t, 0, append(want, "12 passed, 0 failed")...)
}

func TestFailuresDoNotStopTheRun(t *testing.T) {
	set := samples("1", "a\nb\n", "a\nc\n", "2", "a\n!fail\n", "a\n", "3", "a\n", "a\n")
	set["broken/main.go"] = "package main\n\nfunc main() { helper() }\n"
	set["broken/helper.go"] = "package main\n\nfunc helper() {}\n" // a judge never sees this
	for _, name := range []string{"1.in", "1.out", "2.in", "2.out"} {
		set["samples/broken/"+name] = ""
	}
	newProject(t, set).run().expect(t, 1,
		"CE   broken/1",
		"     # command-line-arguments",
		"     broken/main.go:3:15: undefined: helper",
		"CE   broken/2",
		"WA   toy/1 TIME",
		"     --- expected",
		"     +++ actual",
		"     @@ -1,2 +1,2 @@",
		"      a",
		"     -c",
		"     +b",
		"RE   toy/2 TIME",
		"     exit status 3",
		"     the toy broke",
		"AC   toy/3 TIME",
		"1 passed, 4 failed")
}

func TestWhatTheComparisonForgives(t *testing.T) {
	const answer = "1 2\n\n3\n"
	forgiven := []string{"1 2\r\n\r\n3\r\n", "1 2 \t\n \n3 \n", "1 2\n\n3", answer + "\n \r\n\n"}
	wrong := []string{"", " " + answer, "\n" + answer, "1  2\n\n3\n", "1\t2\n\n3\n", "1 \r2\n\n3\n", "1 2\n3\n",
		"1 2\n\n\n3\n", "1 2\n\n03\n", "1 2\n\n3\x00\n", "1 2\n\n3\f\n", answer + "4\n", "\ufeff" + answer}
	var triples []string
	for i, text := range append(forgiven, wrong...) {
		triples = append(triples, fmt.Sprint(i, "-printed"), text, answer, fmt.Sprint(i, "-expected"), answer, text)
	}
	newProject(t, samples(triples...)).run().expectMatch(t, 1,
		fmt.Sprintf(`^(AC .*\n){%d}(WA .*\n( .*\n)+){%d}%[1]d passed, %[2]d failed\n$`, 2*len(forgiven), 2*len(wrong)))
}

func TestLongOutputIsClipped(t *testing.T) {
	p := newProject(t, samples(
		"lines", strings.Repeat("a\n", 5000), strings.Repeat("b\n", 5000),
		"scattered", strings.Repeat("a\nx\n", 100), strings.Repeat("b\nx\n", 100),
		"wide", "\x1b[2J "+strings.Repeat("가", 100000), ""))
	p.run().expectMatch(t, 1, `^WA .*\n(.*\n){3}( +-b\n){10}( +\+a\n){10} +\.\.\. \(clipped: 23 of 10003 lines shown\)\n`+
		`WA .*\n(.*\n){30} +\.\.\. \(clipped: 30 of \d+ lines shown\)\n`+
		`WA .*\n(.*\n){3} +\+\?\[2J 가{51}\.\.\. \(clipped\)\n0 passed, 3 failed\n$`)
}

func TestFloodIsCutOffAndNeverPasses(t *testing.T) {
	// The toy prints the right answer, then blank lines until a write fails.
	newProject(t, samples("1", "a\n!flood\n", "a\n")).run("-t", "20").
		expectMatch(t, 1, `(?s)^WA .*output cut off at 8192 KiB.*\n0 passed, 1 failed\n$`)
}

func TestLargeAnswerIsNoFlood(t *testing.T) {
	answer := strings.Repeat(strings.Repeat("7", 999)+"\n", 9000)
	newProject(t, samples("1", answer, answer)).run("-t", "60").expect(t, 0, "AC   toy/1 TIME", "1 passed, 0 failed")
}

func TestTimeLimit(t *testing.T) {
	p := newProject(t, samples("1", "a\n!spawn\n!hang\n", "a\n", "2", "a\n", "a\n"))
	p.run().expect(t, 1, "TLE  toy/1 TIME", "AC   toy/2 TIME", "1 passed, 1 failed")
	p.run("-t", ".1", filepath.Join(p.root, "samples/toy/1.in")).expect(t, 1, "TLE  toy/1 TIME", "0 passed, 1 failed")
}

func TestQuickSampleWaitsForNeitherTheLimitNorItsChild(t *testing.T) {
	limit := strconv.Itoa(int(2 * patience.Seconds()))
	newProject(t, samples("1", "!spawn\n", "")).run("-t", limit).expect(t, 0, "AC   toy/1 TIME", "1 passed, 0 failed")
}

func TestInterruptEndsEverything(t *testing.T) {
	p := newProject(t, samples("1", "!spawn\n!hang\n", "", "2", "", ""))
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		if got, want := p.watch(signal, "-t", "600"), (result{status: 128 + int(signal)}); got != want {
			t.Errorf("%v: got %+v, want %+v", signal, got, want)
		}
	}
}

func TestNothingToCompareIsAFailure(t *testing.T) {
	p := newProject(t, files{"samples/toy/1.in": "", "samples/toy/2.out": "", "bare/main.go": toy})
	p.run().expect(t, 1,
		"FAIL bare has no samples in samples/bare",
		"FAIL samples/toy/1.in has no readable 1.out",
		"FAIL samples/toy/2.out has no readable 2.in",
		"0 passed, 3 failed")
	must(t, os.Remove(filepath.Join(p.root, "toy/main.go")))
	must(t, os.Remove(filepath.Join(p.root, "bare/main.go")))
	p.run().expect(t, 1, "FAIL no folder in "+p.root+" has a main.go", "0 passed, 1 failed")
}

func TestArgumentsSelectAndEachProblemIsBuiltOnce(t *testing.T) {
	realGo, err := exec.LookPath("go")
	must(t, err)
	set := samples("1", "", "", "2", "", "")
	set["bare/main.go"] = toy
	set["bin/go"] = fmt.Sprintf("#!/bin/sh\necho \"$1\" >>\"$0.calls\"\nexec '%s' \"$@\"\n", realGo)
	p := newProject(t, set)
	must(t, os.Chmod(filepath.Join(p.root, "bin/go"), 0o755))
	p.dir, p.env = filepath.Join(p.root, "samples/toy"), []string{"PATH=" + p.root + "/bin:" + os.Getenv("PATH")}
	p.run("2.in", "toy/", "../toy/1.in").expect(t, 0,
		"AC   toy/2 TIME", "AC   toy/1 TIME", "AC   toy/2 TIME", "AC   toy/1 TIME", "4 passed, 0 failed")
	if calls, err := os.ReadFile(filepath.Join(p.root, "bin/go.calls")); string(calls) != "build\n" {
		t.Errorf("go was called with %q, %v, want one build", calls, err)
	}
}

func TestWrongCalls(t *testing.T) {
	p := newProject(t, files{"samples/toy/1.in": "", "samples/toy/1.out": "", "samples/other/1.in": ""})
	p.dir = p.root
	refused := func(cause string, args ...string) {
		t.Helper()
		got := p.run(args...)
		if got.status != 2 || got.stdout != "" || strings.Count(got.stderr, "\n") != 1 || !strings.Contains(got.stderr, cause) {
			t.Errorf("%q: got %+v, want status 2 and one line with %q", args, got, cause)
		}
	}
	refused("unknown problem 'other'", "toy", "other")
	refused("unknown problem 'other'", "samples/other/1.in")
	refused("unknown problem ''", "")
	refused("no such sample: samples/toy/2.in", "samples/toy/2.in")
	refused("unknown option -x", "-x")
	refused("-t needs", "-t")
	for _, limit := range []string{"", "0", "0.0", "-1", "1s", "1e3", "1.2.3", "toy"} {
		refused("-t needs a positive number of seconds, not '"+limit+"'", "-t", limit)
	}
	p.env = []string{"PATH=" + t.TempDir()}
	refused("go is not on the PATH")
	p.run("-h").expectMatch(t, 0, `^usage: run_samples.sh \[-t SECONDS\]`)
}
