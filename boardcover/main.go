// Boardcover solves Algospot BOARDCOVER (algospot.com/judge/problem/read/BOARDCOVER):
// count the ways to cover the white cells of a board with L-shaped three-cell pieces.
//
// Backtracking finds the first free cell, in reading order, and tries each piece that
// starts there. Pause it at some cell, here *. Every earlier cell is covered, and the
// pieces stick out by about one row. The covered cells from * on are the profile:
//
//	one branch         another branch     their profile
//	a a b b c d d      a a b c c d d      - - - - - - -      - done
//	e a b c c * d      e a b b c * d      - - - - - 0 1      1 covered
//	e e . . . . .      e e . . . . .      1 1 0 0 0 0 0      0 free
//
// What can follow depends on the profile alone, yet backtracking explores it anew in every
// branch. So run all the branches side by side, one white cell at a time, and merge those
// with equal profiles, adding up the ways to reach them. After the last cell only the empty
// profile can be left, and its ways are the answer.
//
// That is the whole algorithm, and its usual name is broken-profile dynamic programming.
//
// The code below has three speed-ups built in, and the answer depends on none of them: turning
// the board, flat arrays in place of a map, and ending hopeless branches early. The third rests
// on deadlines: a cell is "due" at the last moment when a piece can cover it. Every test of due
// cells only prunes: take them all out, and the answer is the same.
//
// For H rows of W cells, time is O(HW·2^W) and memory O(2^W). It compiles with Go 1.2 and later.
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

const maxBoards = 1000000 // the statement allows 30
const maxSide = 20        // as in the statement, but any number of cells may be white

func main() {
	log.SetFlags(0)
	log.SetPrefix("boardcover: ")
	run(os.Stdin, os.Stdout)
}

func run(in io.Reader, out io.Writer) {
	r, w := reader{in: bufio.NewReaderSize(in, lineLimit)}, bufio.NewWriter(out)
	for n := r.number("a number of boards", 0, maxBoards); n > 0; n-- {
		height := r.number("a height", 1, maxSide)
		width := r.number("a width", 1, maxSide)
		var b board
		r.rows(height, width, "#.", b.setRow)
		printCount(w, coverings(&b))
	}
	r.finish()
}

// A board keeps cell (y, x) at y*stride + x. Whatever the input does not fill is not white, and
// that includes a spare last row and column. So a piece that crosses the right or bottom edge
// does not fit, nor does one that crosses the left edge, which wraps into the spare column.
type board [stride * stride]byte

const stride = maxSide + 1
const white = '.'

func (b *board) setRow(y int, row []byte) { copy(b[y*stride:], row) }

// shapes gives each piece as the offsets of its other two cells from its first, A.
var shapes = [4][2]int{
	//   A                A x          A x              A
	// x x                x              x              x x
	{stride - 1, stride}, {1, stride}, {1, stride + 1}, {stride, stride + 1},
}

// A cellSet holds white cells from the current one on: bit 0 is that cell, bit 1 the next
// white cell in reading order, and so on. Shifting right moves it on by one white cell.
type cellSet uint32

// A step lists the pieces that start at one white cell. A shape that does not fit there is 0.
type step [len(shapes)]cellSet

// A state stands for all the branches that have reached one profile.
type state struct {
	profile cellSet
	ways    count // how many branches; a count is a wide integer
}

// coverings counts the ways to cover the white cells. A board with none has one covering, which
// uses no piece. The board may be left transposed.
func coverings(b *board) count {
	b.orient() // speed-up 1
	steps := plan(b)
	if len(steps)%3 != 0 { // only a shortcut: each piece covers three cells
		return count{}
	}
	due := dueCells(steps) // speed-up 3

	// At first there is one branch, with nothing laid. Each step reads one list of states and
	// fills the other. push appends a state and notes its place in index, where lay looks for
	// a state to merge with (speed-up 2).
	states := push(lists[1][:0], 0, &count{low: 1})
	for i := range steps {
		states = advance(lists[i%2][:0], states, steps[i], due[i])
	}
	if len(states) == 0 {
		return count{}
	}
	return states[0].ways // the only state left: that of the empty profile
}

// plan returns a step for each white cell, in reading order. It fills them in from the last,
// so that a piece's second and third cells are numbered by the time its first is reached.
// A cell's bit in a piece is then its number less that of the first.
func plan(b *board) []step {
	steps := make([]step, bytes.Count(b[:], []byte{white}))
	var number [len(b)]uint16 // for each white cell, the index of its step
	for first, i := len(b)-1, uint16(len(steps)); i > 0; first-- {
		if b[first] == white {
			i--
			number[first] = i
			for k, shape := range shapes {
				second, third := first+shape[0], first+shape[1]
				if b[second] == white && b[third] == white {
					steps[i][k] = 1 | 1<<(number[second]-i) | 1<<(number[third]-i)
				}
			}
		}
	}
	return steps
}

// advance fills next with the states one white cell on, and uses states up. A branch that has
// covered the cell lays nothing. One that has left it free tries each piece that starts there.
func advance(next, states []state, pieces step, due cellSet) []state {
	free := 0 // the states that have left the cell free are gathered in states[:free]
	for i := range states {
		if s := &states[i]; s.profile&1 == 0 {
			states[free] = *s
			free++
		} else if s.profile&due == due {
			next = push(next, s.profile>>1, &s.ways) // these all differ, so none merge
		}
	}
	for _, piece := range pieces {
		if piece != 0 {
			next = lay(next, states[:free], piece, due)
		}
	}
	return next
}

// lay tries one piece on each state. It must overlap nothing, and leave no due cell free.
// The result merges with the state in next that has the same profile, if there is one.
func lay(next, states []state, piece, due cellSet) []state {
	for i := range states {
		s := &states[i] // by pointer, because Go 1.2 is slow to copy a state
		if s.profile&piece == 0 && (s.profile|piece)&due == due {
			profile := (s.profile | piece) >> 1
			// index guesses where that state is, to spare a search of next (speed-up 2).
			if twin := int(index[profile]); twin < len(next) && next[twin].profile == profile {
				next[twin].ways = next[twin].ways.plus(s.ways)
			} else {
				next = push(next, profile, &s.ways)
			}
		}
	}
	return next
}

// A count is a number of three digits in base 10^18, so 54 decimal ones. The statement's boards
// need only the low digit, and the largest answer seen has 40 decimal digits.
type count struct{ high, middle, low uint64 }

const base = 1000000000000000000

// plus adds as at school, with carries. On overflow the high digit sticks at base for good.
func (a count) plus(b count) count {
	low := a.low + b.low
	middle := a.middle + b.middle + low/base
	high := a.high + b.high + middle/base
	if high > base {
		high = base
	}
	return count{high, middle % base, low % base}
}

// printCount sends one answer at once, so that it never waits behind a slow board.
func printCount(w *bufio.Writer, n count) {
	if n.high == base {
		log.Fatal("the count overflows 54 digits")
	}
	digits := fmt.Sprintf("%d%018d%018d", n.high, n.middle, n.low)
	for len(digits) > 1 && digits[0] == '0' {
		digits = digits[1:]
	}
	fmt.Fprintln(w, digits)
	if err := w.Flush(); err != nil {
		log.Fatal(err)
	}
}

// Speed-up 1: turn the board, if its columns make shorter profiles than its rows.

// orient may transpose the board. That keeps the answer, since a mirrored L is an L.
func (b *board) orient() {
	var transposed board
	for at, cell := range b {
		transposed[(at%stride)*stride+at/stride] = cell
	}
	if transposed.effort() < b.effort() {
		*b = transposed
	}
}

// effort estimates the work on a board. A profile lies across two neighbouring rows and takes
// in about half of their white cells, and n cells allow up to 2^n profiles.
func (b *board) effort() (sum int) {
	for y := 0; y < maxSide; y++ {
		sum += 1 << uint(bytes.Count(b[y*stride:(y+2)*stride], []byte{white})/2)
	}
	return sum
}

// Speed-up 2: flat arrays, where a map from profile to ways would do. They are static, so a
// board touches only the part that it needs. Some judges count all of it, so keep them small.

// A piece ends at most maxSide+1 white cells after its first, so it spans up to maxSide+2 bits.
// A profile is stored only after the shift that drops bit 0, so it fits in maxSide+1.
const maxProfiles = 1 << (maxSide + 1)

// lists hold the states before and after a step. Pieces cover three cells each, so at one step the
// profiles have the same number of 1s, modulo 3. So a list needs room for only a third of all the
// bit patterns, rounded up.
var lists [2][maxProfiles/3 + 1]state

// index tells where in a list each profile was last pushed. That may have been an earlier list,
// so lay believes an entry only if the profile is really there. Thus index needs no clearing.
var index [maxProfiles]int32

// push appends a state to one of the two lists, which never run out of room, and notes its place
// in index. Merging depends on that note: it is how lay finds the state again.
func push(list []state, profile cellSet, ways *count) []state {
	at := len(list)
	index[profile] = int32(at)
	list = list[:at+1]
	list[at].profile, list[at].ways = profile, *ways
	return list
}

// Speed-up 3: end a branch as soon as it leaves a due cell free. Otherwise it would live on
// until that cell's own step, and end there for want of a piece. This pays most on boards with
// thin arms, which can have several times as many states without it. On an all-white 18×16 board
// it saves only 6% of the states.

// dueCells returns, for each step, the cells that its pieces can cover and no later piece can.
func dueCells(steps []step) []cellSet {
	due := make([]cellSet, len(steps))
	var later cellSet // the cells that the pieces of later steps can cover
	for i := len(steps) - 1; i >= 0; i-- {
		now := steps[i][0] | steps[i][1] | steps[i][2] | steps[i][3]
		due[i] = now &^ later
		later = (later | now) << 1
	}
	return due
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
