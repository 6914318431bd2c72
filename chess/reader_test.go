package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

// These tests speak for both programs, since a test in boardcover keeps the readers equal.

const (
	header = "9 10\n"
	row    = "WWBWBWBWBW"
	rows   = row + "\nWBWBWBWBWB\nBWBWBWBWBW\nWBWBWBWBWB\nBWBWWWBWBW\nWBWBWBWBWB\nBWBWBWBWBW\nWBWBWBBBWB\nBWBWBWBWBW\n"
	clean  = header + rows
	answer = "2\n"
)

// withLine returns the clean input with one line, counted from 1, replaced.
func withLine(number int, text string) string {
	lines := strings.Split(clean, "\n")
	lines[number-1] = text
	return strings.Join(lines, "\n")
}

// padded returns the first row, made as long as a line of the given length.
func padded(length int) string { return row + strings.Repeat(" ", length-len(row)) }

var forms = map[string]string{
	"clean":                 clean,
	"CRLF":                  strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR alone":              strings.ReplaceAll(clean, "\n", "\r"),
	"mixed line ends":       strings.Replace(clean, "\n", "\r\n", 4),
	"no final newline":      strings.TrimSpace(clean),
	"blank lines":           "\n \n" + strings.ReplaceAll(clean, "\n", "\n\n\t\r\n"),
	"blanks around lines":   "  " + strings.ReplaceAll(clean, "\n", " \t\n  "),
	"blanks between cells":  strings.NewReplacer("B", "B ", "W", "\tW").Replace(clean),
	"numbers on two lines":  "9\n10\n" + rows,
	"leading zeros":         "09 010\n" + rows,
	"lower case":            strings.ToLower(clean),
	"mixed case":            strings.ReplaceAll(clean, "B", "b"),
	"byte order mark":       "\ufeff" + clean,
	"Unicode blanks":        strings.NewReplacer(" ", "\u00a0", "B", "B\u3000", "\n", "\u200b\u2003\n\ufeff").Replace(clean),
	"all on one line":       strings.ReplaceAll(clean, "\n", " "),
	"whole board glued":     header + strings.ReplaceAll(rows, "\n", ""),
	"first row after sizes": "9 10 " + rows,
	"later rows glued":      header + row + "\n" + strings.Replace(rows[11:], "\n", "", 2),
	"last rows glued":       header + row + "\n" + strings.ReplaceAll(rows[11:], "\n", ""),
	"longest line":          withLine(2, padded(128<<10-1)),
	"half a blank buffered": clean + "\u3000"[:2],
}

func TestForms(t *testing.T) {
	for name, input := range forms {
		if got, err := solve(input); got != answer || err != nil {
			t.Errorf("%s: got %q, %v, want %q", name, got, err, answer)
		}
		var out strings.Builder
		if err := run(iotest.OneByteReader(strings.NewReader(input)), &out); out.String() != answer || err != nil {
			t.Errorf("%s, a byte at a time: got %q, %v, want %q", name, &out, err, answer)
		}
	}
}

var trailers = map[string]string{
	"expected output":        clean + "\n" + answer,
	"one last character":     clean + "2",
	"second input":           clean + clean,
	"further row":            clean + row + "\n",
	"on the last row":        strings.TrimSpace(clean) + " 2\n",
	"glued, no line end":     strings.TrimSpace(clean) + "2",
	"after a flat board":     strings.ReplaceAll(clean, "\n", " ") + "output: 2",
	"bytes that are no text": clean + "\xff",
}

func TestTextAfterTheBoardIsOnlyAWarning(t *testing.T) {
	for name, input := range trailers {
		if got, err := solve(input); got != answer || err != errIgnored {
			t.Errorf("%s: got %q, %v, want %q and the warning", name, got, err, answer)
		}
	}
}

const (
	wantHeight = ", want a height from 8 to 10000"
	wantWidth  = ", want a width from 8 to 10000"
	wantCell   = `, want a cell, "B" or "W"`
	notUTF8    = "line 1: found UTF-16, but the input must be UTF-8"
	tooLong    = "found a line of 128 KiB or more, want a shorter one"
)

var refusals = []struct{ name, input, message string }{
	{"short row", withLine(4, row[1:]), "line 4: found 9 cells, want 10 a row"},
	{"long row", withLine(4, row+"B"), "line 4: found 11 cells, want 10 a row"},
	{"short last row", withLine(10, row[1:]), "line 10: found 9 cells, want 10 a row"},
	{"long last row", withLine(10, row+" B"), "line 10: found 11 cells, want 10 a row"},
	{"row on two lines", withLine(3, row[:5]+"\n"+row[5:]), "line 3: found 5 cells, want 10 a row"},
	{"last row doubled", withLine(10, row+row), "line 10: found 20 cells, want only 10 to finish the board"},
	{"first two rows glued", header + strings.Replace(rows, "\n", "", 1), "line 2: found 20 cells, want 10 a row"},
	{"sizes swapped", "10 9\n" + rows, "line 2: found 10 cells, want 9 a row"},
	{"sizes swapped into a multiple", "16 8\n" + strings.Repeat("BWBWBWBWBWBWBWBW\n", 8), "line 2: found 16 cells, want 8 a row"},
	{"blank lines are counted", "\n\r\n" + withLine(2, "BW"), "line 4: found 2 cells, want 10 a row"},

	{"no cell", withLine(5, "WBWXWBWBWB"), `line 5: found "X"` + wantCell},
	{"no cell in the last row", withLine(10, row[1:]+"0"), `line 10: found "0"` + wantCell},
	{"wide letter", withLine(5, "WＢ"), `line 5: found "Ｂ"` + wantCell},
	{"control character", withLine(5, "W\x1b[2J"), `line 5: found "\x1b"` + wantCell},
	{"broken UTF-8", withLine(5, "W\xa0B"), `line 5: found "\xa0"` + wantCell},
	{"text after an early row", withLine(9, row+" ?"), `line 9: found "?"` + wantCell},
	{"text after an early row, no line end", header + row + "?", `line 2: found "?"` + wantCell},
	{"third number", "9 10 3\n" + rows, `line 1: found "3"` + wantCell},

	{"title", "예제 입력 1\n" + clean, `line 1: found "예제"` + wantHeight},
	{"no sizes", rows, `line 1: found "WWBWBWBWBW"` + wantHeight},
	{"sizes in one word", "9x10\n" + rows, `line 1: found "9x10"` + wantHeight},
	{"fraction", "9 10.0\n" + rows, `line 1: found "10.0"` + wantWidth},
	{"low", "7 10\n" + rows, `line 1: found "7"` + wantHeight},
	{"narrow", "9\n7\n" + rows, `line 2: found "7"` + wantWidth},
	{"high", "10001 10\n", `line 1: found "10001"` + wantHeight},
	{"wide", "9 10001\n", `line 1: found "10001"` + wantWidth},
	{"negative", "-9 10\n" + rows, `line 1: found "-9"` + wantHeight},
	{"2^64 + 9", "18446744073709551625 10\n" + rows, `line 1: found "184467440737"...` + wantHeight},
	{"longest whole quote", strings.Repeat("가", 12), `line 1: found "가가가가가가가가가가가가"` + wantHeight},
	{"shortest cut quote", strings.Repeat("가", 13), `line 1: found "가가가가가가가가가가가가"...` + wantHeight},

	{"empty", "", "line 1: found the end of input, want a height"},
	{"only blanks", "\ufeff\n \n", "line 3: found the end of input, want a height"},
	{"no width", "9\n", "line 2: found the end of input, want a width"},
	{"row missing", header + rows[11:], "line 10: found the end of input, want another row"},

	{"UTF-16LE", "\xff\xfe9\x00 \x00", notUTF8},
	{"UTF-16BE", "\xfe\xff\x009\x00 ", notUTF8},
	{"long UTF-16", "\xff\xfe" + padded(1<<20), notUTF8},
	{"long line", withLine(2, padded(128<<10)), "line 2: " + tooLong},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		if got, err := solve(c.input); got != "" || fmt.Sprint(err) != c.message {
			t.Errorf("%s: got %q, %v, want no answer and %s", c.name, got, err, c.message)
		}
	}
}

func TestWidestRowWithWideBlanksFitsALine(t *testing.T) {
	g := randomGrid(rand.New(rand.NewSource(6)), 8, 10000)
	got, err := solve(strings.NewReplacer("B", "B\u3000", "W", "W\u3000").Replace(g.String()))
	if want := fmt.Sprintln(bruteForce(g)); got != want || err != nil {
		t.Errorf("got %q, %v, want %q", got, err, want)
	}
}

func TestEndlessLineIsRefusedEarly(t *testing.T) {
	zeros := strings.NewReader(strings.Repeat("\x00", 1<<20))
	err := run(zeros, io.Discard)
	if taken := zeros.Size() - int64(zeros.Len()); fmt.Sprint(err) != "line 1: "+tooLong || taken > 128<<10 {
		t.Errorf("got %v after %d bytes, want the line limit", err, taken)
	}
}

func TestFailedRead(t *testing.T) {
	broken := errors.New("broken")
	for cut := range clean {
		var out strings.Builder
		err := run(io.MultiReader(strings.NewReader(clean[:cut]), iotest.ErrReader(broken)), &out)
		if err != broken || out.Len() > 0 {
			t.Errorf("after %d bytes: got %q, %v, want only the read's error", cut, &out, err)
		}
	}
}

// FuzzRun wants one short line of error, or the right answer for the cells in the input.
func FuzzRun(f *testing.F) {
	seed := func(input string) {
		if len(input) < 1000 {
			f.Add(input)
		}
	}
	for _, input := range forms {
		seed(input)
	}
	for _, input := range trailers {
		seed(input)
	}
	for _, c := range refusals {
		seed(c.input)
	}
	token := regexp.MustCompile(`[0-9]+|[BWbw]`)
	message := regexp.MustCompile(`^line [1-9][0-9]*: found .{1,200}$`)
	f.Fuzz(func(t *testing.T, input string) {
		got, err := solve(input)
		if err != nil && err != errIgnored {
			if got != "" || !message.MatchString(err.Error()) || !utf8.ValidString(err.Error()) {
				t.Fatalf("got %q, %q, want one clear line", got, err)
			}
			return
		}
		tokens := token.FindAllString(input, -1)
		height, _ := strconv.Atoi(tokens[0])
		width, _ := strconv.Atoi(tokens[1])
		g := newGrid(height, width, func(y, x int) byte { return strings.ToUpper(tokens[2+y*width+x])[0] })
		if want := fmt.Sprintln(bruteForce(g)); got != want {
			t.Fatalf("got %q, want %q", got, want)
		}
	})
}
