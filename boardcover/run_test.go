package main

import (
	"fmt"
	"io"
	"log"
	"regexp"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

// The reader is tested in chess, so this copy must be the same. The other tests in this file are
// of what run adds: several boards, their limits, and the order of reading and printing.
func TestReaderIsTheSameAsInChess(t *testing.T) {
	_, ours, _ := strings.Cut(readFile(t, "main.go"), "// The input reader")
	if !strings.Contains(ours, "type reader struct") || !strings.HasSuffix(readFile(t, "../chess/main.go"), ours) {
		t.Error("the two readers differ: copy the changed one over the other")
	}
}

// A trap stands in for stderr. It panics with the first message, before the program can exit.
// A message after which the program would have gone on is marked as a warning.
type trap string

func (trap) Write(line []byte) (int, error) {
	if strings.Contains(string(debug.Stack()), "log.Fatal") {
		panic(trap(line))
	}
	panic("warning: " + trap(line))
}

// capture calls f, and returns what it printed and what it logged.
func capture(f func(out io.Writer)) (printed, message string) {
	var out strings.Builder
	log.SetFlags(0)
	log.SetOutput(trap(""))
	defer func() {
		if p := recover(); p != nil {
			message = strings.TrimSuffix(string(p.(trap)), "\n") // any other panic goes on
		}
		printed = out.String()
	}()
	f(&out)
	return
}

func solve(input string) (printed, message string) {
	return capture(func(out io.Writer) { run(strings.NewReader(input), out) })
}

const warning = "warning: ignored the text after the last board"

var inputs = []struct{ name, input, answers, message string }{
	{"no boards", "0\n", "", ""},
	{"next sizes glued to a last row", "2\n2 2\n..\n.#1 1\n.", "1\n0\n", ""},
	{"small board after a large one", "2\n3 4 ............\n2 2 ...#", "4\n1\n", ""},
	{"more boards than announced", "1\n1 1\n#\n1 1\n#\n", "1\n", warning},
	{"text after no boards", "0 1", "", warning},
	{"negative count", "-1\n", "", `line 1: found "-1", want a number of boards from 0 to 1000000`},
	{"boards missing", "1000000\n1 1\n#\n", "1\n", "line 4: found the end of input, want a height"},
	{"no height", "1\n0 3\n", "", `line 2: found "0", want a height from 1 to 20`},
	{"wide", "1\n3 21\n", "", `line 2: found "21", want a width from 1 to 20`},
	{"bad cell in a later board", "2\n1 1\n#\n1 3\n.o.\n", "1\n", `line 5: found "o.", want a cell, one of "#."`},
}

func TestInputs(t *testing.T) {
	for _, c := range inputs {
		if got, message := solve(c.input); got != c.answers || message != c.message {
			t.Errorf("%s: got %q, %q, want %q, %q", c.name, got, message, c.answers, c.message)
		}
	}
}

// Each byte is echoed as it is read, so the text shows where the answers fall among them.
func TestAnswerIsSentBeforeTheNextBoardIsRead(t *testing.T) {
	got, message := capture(func(out io.Writer) {
		run(io.TeeReader(iotest.OneByteReader(strings.NewReader("2\n1 1\n.\n1 1\n#\n")), out), out)
	})
	if want := "2\n1 1\n.\n" + "0\n" + "1 1\n#\n" + "1\n"; got != want || message != "" {
		t.Errorf("got %q, %q, want %q", got, message, want)
	}
}

// To fuzz, from the project's root: go test -run FuzzRun -fuzz FuzzRun -fuzztime 1m ./boardcover
func FuzzRun(f *testing.F) {
	for _, c := range inputs {
		f.Add(c.input)
	}
	f.Fuzz(crossCheck)
}

var (
	token   = regexp.MustCompile(`[0-9]+|[#.]`)
	refusal = regexp.MustCompile(`^line [1-9][0-9]*: found .{1,200}$`)

	// large finds a board of over 60 white cells (61 with no size between them), or over 30 boards
	// (more numbers than a count and 30 pairs of sizes). No legal input has either.
	large = regexp.MustCompile(`(\.[^.\d]*){61}|(\d+\D+){62}`)
)

// crossCheck wants backtracking's answer for each board answered, then at most one short line.
// It checks nothing of a large input, and logs that.
func crossCheck(t *testing.T, input string) {
	if large.MatchString(input) {
		t.Log("not cross-checked: too large for backtracking")
		return
	}
	got, message := solve(input)
	tokens, boards, want := token.FindAllString(input, -1), strings.Count(got, "\n"), ""
	if message == "" || message == warning {
		boards, _ = strconv.Atoi(tokens[0])
	} else if !refusal.MatchString(message) || !utf8.ValidString(message) {
		t.Fatalf("got %q, want one clear line", message)
	}
	for at := 1; boards > 0; boards-- {
		height, _ := strconv.Atoi(tokens[at])
		width, _ := strconv.Atoi(tokens[at+1])
		g := newGrid(height, width, func(y, x int) bool { return tokens[at+2+y*width+x] == "." })
		want += fmt.Sprintln(backtrack(g))
		at += 2 + height*width
	}
	if got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}
