package main

import (
	"math/big"
	"math/rand"
	"strconv"
	"strings"
	"testing"
)

func solve(input string) (string, error) {
	var out strings.Builder
	err := run(strings.NewReader(input), &out)
	return out.String(), err
}

func expect(t *testing.T, g grid, want string) {
	t.Helper()
	if got, err := solve("1\n" + g.String()); err != nil || got != want+"\n" {
		t.Fatalf("got %q, %v, want %s for\n%s", got, err, want, g)
	}
}

func expectInEverySymmetry(t *testing.T, g grid, want string) {
	t.Helper()
	for _, turned := range g.symmetries() {
		expect(t, turned, want)
	}
}

func (g grid) board() *board {
	b := &board{height: len(g), width: len(g[0])}
	for y, row := range g {
		for x := range row {
			if g.isWhite(y, x) {
				b.row(y)[x] = 1
			}
		}
	}
	return b
}

func TestEverySmallBoard(t *testing.T) {
	for _, size := range [][2]int{{4, 4}, {3, 5}, {5, 3}} {
		height, width := size[0], size[1]
		for cells := 0; cells < 1<<(height*width); cells++ {
			g := newGrid(height, width, func(y, x int) bool { return cells>>(y*width+x)&1 == 1 })
			if got, want := coverings(g.board()), backtrack(g); got != (count{low: uint64(want)}) {
				t.Fatalf("got %v, want %d for\n%s", got, want, g)
			}
		}
	}
}

func TestRandomBoardsOfEverySizeInEverySymmetry(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 400; i++ {
		g := laid(rng, 1+i/20, 1+i%20, rng.Intn(50))
		if i%7 == 0 { // a swap of two cells spoils most coverings but keeps the white count
			a, b := g[rng.Intn(len(g))], g[rng.Intn(len(g))]
			x := rng.Intn(len(a))
			a[x], b[x] = b[x], a[x]
		}
		expectInEverySymmetry(t, g, strconv.Itoa(backtrack(g)))
	}
}

func TestCrowdedRandomBoards(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	longest := 20
	if testing.Short() {
		longest = 13
	}
	for side := 4; side <= longest; side++ {
		g := laid(rng, side, side-rng.Intn(2), 500)
		expectInEverySymmetry(t, g, remembered(g, map[string]*big.Int{}).String())
	}
}

// A thick L is 20 wide either way round, so its pieces need every bit of a profile.
func TestWidestProfile(t *testing.T) {
	g := newGrid(20, 20, func(y, x int) bool { return y < 2 || x < 2 || y+x < 6 })
	g[19][0] = '#'
	want := remembered(g, map[string]*big.Int{})
	if want.Sign() == 0 {
		t.Fatal("the board has no covering, so it proves little")
	}
	expectInEverySymmetry(t, g, want.String())
}

func TestIslandsMultiply(t *testing.T) {
	rng := rand.New(rand.NewSource(3))
	for i := 0; i < 30; i++ {
		islands, want := make([]grid, 9), big.NewInt(1)
		for k := range islands {
			islands[k] = laid(rng, 6, 6, 200)
			want.Mul(want, big.NewInt(int64(backtrack(islands[k]))))
		}
		expect(t, newGrid(20, 20, func(y, x int) bool { return islands[y/7*3+x/7].isWhite(y%7, x%7) }), want.String())
	}
}

func TestLargestBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("large board")
	}
	// No published figure exists. A map of big.Int by profile, with no pruning, gives this one.
	const want = "2044508716262304081814466667113144273850"
	expect(t, cornerless20x20(), want)
	expect(t, newGrid(20, 20, func(y, x int) bool { return y+x < 38 }), want)
}

func TestListsHoldEveryProfileOfOneResidue(t *testing.T) {
	var profiles [3]int64
	for bits := int64(0); bits <= 21; bits++ {
		profiles[bits%3] += new(big.Int).Binomial(21, bits).Int64()
	}
	for residue, n := range profiles {
		if n > int64(len(lists[0])) {
			t.Errorf("%d profiles have %d bits modulo 3, but a list holds %d", n, residue, len(lists[0]))
		}
	}
}

// Turning the board, dropping doomed branches and merging change no answer, so they are
// checked by the number of states that they leave.
func TestHardBoardsNeedFewStates(t *testing.T) {
	most := map[string]int{"6x8": 902, "deep-search": 104, "most-tilings": 1784, "two-arms": 849, "most-states": 3712}
	for _, c := range hardLegal {
		expectInEverySymmetry(t, c.grid, strconv.Itoa(backtrack(c.grid)))
		for _, g := range c.grid.symmetries() {
			coverings(g.board()) // leaves the steps that it took, one a white cell
			steps := allSteps[len(allSteps)-strings.Count(g.String(), "."):]
			states, total := []state{{}}, 0
			for i := range steps {
				states = advance(make([]state, 0, len(shapes)*len(states)), states, &steps[i])
				total += len(states)
			}
			if total > most[c.name] {
				t.Errorf("%s: %d states, want at most %d for\n%s", c.name, total, most[c.name], g)
			}
		}
	}
}

func TestEffort(t *testing.T) {
	var g grid = [][]byte{[]byte("..."), []byte(".#."), []byte("..#")}
	// The rows have 3, 2 and 2 white cells, of which 2, 1 and 0 have a white cell below.
	if got, want := g.board().effort(), (128+8)+(64+4)+(32+4); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}
