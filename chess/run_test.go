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
	"unicode/utf8"
)

// A trap stands in for stderr. It panics with the first message, before the program can exit.
// A message after which the program would have gone on is marked as a warning.
type trap string

func (trap) Write(line []byte) (int, error) {
	if strings.Contains(string(debug.Stack()), "log.Fatal") {
		panic(trap(line))
	}
	panic("warning: " + trap(line))
}

// solve calls run, and returns what it printed and what it logged.
func solve(in io.Reader) (printed, message string) {
	var out strings.Builder
	log.SetFlags(0)
	log.SetOutput(trap(""))
	defer func() {
		if p := recover(); p != nil {
			message = strings.TrimSuffix(string(p.(trap)), "\n") // any other panic goes on
		}
		printed = out.String()
	}()
	run(in, &out)
	return
}

const warning = "warning: ignored the text after the last board"

// To fuzz, from the project's root: go test -run FuzzRun -fuzz FuzzRun -fuzztime 1m ./chess
func FuzzRun(f *testing.F) {
	for _, input := range []string{clean, forms["Unicode blanks"], forms["all on one line"], trailers["further row"], rows} {
		f.Add(input)
	}
	f.Fuzz(crossCheck)
}

var (
	token   = regexp.MustCompile(`[0-9]+|[BWbw]`)
	refusal = regexp.MustCompile(`^line [1-9][0-9]*: found .{1,200}$`)
)

// maxCrossChecked bounds the cells that the brute force is given. A legal board has up to 2,500.
const maxCrossChecked = 100000

// crossCheck wants one short line of error, or the brute force's answer for the cells in the input.
// It checks no answer for a board past maxCrossChecked, and logs that.
func crossCheck(t *testing.T, input string) {
	got, message := solve(strings.NewReader(input))
	if message != "" && message != warning {
		if got != "" || !refusal.MatchString(message) || !utf8.ValidString(message) {
			t.Fatalf("got %q, %q, want one clear line", got, message)
		}
		return
	}
	tokens := token.FindAllString(input, 2+maxCrossChecked)
	height, _ := strconv.Atoi(tokens[0])
	width, _ := strconv.Atoi(tokens[1])
	if height*width > maxCrossChecked {
		t.Log("not cross-checked: too large for the brute force")
		return
	}
	g := newGrid(height, width, func(y, x int) byte { return strings.ToUpper(tokens[2+y*width+x])[0] })
	if want := fmt.Sprintln(bruteForce(g)); got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
}
