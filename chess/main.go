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
// opposite, the only other chessboard. The answer is the least such cost of any window.
//
// One speed-up, which the answer does not depend on: neighbouring windows share most of their
// cells, so s is never counted afresh. Each column keeps the sum of its last eight marks, and
// the window slides along the row, gaining one column's sum and losing another's.
//
// Time O(NM), in one pass. Memory O(M). It compiles with Go 1.2 and later.
package main

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"log"
	"os"
	"strconv"
	"unicode"
	"unicode/utf8"
)

const side = 8        // of a window
const maxSide = 10000 // of a board; the statement allows 50

func main() {
	log.SetFlags(0)
	log.SetPrefix("chess: ")
	run(os.Stdin, os.Stdout)
}

func run(in io.Reader, out io.Writer) {
	r, w := reader{in: bufio.NewReaderSize(in, lineLimit)}, bufio.NewWriter(out)
	height := r.number("a height", side, maxSide)
	width := r.number("a width", side, maxSide)
	s := search{marks: make([]int, side*width), columns: make([]int, width), fewest: side * side}
	r.rows(height, width, "BWbw", s.addRow)
	fmt.Fprintln(w, s.fewest)
	if err := w.Flush(); err != nil {
		log.Fatal(err)
	}
	r.finish()
}

// A search looks for the cheapest window of a board that arrives one row at a time.
type search struct {
	marks   []int // of the last eight rows, one after another; row y replaces row y-8
	columns []int // the sum of those marks in each column
	fewest  int   // the repaints of the cheapest window so far
}

// addRow marks row y, and tries each window that ends on it. B and b have even character
// codes, W and w odd ones, and the pattern is black where x+y is even. So a cell differs
// from the pattern just when its code plus x plus y is odd.
func (s *search) addRow(y int, row []byte) {
	oldest := s.marks[(y%side)*len(row):] // the marks of row y-8, or zeros at first
	sum := 0                              // of the window's columns; unused before the eighth row
	for x, cell := range row {
		mark := (int(cell) + x + y) & 1
		s.columns[x] += mark - oldest[x]
		oldest[x] = mark
		sum += s.columns[x]
		if x >= side-1 && y >= side-1 { // the whole window is on the board
			if sum < s.fewest {
				s.fewest = sum
			}
			if side*side-sum < s.fewest {
				s.fewest = side*side - sum
			}
			sum -= s.columns[x-(side-1)] // the window moves on, and loses its left column
		}
	}
}

// The input reader is the same text in both programs, because each must paste alone.

// Every line must be shorter than lineLimit. A terminal has a far lower limit, so give long lines
// from a file: a pasted line stalls at 1 KiB on macOS, and is cut at 4 KiB on Linux.
const lineLimit = 128 << 10 // bytes

// A reader hands out numbers and rows, and ends the program at the first bad input. It takes
// a new line only when it needs one, so it never waits for the end of input.
type reader struct {
	in   *bufio.Reader
	line int    // the number of the current line
	rest []byte // what is unread of that line; it never starts with a blank
}

// number reads one word, an integer from least to most.
func (r *reader) number(name string, least, most int) int {
	r.seek(name)
	word := r.rest
	if end := bytes.IndexFunc(word, isBlank); end >= 0 {
		word = word[:end]
	}
	n, err := strconv.Atoi(string(word))
	if err != nil || n < least || n > most {
		r.refuse(word, fmt.Sprintf("%s from %d to %d", name, least, most))
	}
	r.rest = skipBlanks(r.rest[len(word):])
	return n
}

// rows reads a board whose cells are characters from symbols, and lends each row to take.
// A line may hold several whole rows, but the first line must hold one row or all of them:
// otherwise a board with its height and width swapped could pass unseen.
func (r *reader) rows(height, width int, symbols string, take func(y int, row []byte)) {
	for y := 0; y < height; {
		r.seek("another row")
		cells := r.cells(symbols)
		n, lacking := len(cells), (height-y)*width
		if n < lacking && len(r.rest) > 0 {
			r.refuse(r.rest, fmt.Sprintf("a cell, one of %q", symbols))
		}
		tooMany := n > lacking
		partOfARow := n%width != 0
		maybeSwapped := y == 0 && n != width && n != lacking
		if tooMany || partOfARow || maybeSwapped {
			log.Fatalf("line %d: found a row of length %d, want %d", r.line, n, width)
		}
		for ; len(cells) > 0; y, cells = y+1, cells[width:] {
			take(y, cells[:width])
		}
	}
}

// cells reads the line up to its first character that is neither a cell nor a blank.
// The cells are gathered in place, over text that has been read.
func (r *reader) cells(symbols string) []byte {
	cells := r.rest[:0]
	for bytes.IndexAny(r.rest, symbols) == 0 {
		after := bytes.TrimLeft(r.rest, symbols)
		cells = append(cells, r.rest[:len(r.rest)-len(after)]...)
		r.rest = skipBlanks(after)
	}
	return cells
}

// seek takes new lines until there is text to read.
func (r *reader) seek(wanted string) {
	for len(r.rest) == 0 {
		text, err := r.in.ReadSlice('\n')
		r.line, r.rest = r.line+1, skipBlanks(text)
		switch {
		case err == bufio.ErrBufferFull:
			log.Fatalf("line %d: found %d KiB or more, want a shorter line", r.line, lineLimit>>10)
		case err == io.EOF && len(r.rest) == 0:
			log.Fatalf("line %d: found the end of input, want %s", r.line, wanted)
		case err != io.EOF && err != nil:
			log.Fatal(err)
		}
	}
}

// finish warns of text after the last board, if it has already arrived; the exit status stays 0.
// Half a character at the end of the buffer does not count, since it may be the start of a blank.
func (r *reader) finish() {
	ahead, _ := r.in.Peek(r.in.Buffered())
	if len(r.rest) > 0 || utf8.FullRune(skipBlanks(ahead)) {
		log.Print("ignored the text after the last board")
	}
}

// refuse ends the program over text that does not belong, and quotes the start of it.
func (r *reader) refuse(text []byte, wanted string) {
	if !utf8.Valid(text) {
		wanted = "text saved as UTF-8"
	}
	log.Fatalf("line %d: found %.12q, want %s", r.line, bytes.TrimSpace(text), wanted)
}

func skipBlanks(text []byte) []byte { return bytes.TrimLeftFunc(text, isBlank) }

// isBlank accepts any Unicode space, the zero-width space and the byte order mark.
func isBlank(c rune) bool { return unicode.IsSpace(c) || c == '\u200b' || c == '\ufeff' }
