// Boardcover solves Algospot BOARDCOVER (algospot.com/judge/problem/read/BOARDCOVER):
// count the ways to cover the white cells of a board with L-shaped three-cell pieces.
//
// Backtracking finds the first free cell, in reading order, and tries each piece that
// starts there. Pause it at some cell, here *. Every earlier cell is covered, and the
// pieces stick out beyond * by about one row. The cells that stick out are the profile:
//
//	one branch         another branch     their profile
//	a a b b c d d      a a b c c d d      - - - - - - -      - done
//	e a b c c * d      e a b b c * d      - - - - - 0 1      1 covered
//	e e . . . . .      e e . . . . .      1 1 0 0 0 0 .      0 free
//
// What can follow depends on the profile alone, yet backtracking explores it anew in every
// branch. So run all the branches side by side, one white cell at a time, and merge those
// with equal profiles, adding up the ways to reach them. After the last cell only the empty
// profile can be left, and its ways are the answer.
//
// Time O(HW·2^W), memory O(2^W), where W is the narrow side. It compiles with Go 1.2 and later.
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
	maxBoards = 1000000 // the statement allows 30
	maxSide   = 20      // as in the statement, but any number of cells may be white
)

func main() {
	if err := run(os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "boardcover:", err)
		if err != errIgnored {
			os.Exit(1)
		}
	}
}

func run(in io.Reader, out io.Writer) error {
	r, w := newReader(in, "#."), bufio.NewWriter(out)
	for n := r.number("a number of boards", 0, maxBoards); n > 0; n-- {
		var b board
		b.height = r.number("a height", 1, maxSide)
		b.width = r.number("a width", 1, maxSide)
		r.rows(b.height, b.width, b.setRow)
		if r.err != nil {
			return r.err
		}
		if err := printCount(w, coverings(&b)); err != nil {
			return err
		}
	}
	return r.finish()
}

// printCount sends one answer at once, so that it never waits behind a slow board.
func printCount(w *bufio.Writer, n count) error {
	switch {
	case n.high == base:
		return errors.New("the count overflows 54 digits")
	case n.high > 0:
		fmt.Fprintf(w, "%d%018d%018d\n", n.high, n.middle, n.low)
	case n.middle > 0:
		fmt.Fprintf(w, "%d%018d\n", n.middle, n.low)
	default:
		fmt.Fprintf(w, "%d\n", n.low)
	}
	return w.Flush()
}

// coverings counts the ways to cover the white cells. It may leave the board transposed.
func coverings(b *board) count {
	b.orient()
	steps := plan(b)
	if len(steps)%3 != 0 { // pieces cover three cells each
		return count{}
	}
	markDue(steps)
	return sweep(steps)
}

// A board keeps cell (y, x) at y*stride + x. A spare black column and row surround the
// largest board, so a piece that crosses an edge always meets a black cell.
type board struct {
	height, width int
	white         [stride * stride]byte // 1 for white, 0 for black
}

const stride = maxSide + 1

func (b *board) row(y int) []byte { return b.white[y*stride:][:b.width] }

func (b *board) setRow(y int, cells []byte) { copy(b.row(y), cells) }

// orient transposes the board if that makes it cheaper to count. The answer is the same.
func (b *board) orient() {
	t := board{height: b.width, width: b.height}
	for y := 0; y < b.height; y++ {
		for x, white := range b.row(y) {
			t.white[x*stride+y] = white
		}
	}
	if t.effort() < b.effort() {
		*b = t
	}
}

// effort estimates the cost of counting row by row; only speed depends on it. A row has
// about 2^stacked profiles, spread over 2^whites slots, and a profile costs about 32 slots.
func (b *board) effort() (sum int) {
	for y := 0; y < b.height; y++ {
		var whites, stacked byte // stacked: the white cells with a white cell below
		below := b.row(y + 1)
		for x, white := range b.row(y) {
			whites += white
			stacked += white & below[x]
		}
		sum += 32<<stacked + 1<<whites
	}
	return sum
}

// shapes gives each piece as the offsets of its other two cells from its first, A.
var shapes = [4][2]int{
	// . A                A x          A x              A .
	// x x                x .          . x              x x
	{stride - 1, stride}, {1, stride}, {1, stride + 1}, {stride, stride + 1},
}

// A cellSet holds white cells near the current one: bit 0 is that cell, bit 1 the next
// white cell in reading order, and so on. Black cells take no bit.
type cellSet uint32

// A step holds what the count needs to know at one white cell.
type step struct {
	pieces [len(shapes)]cellSet // those that start here; empty where a shape does not fit
	due    cellSet              // cells that no later piece can cover, this one among them
}

// plan returns a step for each white cell, in reading order. It works backwards, so that
// a piece's other cells are numbered before its first.
func plan(b *board) []step {
	var number [stride * stride]uint16 // of each white cell's step
	start := uint16(len(allSteps))
	for at := b.height*stride - 1; at >= 0; at-- {
		if b.white[at] == 0 {
			continue
		}
		start--
		number[at], allSteps[start] = start, step{}
		for i, shape := range shapes {
			if second, third := at+shape[0], at+shape[1]; b.white[second]&b.white[third] == 1 {
				allSteps[start].pieces[i] = 1 | 1<<(number[second]-start) | 1<<(number[third]-start)
			}
		}
	}
	return allSteps[start:]
}

// markDue finds each cell's last chance, so that a branch that misses it ends at once.
func markDue(steps []step) {
	var later cellSet // cells that the pieces of later steps can cover
	for i := len(steps) - 1; i >= 0; i-- {
		p := &steps[i].pieces
		here := p[0] | p[1] | p[2] | p[3]
		steps[i].due = 1 | here&^later
		later = (later | here) << 1
	}
}

// A state stands for all the branches that have reached one profile.
type state struct {
	profile cellSet
	ways    count
}

// A profile has at most maxSide+1 bits. Pieces cover three cells each, which fixes the
// number of set bits modulo 3, so at most a third of the profiles occur at one step.
const maxProfiles = 1 << (maxSide + 1)

// The work space is static: a board pays only for the memory that it touches.
var (
	allSteps [maxSide * maxSide]step
	lists    [2][maxProfiles/3 + 1]state
	slots    [maxProfiles]int32 // where each profile was last put in a list
)

// sweep takes the steps in order, and returns the ways to end with every cell covered.
func sweep(steps []step) count {
	states, spare := append(lists[0][:0], state{0, count{low: 1}}), lists[1][:0]
	for i := range steps {
		states, spare = advance(spare[:0], states, &steps[i]), states
	}
	if len(states) == 0 {
		return count{}
	}
	return states[0].ways
}

// advance fills next with the states one cell on, and uses states up. A branch that has
// covered the cell lays nothing, and any other lays one of the cell's pieces.
func advance(next, states []state, s *step) []state {
	next, waiting := pass(next, states, s.due)
	for _, piece := range s.pieces {
		if piece != 0 {
			next = lay(next, waiting, piece, s.due)
		}
	}
	return next
}

// pass moves to next each state that needs no piece, and keeps the others waiting.
// The profiles that move all differ, so there is nothing to merge.
func pass(next, states []state, due cellSet) (moved, waiting []state) {
	kept := 0
	for k := range states {
		if s := &states[k]; s.profile&due == due {
			next = push(next, s.profile>>1, &s.ways)
		} else {
			states[kept] = *s
			kept++
		}
	}
	return next, states[:kept]
}

// lay adds to next each state that can take the piece, moved on by one cell. A slot is
// believed only if next holds that very profile there, so slots never needs clearing.
func lay(next, states []state, piece, due cellSet) []state {
	once := piece | due // these cells must end up covered exactly once
	for k := range states {
		s := &states[k] // by pointer, because Go 1.2 is slow to copy a state
		if (s.profile^piece)&once != once {
			continue
		}
		profile := (s.profile | piece) >> 1
		if i := int(slots[profile]); i < len(next) && next[i].profile == profile {
			next[i].ways = next[i].ways.plus(s.ways)
		} else {
			next = push(next, profile, &s.ways)
		}
	}
	return next
}

// push adds a new profile to one of the two lists, which always have room, and notes its slot.
func push(list []state, profile cellSet, ways *count) []state {
	n := len(list)
	list = list[:n+1]
	slots[profile], list[n].profile, list[n].ways = int32(n), profile, *ways
	return list
}

// A count is a number of three digits in base 10^18, so 54 decimal ones. The largest
// answer seen has 40. A high digit equal to base means overflow.
type count struct{ high, middle, low uint64 }

const base = 1000000000000000000

// plus returns a+b. An overflow sticks, so it shows in every count that builds on it.
func (a count) plus(b count) count {
	sum := count{a.high + b.high, a.middle + b.middle, a.low + b.low}
	if sum.low >= base {
		sum.middle, sum.low = sum.middle+1, sum.low-base
	}
	if sum.middle >= base {
		sum.high, sum.middle = sum.high+1, sum.middle-base
	}
	if sum.high > base {
		sum.high = base
	}
	return sum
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
