package main

import (
	"bytes"
	"fmt"
	"math/rand"
	"strings"
	"testing"
)

// A grid is a board as rows of 'B' and 'W'.
type grid [][]byte

func newGrid(height, width int, cell func(y, x int) byte) grid {
	g := make(grid, height)
	for y := range g {
		g[y] = make([]byte, width)
		for x := range g[y] {
			g[y][x] = cell(y, x)
		}
	}
	return g
}

func randomGrid(rng *rand.Rand, height, width int) grid {
	return newGrid(height, width, func(_, _ int) byte { return "BW"[rng.Intn(2)] })
}

// String returns the board as clean input.
func (g grid) String() string {
	return fmt.Sprintf("%d %d\n%s\n", len(g), len(g[0]), bytes.Join(g, []byte("\n")))
}

// plant paints a chessboard with its top left cell at (top, left).
func (g grid) plant(top, left int, colours string) {
	for i := 0; i < 64; i++ {
		g[top+i/8][left+i%8] = colours[(i/8+i%8)%2]
	}
}

func opposite(cell byte) byte { return 'B' + 'W' - cell }

// bruteForce compares every window with both colourings, cell by cell.
func bruteForce(g grid) int {
	best := 64
	for top := 0; top+8 <= len(g); top++ {
		for left := 0; left+8 <= len(g[0]); left++ {
			for _, colours := range []string{"BWBWBWBWB", "WBWBWBWBW"} {
				repaints := 0
				for y, row := range g[top : top+8] {
					for x, cell := range row[left : left+8] {
						if cell != colours[y%2+x] {
							repaints++
						}
					}
				}
				if repaints < best {
					best = repaints
				}
			}
		}
	}
	return best
}

func solve(input string) (string, error) {
	var out strings.Builder
	err := run(strings.NewReader(input), &out)
	return out.String(), err
}

func expect(t *testing.T, g grid, want int) {
	t.Helper()
	if got, err := solve(g.String()); err != nil || got != fmt.Sprintln(want) {
		t.Fatalf("got %q, %v, want %d for\n%.3000s", got, err, want, g)
	}
}

func TestRandomBoards(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 300; i++ {
		g := randomGrid(rng, 8+rng.Intn(1+i%43), 8+rng.Intn(1+i%70))
		expect(t, g, bruteForce(g))
	}
}

func TestEveryCostOfOneWindow(t *testing.T) {
	g := newGrid(8, 8, func(y, x int) byte { return "BW"[(y+x)%2] })
	expect(t, g, 0)
	for i, cell := range rand.New(rand.NewSource(2)).Perm(64) {
		g[cell/8][cell%8] = opposite(g[cell/8][cell%8])
		want := i + 1
		if want > 32 {
			want = 64 - want
		}
		expect(t, g, want)
	}
}

func TestNearlyPerfectWindowAtEveryPlace(t *testing.T) {
	const height, width = 19, 20 // every corner and edge, and more than one lap of the eight kept rows
	rng := rand.New(rand.NewSource(3))
	for top := 0; top+8 <= height; top++ {
		for left := 0; left+8 <= width; left++ {
			for _, colours := range []string{"BW", "WB"} {
				g := randomGrid(rng, height, width)
				g.plant(top, left, colours)
				expect(t, g, 0)
				for flaws := 0; flaws < 2; flaws++ {
					cell := &g[top+rng.Intn(8)][left+rng.Intn(8)]
					*cell = opposite(*cell)
					expect(t, g, bruteForce(g))
				}
			}
		}
	}
}

func TestTransposingOrSwappingColoursChangesNothing(t *testing.T) {
	rng := rand.New(rand.NewSource(4))
	for i := 0; i < 100; i++ {
		height, width := 8+rng.Intn(20), 8+rng.Intn(20)
		g := randomGrid(rng, height, width)
		want := bruteForce(g)
		expect(t, newGrid(width, height, func(y, x int) byte { return g[x][y] }), want)
		expect(t, newGrid(height, width, func(y, x int) byte { return opposite(g[y][x]) }), want)
	}
}

func TestLongestSides(t *testing.T) {
	rng := rand.New(rand.NewSource(5))
	for _, g := range []grid{randomGrid(rng, 8, 10000), randomGrid(rng, 10000, 8)} {
		expect(t, g, bruteForce(g))
	}
}

func TestLargestBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("large board")
	}
	// In a white board, the only window that holds the whole planted one is the cheapest.
	g := newGrid(10000, 10000, func(_, _ int) byte { return 'W' })
	g.plant(9992, 9992, "BW")
	g[9995][9995] = opposite(g[9995][9995])
	expect(t, g, 1)
}
