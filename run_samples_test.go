//go:build !windows

package boardsolve

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"
)

// prelude makes a project with one problem, toy, which runs its input as a shell script, and
// one sample that passes. $root is the project, $top the folder above it, and $GROUP the process
// group that a terminal's Ctrl-C would reach. It also gives the rows their words:
//
//	run ARGUMENT...     calls the runner with time to spare
//	sample NAME IN OUT  saves a sample; OUT is a printf format. With only a NAME, it passes
//	prints GOT OUT      saves sample 1, for which toy prints GOT, also a printf format
//	fake TOOL SCRIPT    puts a stand-in first on the PATH; SCRIPT itself gets the real tools
const prelude = `
	mkdir -p tmp bin '내 폴더 [1]/toy' '내 폴더 [1]/samples/toy'
	export TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH GROUP=$$ top=$PWD
	unset CDPATH GREP_OPTIONS NO_COLOR # the caller's would change what a row prints
	cd '내 폴더 [1]'
	root=$PWD
	printf %s "$SCRIPT" >run_samples.sh
	printf 'module project\ngo 1.18\n' >go.mod
	echo 'package main
		import "syscall"
		func main() { syscall.Exec("/bin/sh", []string{"sh"}, syscall.Environ()) }' >toy/main.go
	run() { bash "$root/run_samples.sh" -t 600 "$@"; }
	sample() { echo "$2" >"samples/toy/$1.in"; printf "$3" >"samples/toy/$1.out"; }
	prints() { printf "$1" >"$top/got"; sample 1 'cat "$top/got"' "$2"; }
	fake() {
		printf '#!/bin/sh\nPATH=${PATH#*:}\n%s\n' "$2" >"$top/bin/$1"
		chmod +x "$top/bin/$1"
	}
	sample 1 'echo 7' '7\n'`

// A row is one call of the runner, a plain "run" by default, and what a person then sees. A set-up
// that ends with status 77 skips the row. In the output, TIME stands for a time, and … for any
// text in a line.
type row struct {
	setUp, call    string
	status         int
	stdout, stderr string
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// matches compares output with a row's text, less the tabs and the newline that lay it out.
func matches(output, text string) bool {
	if text != "" {
		text = strings.TrimPrefix(text, "\n") + "\n"
	}
	pattern := strings.NewReplacer("\t", "", "TIME", `\d+\.\d{3}s`, "…", ".*")
	return regexp.MustCompile("^" + pattern.Replace(regexp.QuoteMeta(text)) + "$").
		MatchString(output)
}

// check also wants no file and no process left. Every process inherits the witness pipe, so
// the pipe ends only when the last has gone. The deadline only turns a hang into a failure.
// The row then gets SIGTERM, on which the runner also ends the jobs in other process groups.
func (r row) check(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile("run_samples.sh") // read here, so that go test's cache sees edits
	must(t, err)
	witness, inherited, err := os.Pipe()
	must(t, err)
	defer witness.Close()
	must(t, witness.SetReadDeadline(time.Now().Add(3*time.Minute)))

	if r.call == "" {
		r.call = "run"
	}
	var stdout, stderr strings.Builder
	steps := []string{"trap 'exit 99' ERR", prelude, r.setUp, "trap - ERR", r.call}
	cmd := exec.Command("bash", "-c", strings.Join(steps, "\n"))
	cmd.Dir = t.TempDir()
	// LC_ALL is cleared because bash warns of a locale that is not installed.
	cmd.Env = append(os.Environ(), "LC_ALL=", "SCRIPT="+string(script))
	cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = &stdout, &stderr, []*os.File{inherited}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	inherited.Close()
	if _, err := io.ReadAll(witness); err != nil {
		t.Errorf("a process is still running: %v", err)
		must(t, syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM))
		return
	}
	err = cmd.Wait()

	if status := cmd.ProcessState.ExitCode(); status == 77 {
		t.Skip("this system lacks what the row needs")
	} else if status != r.status {
		t.Errorf("got %v, want status %d", err, r.status)
	}
	if !matches(stdout.String(), r.stdout) {
		t.Errorf("stdout is\n%.3000s\nwant\n%s", &stdout, r.stdout)
	}
	if !matches(stderr.String(), r.stderr) {
		t.Errorf("stderr is\n%.3000s\nwant\n%s", &stderr, r.stderr)
	}
	if left, err := os.ReadDir(cmd.Dir + "/tmp"); len(left) > 0 || err != nil {
		t.Errorf("left in the temporary folder: %v, %v", left, err)
	}
}

func checkAll(t *testing.T, rows map[string]row) {
	for name, r := range rows {
		t.Run(name, r.check)
	}
}

const passes = `
	AC   toy/1 TIME
	1 passed, 0 failed`

const stopped = `run_samples.sh: the step at line … failed`

// Each set-up leaves a project whose one sample passes.
func TestAccepted(t *testing.T) {
	for name, setUp := range map[string]string{
		"line ends":             `prints '1 2 \t\r\n \n3' '1 2\n\r\n3 \n\n \r\n'`,
		"from a web page":       `prints '7\n8' '\357\273\2777\302\240 \r\n8\r \302\240\n\302\240'`,
		"mark on an empty line": `prints '\n7' '\357\273\277\n7'`,
		"same odd bytes":        `prints '\357\273\277\0\1\302\240' '\357\273\277\0\1\302\240'`,
		"forgiven line by line": `prints '7\n8\302\240' '\357\273\2777\n8\302\240'`,
		"large answer":          `sample 1 'seq 1400000'; seq 1400000 >samples/toy/1.out`,
		"a byte under the cap":  `prints '7%8388606s' 7`,
		"stdout opened by name": `sample 1 'echo 7 >/dev/stdout' 7`,
		"child left running":    `sample 1 'sleep 600 &'`,
		"link beside samples":   `mv run_samples.sh ..; ln -s ../run_samples.sh`,
		"inherited options":     `set -Ceuf; export SHELLOPTS CDPATH=. tmp=$root`,
		"Git Bash's ulimit":     `ulimit() { test $# = 1 && echo unlimited; }; export -f ulimit`,
	} {
		t.Run(name, row{setUp: setUp, stdout: passes}.check)
	}
}

func TestWrongAnswers(t *testing.T) {
	checkAll(t, map[string]row{"lines are paired by number": {
		setUp:  `prints '2\n3\n3\n\n5\n5' '1\n2\n3\n4\n5'`,
		status: 1,
		stdout: `
			WA   toy/1 TIME
			     line 1: want 1
			     line 1: got  2
			     line 2: want 2
			     line 2: got  3
			     line 4: want 4
			     line 4: got  (nothing)
			     line 6: want (nothing)
			     line 6: got  5
			0 passed, 1 failed`,
	}, "a missing Flush": {
		setUp:  `sample 1 true; seq 7 >samples/toy/1.out`,
		status: 1,
		stdout: `
			WA   toy/1 TIME` + strings.Repeat(`
			     line …: want …
			     line …: got  (nothing)`, 6) + `
			     ...
			0 passed, 1 failed`,
	}, "tools that misread NUL and CR, and obey GREP_OPTIONS, as Apple's do": {
		// In bash 3.2 a failing "command X" sets off the runner's ERR trap, and "env X" does not.
		setUp: `sed() { tr -d '\0' | env sed "$@"; }
			diff() { env diff $1 <(tr '\r' '\n' <$2) <(tr '\r' '\n' <$3); }
			grep() { env grep $GREP_OPTIONS "$@"; }
			export -f sed diff grep
			prints '7\n\0\0\0' 7
			sample 2 'printf "1\r3"' '1\r2\r3'
			sample 3 'printf "\0\r3"' '\0\r3'`,
		call: `GREP_OPTIONS=--color=always run toy/{1,2,3}`, status: 1,
		stdout: `
			WA   toy/1 TIME
			     line 2: want (nothing)
			     line 2: got  ???
			WA   toy/2 TIME
			     line 1: want 1?2?3
			     line 1: got  1?3
			AC   toy/3 TIME
			1 passed, 2 failed`,
	}, "blanks, zeros and control characters": {
		setUp:  `prints ' 7\n03\n4\0\n\33[2J\302\233힘\nwhy?' '7\n3\n4\n가\nwhy\1'`,
		status: 1,
		stdout: `
			WA   toy/1 TIME
			     line 1: want 7
			     line 1: got   7
			     line 2: want 3
			     line 2: got  03
			     line 3: want 4
			     line 3: got  4?
			     line 4: want 가
			     line 4: got  ?[2J?힘
			     line 5: want why?
			     line 5: got  why?
			0 passed, 1 failed`,
	}, "invisible characters": {
		setUp:  `prints '\357\273\2777\n8\302\240\n90' '7\n8\n9\342\200\2130'`,
		status: 1,
		stdout: `
			WA   toy/1 TIME
			     line 1: want 7
			     line 1: got  <BOM>7
			     line 2: want 8
			     line 2: got  8<NBSP>
			     line 3: want 9<ZWSP>0
			     line 3: got  90
			0 passed, 1 failed`,
	}, "500 KB lines are clipped around the difference, between characters": {
		// The runs of zeros are sized so that both cuts fall inside a 가. The blanks are enough to
		// hang a quadratic trim, yet few enough for macOS 12's awk, whose match is quadratic.
		setUp:  `prints '%500000s가%038d89%0156d가 ' '%500000s가%038d79%0156d가'`,
		status: 1,
		stdout: `
			WA   toy/1 TIME
			     line 1: want ...0…0790…0...
			     line 1: got  ...0…0890…0...
			0 passed, 1 failed`,
	}})
}

func TestOtherVerdicts(t *testing.T) {
	checkAll(t, map[string]row{"one pass among failures, each with its stderr": {
		setUp: `sample 1 'echo 7; echo one >&2; exit 1' 7
			sample 2 'echo two >&2' 7
			sample 3 'echo 7; echo 셋 >&2' 7
			sample 4 'exit 3'`,
		status: 1,
		stdout: `
			RE   toy/1 TIME
			     exit status 1
			     stdout: 7
			     stderr: one
			WA   toy/2 TIME
			     line 1: want 7
			     line 1: got  (nothing)
			     stderr: two
			AC   toy/3 TIME
			     stderr: 셋
			RE   toy/4 TIME
			     exit status 3
			1 passed, 3 failed`,
	}, "time limit, which runs out once toy has printed": {
		// Only the runner's timer calls "sleep 2", the default limit. The stand-in makes that call
		// last until toy writes to the pipe, however slowly toy starts.
		setUp: `mkfifo ../printed
			fake sleep 'test $1 = 2 || exec sleep $1; read line <"$top/printed"'
			sample 1 'echo 7; echo why >&2; sleep 600 & echo >"$top/printed"; wait' 7
			sample 2`,
		call: `bash run_samples.sh`, status: 1,
		stdout: `
			TLE  toy/1 TIME
			     stdout: 7
			     stderr: why
			AC   toy/2 TIME
			1 passed, 1 failed`,
	}, "the default limit and a given one, as toy hears them from sleep": {
		setUp: `mkfifo ../asked
			fake sleep 'test $1 = 0 && exit; echo $1 >"$top/asked"; exec sleep 600'
			sample 1 'cat "$top/asked"' 2`,
		call:   `bash run_samples.sh && echo .1 >samples/toy/1.out && run -t .1`,
		stdout: passes + passes,
	}, "a fraction of a second, with the real sleep": {
		setUp: `sample 1 'sleep 600'`,
		call:  `run -t .1`, status: 1,
		stdout: `
			TLE  toy/1 TIME
			0 passed, 1 failed`,
	}, "only main.go is compiled, and once": {
		setUp: `sample 2
			echo 'package main; func main() { f() }' >toy/main.go
			echo 'package main; func f() {}' >toy/f.go`,
		status: 1,
		stdout: `
			CE   toy/1
			CE   toy/2
			     # command-line-arguments
			     toy/main.go:1:29: undefined: f
			0 passed, 2 failed`,
	}, "each failed build's message comes once, whole, after all the verdicts": {
		// The two messages together are longer than one excerpt. The build of toy succeeds, but it
		// prints too, because of the linker's -v.
		setUp: `mkdir a b
			cp -r samples/toy samples/a
			cp -r samples/toy samples/b
			echo 'package main; func main() { p(); q(); r(); s(); t(); u() }' >a/main.go
			cp a/main.go b`,
		call: `GOFLAGS=-ldflags=-v run a b a toy`, status: 1,
		stdout: `
			CE   a/1
			CE   b/1
			CE   a/1
			AC   toy/1 TIME
			     # command-line-arguments` + strings.Repeat(`
			     a/main.go:1:…: undefined: …`, 6) + `
			     # command-line-arguments` + strings.Repeat(`
			     b/main.go:1:…: undefined: …`, 6) + `
			1 passed, 3 failed`,
	}, "the project's packages are out of reach": {
		setUp: `echo 'package project' >library.go
			echo 'package main; import _ "project"; func main() {}' >toy/main.go`,
		status: 1,
		stdout: `
			CE   toy/1
			     toy/main.go:1:22: package project is not in …
			0 passed, 1 failed`,
	}, "wrong package": {
		setUp:  `echo 'package toy; func main() {}' >toy/main.go`,
		status: 1,
		stdout: `
			CE   toy/1
			     toy/main.go is not in package main, or the temporary folder is noexec
			0 passed, 1 failed`,
	}, "half samples": {
		setUp:  `mv samples/toy/1.out samples/toy/2.out`,
		status: 1,
		stdout: `
			FAIL cannot read samples/toy/1.out
			FAIL cannot read samples/toy/2.in
			0 passed, 2 failed`,
	}, "no samples": {
		setUp:  `rm -r samples`,
		status: 1,
		stdout: `
			FAIL samples/toy has no samples
			0 passed, 1 failed`,
	}, "no problems": {
		setUp:  `rm -r samples toy`,
		status: 1,
		stdout: `
			FAIL no folder has a main.go
			0 passed, 1 failed`,
	}})
}

// Each script writes to stderr after a dozen debug prints. Beside it are the lines that must be
// shown after that dozen, with | between them.
func TestLastPrintIsShownOnce(t *testing.T) {
	for script, lines := range map[string]string{
		`echo panic: oh`:        `panic: oh`,
		`seq 1; echo panic: oh`: `1|panic: oh`,
		`seq 300`:               `...|300`,
		`seq -f 'runtime: %gms' 100; echo panic: oh`: `...|runtime: 100ms|panic: oh`,
		`seq 9; echo runtime: out of memory`:         `...|9|runtime: out of memory`,
		`seq 9; printf '%0999dpanic: oh' 7`:          `...|9|...0…07panic: oh`,
	} {
		lines = strings.Repeat("|x", 12) + "|" + lines
		t.Run(script, row{
			setUp: `sample 1 "exec >&2; yes x | head -n 12; ` + script + `"`,
			stdout: "AC   toy/1 TIME" + strings.ReplaceAll(lines, "|", "\n     stderr: ") +
				"\n1 passed, 0 failed",
		}.check)
	}
}

// The trace differs from one Go to the next, so the call keeps only the last print, the cause
// and the function's name. With pipefail, its status is still the runner's.
func TestEndlessRecursionNamesTheFunction(t *testing.T) {
	row{
		setUp: `set -o pipefail
			echo 'package main
			import ("fmt"; "runtime/debug")
			func descend() string { return fmt.Sprint([][][][]int{{{{1}}}}) + descend() }
			func main() {
				for i := 1; i <= 300; i++ { println("print", i) }
				debug.SetMaxStack(1 << 20); go descend(); select {}
			}' >toy/main.go`,
		call: `run | grep -o -e 'print 300' -e 'stack overflow' -e main.descend | uniq`, status: 1,
		stdout: "print 300\nstack overflow\nmain.descend",
	}.check(t)
}

// What is left of the output is the right answer and blanks. Like Go, toy outlives a failed write.
func TestCutOutputNeverPasses(t *testing.T) {
	const flood = `sample 1 'trap "" XFSZ; exec 2>&-; printf "7%12000000s" 8; exit 0' 7;`
	for name, c := range map[string]struct{ setUp, kib string }{
		"a flood":                {flood, "8192"},
		"in POSIX mode":          {flood + `export POSIXLY_CORRECT=1`, "8192"},
		"under a lower cap":      {flood + `ulimit -f 6000`, "6000"},
		"exactly the cap":        {`prints '7%8388607s' 7`, "8192"},
		"8 MiB plus twice 1 MiB": {flood + `printf %1048575s >>samples/toy/1.out`, "10240"},
	} {
		t.Run(name, row{setUp: c.setUp, status: 1, stdout: `
			WA   toy/1 TIME
			     the output was cut off at ` + c.kib + ` KiB
			0 passed, 1 failed`}.check)
	}
}

// A tool that is missing or broken stops the run, with no verdict that it has not earned.
// Only the last rm -rf still works, so that no file is left.
// A write can fail too, and the status is 2 even if the message is lost.
func TestFailedStep(t *testing.T) {
	for _, tool := range strings.Fields("cat diff rm sed sleep sort tr uniq") {
		t.Run(tool, row{
			setUp:  `fake ` + tool + ` 'test "$1" = -rf && exec rm "$@"; exit 127'`,
			status: 2, stderr: stopped,
		}.check)
	}
	checkAll(t, map[string]row{"in a subshell": {
		setUp:  `fake cp 'exit 1'`,
		status: 2,
		stderr: stopped + "\n" + stopped + "\n" + stopped, // once from each shell on the way out
	}, "after the verdict": {
		setUp:  `fake awk 'exit 1'`,
		status: 2,
		stdout: `AC   toy/1 TIME`, stderr: stopped,
	}, "a broken wc": {
		setUp:  `fake wc false`,
		status: 2,
		stderr: stopped + "\n" + stopped,
	}, "an error in arithmetic, which no trap sees": {
		setUp:  `fake wc 'echo 1 1'`,
		status: 2,
		stderr: "…syntax error…\n" + stopped,
	}, "full disk": {
		setUp: `test -e /dev/full || exit 77`,
		call:  `run >/dev/full`, status: 2,
		stderr: "…No space…\n" + stopped,
	}, "unwritable stdout and stderr": {
		call: `run 1<&0 2<&0`, status: 2, // stdin is open only for reading
	}, "a refusal that nobody reads": {
		setUp: `mkfifo pipe; exec 4<>pipe 5>pipe 4<&-`, // leaves 5 a pipe with no reader
		call:  `run nope 2>&5`, status: 2,
	}, "a mktemp that names no folder stops the run, and the project is not deleted": {
		setUp:  `fake mktemp true; trap 'ls toy' EXIT`,
		status: 2,
		stdout: `main.go`, stderr: `run_samples.sh: mktemp made no folder`,
	}, "no go": {
		setUp:  `fake go 'exit 127'`,
		status: 2,
		stderr: `run_samples.sh: cannot run go`,
	}})
}

// The reader takes the verdict and leaves. Until then, the stand-in for tail holds back the
// details, so that they always meet SIGPIPE: a wrong line, stderr or a compile error. The stand-in
// waits for a plain file, since a FIFO would block the reader if the runner never called tail.
func TestReaderLeavesEarly(t *testing.T) {
	for _, setUp := range []string{`prints 8 7`, `sample 1 'echo why >&2'`, `: >toy/main.go`} {
		t.Run(setUp, row{
			setUp: setUp + `
				mkfifo pipe
				fake tail 'until test -e "$top/left"; do sleep .1; done; exec tail "$@"'`,
			call: `(head -n 1 pipe; : >../left) & run >pipe`, status: 141,
			stdout: `… toy/1…`,
		}.check)
	}
}

const (
	project = `the project at /…/내 폴더 [1]`
	judging = `run_samples.sh: judging the programs of ` + project
)

// Each call means sample 1, however it is put. The calls are grouped by their stderr: nothing from
// the project's top folder, and the project's name from any other.
func TestCalls(t *testing.T) {
	const setUp = `cp -r samples/toy ..
		ln -s "../${root##*/}/run_samples.sh" ../bin/relative
		ln -s "$top/bin/relative" ../link`
	for stderr, calls := range map[string][]string{"": {
		`run toy`,
		`run ./toy/`,
		`run "$root/toy"`,
		`run toy/main.go`,
		`run samples/toy/`,
		`sample 2; run toy/1`,
		`sample 2; run samples/toy/1`,
		`sample 2; run samples/toy/1.`,
		`sample 2; run samples/toy/1.in`,
		`sample 2; run samples/toy/1.out`,
		`touch toy/1.in; run toy/1`,
		`ln -s "$root" ../alias; cd ../alias; run`,
		`touch samples/stray; cd /; run 2<&0`, // neither the warning nor the notice can be written
		`sh run_samples.sh -t 600`,
		`hash zsh || exit 77; zsh run_samples.sh -t 600`,
	}, judging: {
		`cd toy; run .`,
		`cd samples/toy; run .`,
		`cd samples; run ../toy`, // as seen from the root, that is the copy
		`cd /; run toy/main.go`,
		`cd /; run toy/1`,
		`cd ..; rm toy/1.out; run toy/1`,
		`cd ..; echo 9 >toy/1.out; ln -s "$root/toy/main.go" toy; run toy/1`,
		`cp -r toy ..; sample 1 false 7; cd ..; run toy/1`, // beside a main.go of the caller's own
		`cd ..; run toy`,
		`cd ..; run toy/main.go`, // the caller's toy has none
		`cd ../bin; ln -s "$root/toy"; run ./toy`,
		`cd ..; ln -s "$root/toy/main.go" toy; run toy/`,
		`mv toy/main.go ../toy; ln -s ../../toy/main.go toy; cd ..; run ./toy`,
		`rm -r samples; cd ../toy; touch main.go; run 1.in`,
		`cp -r samples ..; sample 1 false 7; cd ..; run samples/toy/1.in`, // not the root's file
		`cp -r . ../copy; cd ../copy; echo >toy/main.go; run`,
		`cd ..; TMPDIR=tmp run`,
		`cd ..; bash link -t 600 toy`,
		// Go is chosen by the project's folder, as under a version manager, not by the caller's.
		`touch .go-version; fake go 'test -f .go-version && exec go "$@"'; cd /; run`,
	}} {
		for _, call := range calls {
			t.Run(call, row{setUp: setUp, call: call, stdout: passes, stderr: stderr}.check)
		}
	}
}

// The project's sample of the same name would pass.
func TestCallersOwnSampleIsJudged(t *testing.T) {
	row{
		setUp: `cp -r samples/toy ..; cd ..; echo 999 >toy/1.out`,
		call:  `run toy/1 ./toy/1 ./toy/1.in`, status: 1,
		stdout: strings.Repeat(`
			WA   toy/1 TIME
			     line 1: want 999
			     line 1: got  7`, 3) + `
			0 passed, 3 failed`,
		stderr: judging,
	}.check(t)
}

// The program is wrong, but it passes two pairs of files beside main.go. The project has no toy/2.
func TestScratchPairDoesNotHideTheSample(t *testing.T) {
	row{
		setUp: `sample 2; mv samples/toy/* toy; prints 42 7`,
		call:  `run toy/1 ./toy/1 toy/1.in toy/2`, status: 1,
		stdout: `
			WA   toy/1 TIME
			     line 1: want 7
			     line 1: got  42
			AC   toy/1 TIME
			AC   toy/1 TIME
			AC   toy/2 TIME
			3 passed, 1 failed`,
	}.check(t)
}

// The caller's toy/1 has no .out, so it fails where the project's would pass. The first two paths
// could be taken for a PROBLEM/NAME, since they also exist from the project's samples folder.
func TestPathMeansTheCallersLoneInput(t *testing.T) {
	row{
		setUp: `cp -r samples ..; cd ../samples; rm toy/1.out`,
		call:  `run ./toy/1 ../samples/toy/1 toy/1.in`, status: 1,
		stdout: strings.Repeat("FAIL cannot read /…/toy/1.out\n", 3) + "0 passed, 3 failed",
		stderr: judging,
	}.check(t)
}

// The refusals, each with only the advice that fits what the argument names. ARG stands for it.
const (
	nothing     = project + ` has no problem or sample 'ARG'; its problems: added toy`
	otherFolder = `cannot judge the folder 'ARG': give a problem's name or sample files instead`
	otherFile   = `cannot judge 'ARG': a sample must be a .in file ` +
		`in a folder named after its problem`
	goSource = project + ` judges only its own main.go files, not 'ARG': ` +
		`save your solution as its PROBLEM/main.go`
)

// Like the real project, this one has a Go file at its top. The link project.go is a path to the
// project that looks like Go source.
func TestWrongCalls(t *testing.T) {
	const setUp = `cp -r toy ..
		cp -r toy added
		mkdir -p 1002 mine/toy
		ln -s "$root" ../project.go
		touch run_samples_test.go toy/main_test.go 1002/1002.go ../sol.go
		touch mine/a.in mine/toy/a.txt samples/1.in`
	for message, calls := range map[string][]string{
		`usage: …`:                    {`-x`, `-t`},
		`-t needs a positive number`:  {`-t ''`, `-t 0.0`, `-t -1`, `-t 1s`, `-t 1.2.3`},
		`'-t' … options come first`:   {`toy -t 20`},
		`… sample 'toy/one-color'; …`: {`toy toy/one-color toy`},
		`… sample ''; …`:              {`''`},

		nothing:     {`tyo`, `toy/2`, `toy/mian.go`},
		goSource:    {`../sol.go`, `../toy`, `1002`, `toy/main_test.go`},
		otherFolder: {`mine/toy`, `.`, `../project.go`},
		otherFile:   {`mine/a.in`, `mine/a.`, `mine/toy/a.txt`, `samples/1.in`},
	} {
		for _, call := range calls {
			want := "run_samples.sh: " + strings.ReplaceAll(message, "ARG", call)
			t.Run(call, row{setUp: setUp, call: "run " + call, status: 2, stderr: want}.check)
		}
	}
}

// The caller stands in a copy of the project. Each path is the caller's, so the project's file or
// folder of that name, which would pass, must not be judged in its place.
func TestCallersOwnPathIsRefused(t *testing.T) {
	for call, message := range map[string]string{
		`run toy/main.go`:                          goSource,
		`run ./toy/main.go`:                        goSource,
		`run ./toy`:                                goSource,
		`run toy/`:                                 goSource,
		`run samples/toy`:                          otherFolder,
		`touch toy/1; run toy/1`:                   otherFile,
		`rm -r toy; touch toy; run ./toy`:          otherFile, // as a binary would be
		`ln -sf gone toy/main.go; run toy/main.go`: `'ARG' is a broken link`,
		`mv toy "$root/added"; run tyo`:            nothing, // lists the project's problems
	} {
		t.Run(call, row{
			setUp: `cp -r toy samples ..; cd ..`,
			call:  call, status: 2,
			stderr: "run_samples.sh: " + strings.ReplaceAll(message, "ARG", "…"),
		}.check)
	}
}

func TestListing(t *testing.T) {
	const wanted = `want PROBLEM/main.go and samples/PROBLEM/NAME.in or .out`
	checkAll(t, map[string]row{"order": {
		setUp: `for name in 10 2 007 7 'a b ' $'z\33'; do sample "$name"; done`,
		call:  `run toy/2 toy`,
		stdout: `
			AC   toy/2 TIME
			AC   toy/1 TIME
			AC   toy/2 TIME
			AC   toy/…7 TIME
			AC   toy/…7 TIME
			AC   toy/10 TIME
			AC   toy/a b  TIME
			AC   toy/z? TIME
			8 passed, 0 failed`,
	}, "strays": {
		setUp:  `mkdir samples/tyo; touch samples/toy/{.DS_Store,2.in.txt}`,
		stdout: passes,
		stderr: `
			run_samples.sh: ignored samples/tyo: ` + wanted + `
			run_samples.sh: ignored samples/toy/2.in.txt: ` + wanted,
	}, "help": {
		call:   `run -h`,
		stdout: `usage: run_samples.sh [-t SECONDS] [-h] [PROBLEM | PROBLEM/NAME | PATH]...`,
	}})
}

// The terminal comes from util-linux's script, which runs its command with $SHELL. Other systems'
// script takes other options.
func TestColourOnATerminal(t *testing.T) {
	for setting, verdicts := range map[string]string{
		"NO_COLOR=":  "\x1b[32mAC  \x1b[0m toy/1 TIME\r\n\x1b[31mFAIL\x1b[0m",
		"NO_COLOR=1": "AC   toy/1 TIME\r\nFAIL",
	} {
		t.Run(setting, row{
			setUp: `script --version | grep -q util-linux || exit 77
				touch samples/toy/2.in
				export SHELL=/bin/sh ` + setting,
			call: `script -qec 'bash run_samples.sh -t 600' /dev/null`, status: 1,
			stdout: verdicts + " cannot read …\n1 passed, 1 failed\r",
		}.check)
	}
}

// Status -1 is death by a signal. The loop's shell dies so only if the runner does.
func TestSignals(t *testing.T) {
	checkAll(t, map[string]row{"Ctrl-C during a sample": {
		setUp: `sample 1 'sleep 600 & kill -INT -$GROUP; wait'`,
		call:  `while true; do run; exit; done`, status: -1,
	}, "Ctrl-C during a build": {
		setUp: `fake go 'test $1 = env && echo "$top" && exit
			trap "exit 1" INT
			mktemp -d
			kill -INT -$GROUP'`,
		call: `while true; do run; exit; done`, status: -1,
	}, "terminated": {
		setUp:  `trap : TERM; sample 1 'sleep 600 & kill -TERM -$GROUP; wait'`,
		status: 143,
	}})
}
