package main

import (
	"bytes"
	"fmt"
	"math/rand"
)

// A grid is a board as rows of 'B' and 'W'. Nothing in this file uses main.go.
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
