package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"
)

// The reader's own rules are tested in chess. Here is what several boards add to them.

const (
	clean  = "3\n2 3\n...\n...\n1 1\n#\n4 3\n...\n...\n...\n...\n"
	answer = "2\n1\n4\n"
)

func TestReaderIsTheSameInBothPrograms(t *testing.T) {
	var readers [2][]byte
	for i, path := range []string{"main.go", "../chess/main.go"} {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		_, readers[i], _ = bytes.Cut(source, []byte("// The input reader"))
		if !bytes.Contains(readers[i], []byte("type reader struct")) {
			t.Fatalf("%s has no reader below its heading", path)
		}
	}
	if !bytes.Equal(readers[0], readers[1]) {
		t.Error("the two readers differ: copy the changed one over the other")
	}
}

var inputs = []struct{ name, input, answers, message string }{
	{"clean", clean, answer, ""},
	{"no boards", "0\n", "", ""},
	{"space at every line end", strings.ReplaceAll(clean, "\n", " \n"), answer, ""},
	{"Windows", "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), answer, ""},
	{"all on one line", strings.ReplaceAll(clean, "\n", " "), answer, ""},
	{"next sizes glued to a last row", "2\n2 2\n..\n.#1 1\n.", "1\n0\n", ""},
	{"two rows glued", "1\n4 3\n. . .\n. . .\n. . .. . .\n", "4\n", ""},
	{"small board after a large one", "2\n3 4 ............\n2 2 ...#", "4\n1\n", ""},

	{"expected output follows", clean + answer, answer, "ignored the text after the last board"},
	{"more boards than announced", "2" + clean[1:], "2\n1\n", "ignored the text after the last board"},
	{"text after no boards", "0 1", "", "ignored the text after the last board"},

	{"empty", "", "", "line 1: found the end of input, want a number of boards"},
	{"title", "input:\n" + clean, "", `line 1: found "input:", want a number of boards from 0 to 1000000`},
	{"negative count", "-1\n", "", `line 1: found "-1", want a number of boards from 0 to 1000000`},
	{"count too large", "1000001\n", "", `line 1: found "1000001", want a number of boards from 0 to 1000000`},
	{"boards missing", "1000000" + clean[1:], answer, "line 12: found the end of input, want a height"},
	{"no height", "1\n0 3\n", "", `line 2: found "0", want a height from 1 to 20`},
	{"no width", "1\n3 0\n", "", `line 2: found "0", want a width from 1 to 20`},
	{"high", "1\n21 3\n", "", `line 2: found "21", want a height from 1 to 20`},
	{"wide", "1\n3 21\n", "", `line 2: found "21", want a width from 1 to 20`},
	{"bad cell in a later board", "2\n1 1\n#\n1 3\n.o.\n", "1\n", `line 5: found "o", want a cell, "#" or "."`},
	{"row missing before the next board", "2\n2 3\n...\n1 1\n#\n", "", `line 4: found "1", want a cell, "#" or "."`},
	{"row too many before the next board", "2\n1 3\n...\n...\n1 1\n#\n", "0\n", `line 4: found "...", want a height from 1 to 20`},
	{"sizes swapped into a multiple", "1\n6 3\n......\n......\n......\n", "", "line 3: found 6 cells, want 3 a row"},
	{"line too full for the board", "1\n2 20\n" + strings.Repeat(".", 1000), "", "line 3: found 1000 cells, want 20 a row"},
}

func TestInputs(t *testing.T) {
	for _, c := range inputs {
		got, err := solve(c.input)
		message := ""
		if err != nil {
			message = err.Error()
		}
		if got != c.answers || message != c.message {
			t.Errorf("%s: got %q, %q, want %q, %q", c.name, got, message, c.answers, c.message)
		}
	}
}

func TestMostBoards(t *testing.T) {
	if testing.Short() {
		t.Skip("large input")
	}
	got, err := solve("1000000\n" + strings.Repeat("2 3\n...\n...\n1 1\n.\n", 500000))
	if err != nil || got != strings.Repeat("2\n0\n", 500000) {
		t.Errorf("got %d bytes, %v, want a million answers", len(got), err)
	}
}

// A spy is an empty piece of input that notes what had been written when it was reached.
type spy struct {
	out  *strings.Builder
	seen string
}

func (s *spy) Read([]byte) (int, error) {
	s.seen = s.out.String()
	return 0, io.EOF
}

func TestAnswerIsSentBeforeTheNextBoardIsRead(t *testing.T) {
	between := &spy{out: new(strings.Builder)}
	in := io.MultiReader(strings.NewReader("2\n2 3\n...\n...\n"), between, strings.NewReader("1 1\n#\n"))
	if err := run(in, between.out); err != nil || between.seen != "2\n" {
		t.Errorf("got %q, %v, want the first answer", between.seen, err)
	}
}

// FuzzRun wants the right answer for each board it answers, then at most one short line.
func FuzzRun(f *testing.F) {
	for _, c := range inputs {
		f.Add(c.input)
	}
	token := regexp.MustCompile(`[0-9]+|[#.]`)
	message := regexp.MustCompile(`^line [1-9][0-9]*: found .{1,200}$`)
	f.Fuzz(func(t *testing.T, input string) {
		if strings.Count(input, ".") > 60 {
			t.Skip("may hold a large board")
		}
		got, err := solve(input)
		refused := err != nil && err != errIgnored
		if refused && (!message.MatchString(err.Error()) || !utf8.ValidString(err.Error())) {
			t.Fatalf("got %q, want one clear line", err)
		}
		if refused && got == "" {
			return
		}
		tokens, want := token.FindAllString(input, -1), ""
		boards, _ := strconv.Atoi(tokens[0])
		if refused {
			boards = strings.Count(got, "\n")
		}
		for tokens = tokens[1:]; boards > 0; boards-- {
			height, _ := strconv.Atoi(tokens[0])
			width, _ := strconv.Atoi(tokens[1])
			want += fmt.Sprintln(backtrack(newGrid(height, width, func(y, x int) bool { return tokens[2+y*width+x] == "." })))
			tokens = tokens[2+height*width:]
		}
		if got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
