//go:build !windows

package boardsolve

import (
	"fmt"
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
// one sample that passes. Then it gives the rows their words:
//
//	run ARGUMENT...     calls the runner with time to spare
//	sample NAME IN OUT  saves a sample; OUT is a printf format
//	echoes GOT OUT      saves sample 1, for which toy prints GOT, also a printf format
//	fake TOOL SCRIPT    puts a stand-in first on the PATH
const prelude = `
	mkdir -p tmp bin '내 폴더 [1]/toy' '내 폴더 [1]/samples/toy'
	export TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH GROUP=$$ NO_COLOR= top=$PWD
	cd '내 폴더 [1]' && root=$PWD && printf %s "$SCRIPT" >run_samples.sh
	echo 'package main; import "syscall"
		func main() { syscall.Exec("/bin/sh", []string{"sh"}, syscall.Environ()) }' >toy/main.go
	run() { bash "$root/run_samples.sh" -t 600 "$@"; }
	sample() { echo "$2" >"samples/toy/$1.in"; printf "$3" >"samples/toy/$1.out"; }
	echoes() { printf "$1" >"$top/got"; sample 1 'cat "$top/got"' "$2"; }
	fake() { printf '#!/bin/sh\n%s\n' "$2" >"$top/bin/$1"; chmod +x "$top/bin/$1"; }
	sample 1 'echo 7' '7\n'
`

// A row is a shell command, its exit status, and a pattern for its whole output. In that
// output each time reads T, the lines have no indent, and stderr comes last, after "2> ".
type row struct {
	name, command string
	status        int
	pattern       string
}

var seconds, indent = regexp.MustCompile(` \d+\.\d{3}s\b`), regexp.MustCompile(`(?m)^ {5}`)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// check also wants no file and no process left. Every process inherits the witness pipe, so
// the pipe ends only when the last has gone. The deadline only turns a hang into a failure.
func (r row) check(t *testing.T) {
	t.Parallel()
	script, err := os.ReadFile("run_samples.sh")
	must(t, err)
	witness, inherited, err := os.Pipe()
	must(t, err)
	defer witness.Close()
	must(t, witness.SetReadDeadline(time.Now().Add(3*time.Minute)))
	var stdout, stderr strings.Builder
	cmd := exec.Command("bash", "-c", prelude+r.command)
	cmd.Dir, cmd.Env = t.TempDir(), append(os.Environ(), "SCRIPT="+string(script))
	cmd.Stdout, cmd.Stderr, cmd.ExtraFiles = &stdout, &stderr, []*os.File{inherited}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	inherited.Close()
	_, err = io.ReadAll(witness)
	must(t, err)
	err = cmd.Wait()
	got := indent.ReplaceAllString(seconds.ReplaceAllString(stdout.String(), " T"), "")
	if stderr.Len() > 0 {
		got += "2> " + strings.ReplaceAll(stderr.String(), "run_samples.sh: ", "")
	}
	if status := cmd.ProcessState.ExitCode(); status == 77 {
		t.Skip("this system lacks what the row needs")
	} else if status != r.status || !regexp.MustCompile(`^(`+r.pattern+`)$`).MatchString(got) {
		t.Errorf("%s\ngot %v and\n%.3000s\nwant status %d and %s", r.command, err, got, r.status, r.pattern)
	}
	if left, err := os.ReadDir(cmd.Dir + "/tmp"); len(left) > 0 || err != nil {
		t.Errorf("left in the temporary folder: %v, %v", left, err)
	}
}

func checkAll(t *testing.T, rows []row) {
	for _, r := range rows {
		t.Run(r.name, r.check)
	}
}

const pass = `AC   toy/1 T\n1 passed, 0 failed\n`

func fail(verdict, details string) string {
	return fmt.Sprintf(`%-4s toy/1 T\n%s\n0 passed, 1 failed\n`, verdict, details)
}

func TestNeverPassesFalsely(t *testing.T) {
	// The right answer, 12 MB of blank lines and more text. Like Go, toy outlives a failed write.
	const flood = `sample 1 'trap "" XFSZ; exec 2>&-; echo 7; yes "" | head -c 12000000; echo 8; exit 0' 7; `
	rows := []row{
		{"flood", flood + `run`, 1, fail("WA", `.*cut off.*`)},
		{"flood in POSIX mode", flood + `POSIXLY_CORRECT=1 run`, 1, fail("WA", `.*cut off.*`)},
		{"flood under a lower limit", flood + `ulimit -f 6000; run`, 1, fail("WA", `.*cut off.*`)},
		{"large answer is no flood", `sample 1 'seq 1400000'; seq 1400000 >samples/toy/1.out; run`, 0, pass},
		{"full disk", `[ -e /dev/full ] || exit 77; run >/dev/full`, 2, `2> .*No space.*\nstopped.*printf.*\n`},
		{"half samples", `mv samples/toy/{1,2}.out; run`, 1,
			`FAIL samples/toy/1.in has no readable 1.out\nFAIL samples/toy/2.out has no readable 2.in\n0 passed, 2 failed\n`},
		{"no samples", `rm -r samples; run`, 1, `FAIL toy has no samples in samples/toy\n0 passed, 1 failed\n`},
		{"no problems", `rm -r samples toy; run`, 1, `FAIL no folder in .* has a main.go\n0 passed, 1 failed\n`},
	}
	for _, tool := range strings.Fields("awk cp mkdir mktemp sed sleep sort tr wc") {
		rows = append(rows, row{"broken " + tool, `fake ` + tool + ` 'exit 127'; run`, 2, `2> .*\b` + tool + `\b.*\n`})
	}
	checkAll(t, rows)
}

func TestVerdictsAndDetails(t *testing.T) {
	checkAll(t, []row{
		{"line ends", `echoes '1 2 \t\r\n \n3' '1 2\n\r\n3 \n\n \r\n'; run`, 0, pass},
		{"saved from a web page", `echoes '7\n8\n' '\357\273\2777\302\240 \r\n8 \302\240\n\302\240'; run`, 0, pass},
		{"same odd bytes", `echoes '\357\273\277\0\1\302\240' '\357\273\277\0\1\302\240'; run`, 0, pass},
		{"printed as from a web page", `echoes '\357\273\2777\n8\302\240' '7\n8'; run`, 1,
			fail("WA", `line 1: want 7, got <ef><bb><bf>7\nline 2: want 8, got 8<c2><a0>`)},
		{"UTF-16", `echoes 7 '\377\3767\0'; run`, 1, fail("WA", `.*UTF-16\nline 1: want <ff><fe>7<00>, got 7`)},
		{"first few lines", `sample 1 'seq 5000' '1\n2\n2\n'; run`, 1,
			fail("WA", `line 3: want 2, got 3\nline 4: want "", got 4(\nline [567]: .*){3}`)},
		{"twin lines too many", `echoes '7\n8\n8\n' 7; run`, 1, fail("WA", `line 2: want "", got 8\nline 3: want "", got 8`)},
		{"blanks and zeros", `echoes ' 7\n1\t2\n03\n4\f' '7\n1 2\n3\n4\n5'; run`, 1, fail("WA", `line 1: want 7, got " 7"\n`+
			`line 2: want 1 2, got 1<09>2\nline 3: want 3, got 03\nline 4: want 4, got 4<0c>\nline 5: want 5, got ""`)},
		{"invisible", `echoes '78\n3\0\n\2\n\0\n\33[2J힘' '7\342\200\2138\n3\n<02>\n\2\n가'; run`, 1,
			fail("WA", `line 1: want 7<e2><80><8b>8, got 78\nline 2: want 3, got 3<00>\n`+
				`line 3: want <3c>02>, got <02>\nline 4: want <02>, got <00>\nline 5: want 가, got <1b>\[2J힘`)},
		{"far into a line", `echoes '%05000d7%0999d' '%05000d8%0999d'; run`, 1,
			fail("WA", `line 1: want \.{3}0{50}80{39}\.{3}, got \.{3}0{50}70{39}\.{3}`)},
		{"stderr under AC", `sample 1 'echo 7; printf "디버그\t■é\33\302\233\r" >&2' 7; run`, 0,
			`AC   toy/1 T\nstderr: 디버그\t■é<1b><c2><9b><0d>\n1 passed, 0 failed\n`},
		{"stderr under WA", `sample 1 'echo why >&2' 7; run`, 1, fail("WA", `line 1: want 7, got ""\nstderr: why`)},
		{"panic among prints", `sample 1 'echo 7; exec >&2; seq 300; printf %0999d 0; echo panic: oh; seq 99; exit 2' 7; run`, 1,
			fail("RE", `exit status 2\nstdout: 7\n(stderr: \d\n){6}.*294 more.*\n.*0{90}\.{3}0{111}panic: oh(\n.*){12}\nstderr: 99`)},
		{"time limit", `sample 1 'echo 7; echo why >&2; sleep 600 & wait' 7; bash run_samples.sh`, 1, fail("TLE", `stdout: 7\nstderr: why`)},
		{"shorter limit", `sample 1 'sleep 1'; run -t .1`, 1, `TLE  toy/1 T\n0 passed, 1 failed\n`},
		{"stdout opened by name", `sample 1 'echo 7 >/dev/stdout' 7; run`, 0, pass},
		{"child outlives the program", `sample 1 'sleep 600 &'; run`, 0, pass},
		{"a judge sees main.go alone", `sample 2; echo 'package main; func main() { f() }' >toy/main.go
			echo 'package main; func f() {}' >toy/f.go; run`, 1, `CE   toy/1\n.*\n.*undefined: f\nCE   toy/2\n0 passed, 2 failed\n`},
		{"failures do not stop the run", `sample 0 'exit 3'; sample 00 '' 7; run | grep -v '^ '`, 0,
			`RE   toy/0 T\nWA   toy/00 T\nAC   toy/1 T\n1 passed, 2 failed\n`},
	})
}

func TestCalls(t *testing.T) {
	const interrupt = `sample 1 'sleep 600 & kill -INT -$GROUP; wait'; `
	checkAll(t, []row{
		{"order", `for n in 예제 a10 a2b10 a2b9 'a b.c' a 10 7 007 2 -x; do sample "$n"; done; run`, 0,
			`.*/-x T\n.*/1 T\n.*/2 T\n.*/007 T\n.*/7 T\n.*/10 T\n.*/a T\n.*/a b.c T\n.*/a2b9 T\n.*/a2b10 T\n.*/a10 T\n.*/예제 T\n12 passed, 0 failed\n`},
		{"strays", `mkdir samples/{tyo,toy/test}; touch samples/{,toy/}.DS_Store samples/toy/{mine.in.txt,input1.txt,UP.IN}; run`, 0,
			pass + `2> ignored samples/tyo: .*NAME.in.*\n.*/UP.IN: .*\n.*/input1.txt: .*\n.*/mine.in.txt: .*\n.*/test: .*\n`},
		{"problems", `run toy ./toy/ toy/main.go samples/toy/ "$root/toy"`, 0, `(AC   toy/1 T\n){5}5 passed, 0 failed\n`},
		{"samples", `sample 2; run toy/1 samples/toy/1{,.,.in,.out}`, 0, `(AC   toy/1 T\n){5}5 passed, 0 failed\n`},
		{"from elsewhere", `cp -r samples/toy "$top"; sample 2; cd "$top/toy"; run 1.in toy/2 toy`, 0,
			`(AC   toy/1 T\nAC   toy/2 T\n){2}4 passed, 0 failed\n`},
		{"one build", `fake go "echo >>'$top/calls'; exec '$(command -v go)' \"\$@\""; run toy toy; wc -l <"$top/calls"`, 0, `(.*\n){3} *1\n`},
		{"sh", `sh run_samples.sh -t 600`, 0, pass},
		{"zsh", `hash zsh || exit 77; zsh run_samples.sh -t 600`, 0, pass},
		{"links", `ln -s "../${root##*/}/run_samples.sh" ../bin/a; cd /; ln -s "$top/bin/a" "$top/b"; bash "$top/b" -t 600`, 0, pass},
		{"link beside samples", `mv run_samples.sh ..; ln -s ../run_samples.sh; run`, 0, pass},
		{"inherited options", `set -Ceuf; export SHELLOPTS; run`, 0, pass},
		{"Ctrl-C ends a loop", interrupt + `for i in 1 2; do run; done`, -1, ``},
		{"Ctrl-C during a build", `fake go 'trap "exit 1" INT; kill -INT -$GROUP'; for i in 1 2; do run; done`, -1, ``},
		{"terminated", `trap : TERM; sample 1 'sleep 600 & kill -TERM -$GROUP; wait'; run`, 143, ``},
		{"colour", `[ $(uname) = Linux ] || exit 77; for NO_COLOR in '' 1; do script -qec 'bash run_samples.sh -t 600' /dev/null; done`, 0,
			`\x1b\[32mAC  \x1b\[0m toy/1 T\r\n.*\nAC   toy/1 T\r\n.*\n`},
		{"help", `run -h`, 0, `usage: run_samples.sh .*\n`},
		{"unknown option", `run -x`, 2, `2> unknown option -x.*\n`},
		{"no limit", `run -t`, 2, `2> -t needs.*\n`},
		{"wrong limits", `for t in '' 0 0.0 -1 1s 1e3 1.2.3; do run -t "$t"; done`, 2, `2> (-t needs a positive.*\n){7}`},
		{"no such sample", `run toy toy/2`, 2, `2> no such problem or sample: 'toy/2'\n`},
		{"not our problem", `cp -r toy "$top"; touch samples/1.in; for a in '' samples/1.in ../toy/main.go; do run "$a"; done`, 2,
			`2> (unknown problem.*\n){3}`},
		{"no go", `PATH=$top/bin "$BASH" run_samples.sh`, 2, `2> go is not on the PATH.*\n`},
	})
}
