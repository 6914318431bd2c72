package main

import (
	"fmt"
	"io"
	"math/rand"
	"strings"
	"testing"
)

func expect(t *testing.T, g grid, want int) {
	t.Helper()
	if got, message := solve(strings.NewReader(g.String())); got != fmt.Sprintln(want) || message != "" {
		t.Fatalf("got %q, %q, want %d for\n%.3000s", got, message, want, g)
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
				for i := 0; i < 64; i++ {
					g[top+i/8][left+i%8] = colours[(i/8+i%8)%2]
				}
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

func TestLongestSides(t *testing.T) {
	rng := rand.New(rand.NewSource(5))
	for _, g := range []grid{randomGrid(rng, 8, 10000), randomGrid(rng, 10000, 8)} {
		expect(t, g, bruteForce(g))
	}
}

// The board is white but for its last window, a chessboard with one flaw. The rows share
// their text, so the input is never in memory whole.
func TestLargestBoard(t *testing.T) {
	white := strings.Repeat("W", 9992)
	ends := strings.Fields(strings.Repeat("WWWWWWWW ", 9992) + "BWBWBBBW " + strings.Repeat("WBWBWBWB BWBWBWBW ", 4))
	parts := []io.Reader{strings.NewReader("10000 10000\n")}
	for _, end := range ends[:10000] {
		parts = append(parts, strings.NewReader(white), strings.NewReader(end+"\n"))
	}
	if got, message := solve(io.MultiReader(parts...)); got != "1\n" || message != "" {
		t.Errorf("got %q, %q, want 1", got, message)
	}
}
