// Chess solves Baekjoon 1018 (acmicpc.net/problem/1018): cut an 8×8 window out of an N×M
// board of black and white cells, and repaint as few as possible to make it a chessboard.
//
// Lay one chess pattern over the whole board, and mark the cells that differ from it:
//
//	board      pattern    marks
//	B W W W    B W B W    0 0 1 0
//	W B B W    W B W B    0 0 1 1
//
// A window with s marks costs s repaints to match the pattern, and 64-s to match its
// opposite, the only other chessboard. Neighbouring windows share most of their cells, so
// s is never counted afresh. Each column keeps the sum of its last eight marks, and the
// window slides along the row, gaining one column's sum and losing another's.
//
// Time O(NM), in one pass. Memory O(M). It compiles with Go 1.2 and later.
package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"unicode"
	"unicode/utf8"
)

const (
	side    = 8     // of a window
	maxSide = 10000 // of a board; the statement allows 50
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "chess:", err)
		if err != errIgnored {
			os.Exit(1)
		}
	}
}

func run(in io.Reader, out io.Writer) error {
	r, w := newReader(in, "BW"), bufio.NewWriter(out)
	height := r.number("a height", side, maxSide)
	width := r.number("a width", side, maxSide)
	s := newSearch(width)
	r.rows(height, width, s.addRow)
	if r.err != nil {
		return r.err
	}
	fmt.Fprintln(w, s.fewestRepaints())
	if err := w.Flush(); err != nil {
		return err
	}
	return r.finish()
}

// A search slides the window over a board that arrives one row at a time.
type search struct {
	marks   []byte    // the last eight rows, flat; row y replaces row y-8
	columns []byte    // the sum of those marks in each column
	seen    [256]bool // seen[s]: some window has s marks; any byte is a valid index
}

func newSearch(width int) *search {
	return &search{marks: make([]byte, side*width), columns: make([]byte, width)}
}

// addRow takes row y, as 0s and 1s, and visits every window that ends on it.
func (s *search) addRow(y int, row []byte) {
	width := len(row)
	marks, columns := s.marks[y%side*width:][:width], s.columns[:width]
	var sum byte
	for x, cell := range row {
		mark := cell ^ byte((x+y)&1)
		columns[x] += mark - marks[x]
		marks[x] = mark
		sum += columns[x]
		if left := x - (side - 1); left >= 0 && y >= side-1 {
			s.seen[sum] = true
			sum -= columns[left]
		}
	}
}

// fewestRepaints returns the least cost of any window, to the pattern or to its opposite.
func (s *search) fewestRepaints() int {
	cost := 0
	for !s.seen[cost] && !s.seen[side*side-cost] {
		cost++
	}
	return cost
}

// The input reader is the same text in both programs, because each must paste alone.

const lineLimit = 128 << 10 // bytes; every line must be shorter

// errIgnored is only a warning: every answer has been printed.
var errIgnored = errors.New("ignored the text after the last board")

// A reader hands out numbers and rows. It takes a new line only when it needs one, so it
// never waits for the end of input. It keeps its first error, and then reads nothing more.
type reader struct {
	in      *bufio.Reader
	symbols string    // the two cell characters, which are read as 0 and 1
	code    [256]byte // for each byte, 1 + its value as a cell, or 0 if it is none
	line    int       // the number of the current line
	rest    []byte    // what is unread of that line
	err     error
}

func newReader(in io.Reader, symbols string) *reader {
	r := &reader{in: bufio.NewReaderSize(in, lineLimit), symbols: symbols}
	for value, c := range symbols {
		r.code[c], r.code[unicode.ToLower(c)] = byte(1+value), byte(1+value)
	}
	return r
}

// number reads one word, an integer from least to most. After an error it returns 0.
func (r *reader) number(name string, least, most int) int {
	if !r.seek(name) {
		return 0
	}
	word := r.rest
	if end := bytes.IndexFunc(word, isBlank); end >= 0 {
		word = word[:end]
	}
	n, err := strconv.Atoi(string(word))
	if err != nil || n < least || n > most {
		r.fail("found %s, want %s from %d to %d", quote(word), name, least, most)
		return 0
	}
	r.rest = r.rest[len(word):]
	return n
}

// rows reads a board of height by width cells and lends each row to take. A line may hold
// several whole rows, but the first holds one or all, or swapped sizes could pass unseen.
func (r *reader) rows(height, width int, take func(y int, row []byte)) {
	for y := 0; y < height && r.seek("another row"); {
		cells, lacking := r.cells(), (height-y)*width
		switch n := len(cells); {
		case n < lacking && len(r.rest) > 0:
			_, size := utf8.DecodeRune(r.rest)
			r.fail("found %s, want a cell, %q or %q", quote(r.rest[:size]), r.symbols[:1], r.symbols[1:])
		case n%width != 0 || y == 0 && n != width && n != lacking:
			r.fail("found %d cells, want %d a row", n, width)
		case n > lacking:
			r.fail("found %d cells, want only %d to finish the board", n, lacking)
		}
		for ; r.err == nil && len(cells) > 0; y, cells = y+1, cells[width:] {
			take(y, cells[:width])
		}
	}
}

// cells reads the line up to its first character that is neither a cell nor a blank.
// The values overwrite the text that they came from.
func (r *reader) cells() []byte {
	cells, n := r.rest, 0
	for len(r.rest) > 0 && r.code[r.rest[0]] != 0 {
		start := n
		for _, c := range r.rest {
			if r.code[c] == 0 {
				break
			}
			cells[n] = r.code[c] - 1
			n++
		}
		r.rest = skipBlanks(r.rest[n-start:])
	}
	return cells[:n]
}

// seek skips blanks and line ends, and reports whether there is text to read.
func (r *reader) seek(wanted string) bool {
	for r.rest = skipBlanks(r.rest); r.err == nil && len(r.rest) == 0; {
		text, err := r.in.ReadSlice('\n')
		r.line, r.rest = r.line+1, skipBlanks(text)
		switch {
		case bytes.HasPrefix(text, []byte("\xff\xfe")), bytes.HasPrefix(text, []byte("\xfe\xff")):
			r.fail("found UTF-16, but the input must be UTF-8")
		case err == bufio.ErrBufferFull:
			r.fail("found a line of %d KiB or more, want a shorter one", lineLimit>>10)
		case err != io.EOF:
			r.err = err
		case len(r.rest) == 0:
			r.fail("found the end of input, want %s", wanted)
		}
	}
	return r.err == nil
}

// finish returns the error, if any, or errIgnored if unread text has already arrived.
// Half a character at the end of the buffer is no text: it may be the start of a blank.
func (r *reader) finish() error {
	ahead, _ := r.in.Peek(r.in.Buffered())
	if r.err == nil && (len(skipBlanks(r.rest)) > 0 || utf8.FullRune(skipBlanks(ahead))) {
		return errIgnored
	}
	return r.err
}

func (r *reader) fail(format string, args ...interface{}) {
	r.err = fmt.Errorf("line %d: %s", r.line, fmt.Sprintf(format, args...))
}

// quote makes text from the input safe and short enough for a message.
func quote(text []byte) string {
	if utf8.RuneCount(text) > 12 {
		return fmt.Sprintf("%.12q...", text)
	}
	return fmt.Sprintf("%q", text)
}

func skipBlanks(text []byte) []byte { return bytes.TrimLeftFunc(text, isBlank) }

// isBlank accepts any Unicode space, the zero-width space and the byte order mark.
func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' }
