package main

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

// The other tests in this file speak for both programs because of this one.
func TestReaderIsTheSameInBothPrograms(t *testing.T) {
	_, ours, _ := strings.Cut(readFile(t, "main.go"), "// The input reader")
	if !strings.Contains(ours, "type reader struct") || !strings.HasSuffix(readFile(t, "../boardcover/main.go"), ours) {
		t.Error("the two readers differ: copy the changed one over the other")
	}
}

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
	"no final newline":      strings.TrimSpace(clean),
	"blank lines":           "\n \n" + strings.ReplaceAll(clean, "\n", "\n\n\t\r\n"),
	"blanks around lines":   "  " + strings.ReplaceAll(clean, "\n", " \t\n  "),
	"blanks between cells":  strings.NewReplacer("B", "B ", "W", "\tW").Replace(clean),
	"numbers on two lines":  "9\n10\n" + rows,
	"leading zeros":         "09 010\n" + rows,
	"lower case":            strings.ToLower(clean[:50]) + clean[50:],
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
		for _, in := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if got, message := solve(in); got != answer || message != "" {
				t.Errorf("%s, from a %T: got %q, %q, want %q", name, in, got, message, answer)
			}
		}
	}
}

var trailers = map[string]string{
	"expected output":        clean + "\n" + answer,
	"one last character":     clean + "2",
	"further row":            clean + row + "\n",
	"on the last row":        strings.TrimSpace(clean) + " 2\n",
	"glued, no line end":     strings.TrimSpace(clean) + "2",
	"after a flat board":     strings.ReplaceAll(clean, "\n", " ") + "output: 2",
	"bytes that are no text": clean + "\xff",
}

func TestTextAfterTheBoardIsOnlyAWarning(t *testing.T) {
	for name, input := range trailers {
		if got, message := solve(strings.NewReader(input)); got != answer || message != warning {
			t.Errorf("%s: got %q, %q, want %q and the warning", name, got, message, answer)
		}
	}
}

const (
	wantHeight = ", want a height from 8 to 10000"
	wantWidth  = ", want a width from 8 to 10000"
	wantCell   = `, want a cell, one of "BWbw"`
	wantUTF8   = ", want text saved as UTF-8"
)

var refusals = []struct{ name, input, message string }{
	{"short row", withLine(4, row[1:]), "line 4: found a row of length 9, want 10"},
	{"long row", withLine(4, row+"B"), "line 4: found a row of length 11, want 10"},
	{"short last row", withLine(10, row[1:]), "line 10: found a row of length 9, want 10"},
	{"long last row", withLine(10, row+" B"), "line 10: found a row of length 11, want 10"},
	{"row on two lines", withLine(3, row[:5]+"\n"+row[5:]), "line 3: found a row of length 5, want 10"},
	{"last row doubled", withLine(10, row+row), "line 10: found a row of length 20, want 10"},
	{"first two rows glued", header + strings.Replace(rows, "\n", "", 1), "line 2: found a row of length 20, want 10"},
	{"sizes swapped", "10 9\n" + rows, "line 2: found a row of length 10, want 9"},
	{"sizes swapped into a multiple", "16 8\n" + strings.Repeat("BWBWBWBWBWBWBWBW\n", 8), "line 2: found a row of length 16, want 8"},
	{"blank lines are counted", "\n\r\n" + withLine(2, "BW"), "line 4: found a row of length 2, want 10"},

	{"no cell", withLine(5, "WBWXWBWBWB"), `line 5: found "XWBWBWB"` + wantCell},
	{"no cell in the last row", withLine(10, row[1:]+"0"), `line 10: found "0"` + wantCell},
	{"wide letter", withLine(5, "WＢ"), `line 5: found "Ｂ"` + wantCell},
	{"control character", withLine(5, "W\x1b[2J"), `line 5: found "\x1b[2J"` + wantCell},
	{"broken UTF-8", withLine(5, "W\xa0B"), `line 5: found "\xa0B"` + wantUTF8},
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
	{"2^64 + 9", "18446744073709551625 10\n" + rows, `line 1: found "184467440737"` + wantHeight},
	{"long word", strings.Repeat("가", 13), `line 1: found "가가가가가가가가가가가가"` + wantHeight},

	{"empty", "", "line 1: found the end of input, want a height"},
	{"only blanks", "\ufeff\n \n", "line 3: found the end of input, want a height"},
	{"no width", "9\n", "line 2: found the end of input, want a width"},
	{"row missing", header + rows[11:], "line 10: found the end of input, want another row"},

	{"UTF-16LE", "\xff\xfe9\x00 \x00", `line 1: found "\xff\xfe9\x00"` + wantUTF8},
	{"UTF-16BE", "\xfe\xff\x009\x00 ", `line 1: found "\xfe\xff\x009\x00"` + wantUTF8},
	{"long line", withLine(2, padded(128<<10)), "line 2: found 128 KiB or more, want a shorter line"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		if got, message := solve(strings.NewReader(c.input)); got != "" || message != c.message {
			t.Errorf("%s: got %q, %q, want only %q", c.name, got, message, c.message)
		}
	}
}

func TestFailedRead(t *testing.T) {
	for cut := range clean {
		got, message := solve(io.MultiReader(strings.NewReader(clean[:cut]), iotest.ErrReader(errors.New("broken"))))
		if got != "" || message != "broken" {
			t.Errorf("after %d bytes: got %q, %q, want only the read's error", cut, got, message)
		}
	}
}
