package main

import (
	"bytes"
	"fmt"
	"math/big"
	"math/rand"
)

// A grid is a board as rows of '.' and '#'. Nothing in this file uses main.go.
type grid [][]byte

func newGrid(height, width int, white func(y, x int) bool) grid {
	g := make(grid, height)
	for y := range g {
		g[y] = bytes.Repeat([]byte("#"), width)
		for x := range g[y] {
			if white(y, x) {
				g[y][x] = '.'
			}
		}
	}
	return g
}

func whiteGrid(height, width int) grid {
	return newGrid(height, width, func(_, _ int) bool { return true })
}

// drawn puts a picture, with blanks between its rows, in the corner of a black 20×20 board.
func drawn(picture string) grid {
	var g grid = bytes.Fields([]byte(picture))
	return newGrid(20, 20, g.isWhite)
}

// laid makes a board that has a covering, by trying to drop pieces at random places.
func laid(rng *rand.Rand, height, width, tries int) grid {
	g := newGrid(height, width, func(_, _ int) bool { return false })
	for ; tries > 0 && height > 1 && width > 1; tries-- {
		y, x := rng.Intn(height-1), rng.Intn(width-1)
		block := []*byte{&g[y][x], &g[y][x+1], &g[y+1][x+1], &g[y+1][x]}
		i := rng.Intn(4)
		if a, b, c := block[i], block[(i+1)%4], block[(i+2)%4]; *a == '#' && *b == '#' && *c == '#' {
			*a, *b, *c = '.', '.', '.'
		}
	}
	return g
}

// hardLegal holds hard boards within the statement's 50 white cells.
var hardLegal = map[string]grid{
	"6x8": whiteGrid(6, 8),
	"deep-search": drawn(`
		#...................
		....................
		.........`),
	"most-tilings": drawn(`
		##....
		#......
		........
		........
		........
		........
		#......`),
	"two-arms": drawn(`
		###..
		##....
		#..........
		............
		.....
		#...
		#...
		##..
		##..
		##..
		##..
		###.`),
	"most-states": drawn(`
		####.
		####..
		####..
		####...
		###.......
		##.........
		#..........
		.......##.
		#.##..
		####.
		####.
		####.`),
}

// largest is 20×20 with one corner black, so that its white cells are a multiple of 3.
var largest = newGrid(20, 20, func(y, x int) bool { return y+x > 0 })

func (g grid) isWhite(y, x int) bool {
	return y < len(g) && x >= 0 && x < len(g[y]) && g[y][x] == '.'
}

// String returns the board as it stands in clean input.
func (g grid) String() string {
	return fmt.Sprintf("%d %d\n%s\n", len(g), len(g[0]), bytes.Join(g, []byte("\n")))
}

// symmetries returns all eight rotations and reflections.
func (g grid) symmetries() (all []grid) {
	for i := 0; i < 4; i++ {
		height, width := len(g), len(g[0])
		flipped := newGrid(height, width, func(y, x int) bool { return g.isWhite(height-1-y, x) })
		g = newGrid(width, height, func(y, x int) bool { return flipped.isWhite(x, y) })
		all = append(all, flipped, g)
	}
	return all
}

// branch lays, in turn, each piece that covers the first free cell, and calls visit.
// It reports whether there was a free cell.
func (g grid) branch(visit func()) bool {
	for y, row := range g {
		x := bytes.IndexByte(row, '.')
		if x < 0 {
			continue
		}
		for _, d := range [4][4]int{{0, 1, 1, 0}, {0, 1, 1, 1}, {1, 0, 1, 1}, {1, 0, 1, -1}} {
			if g.isWhite(y+d[0], x+d[1]) && g.isWhite(y+d[2], x+d[3]) {
				a, b, c := &row[x], &g[y+d[0]][x+d[1]], &g[y+d[2]][x+d[3]]
				*a, *b, *c = '#', '#', '#'
				visit()
				*a, *b, *c = '.', '.', '.'
			}
		}
		return true
	}
	return false
}

// backtrack is the textbook solution: it finds the coverings one by one.
func backtrack(g grid) (ways int) {
	if !g.branch(func() { ways += backtrack(g) }) {
		return 1
	}
	return ways
}

// remembered is backtracking that never solves the same picture twice, for fuller boards.
func remembered(g grid, known map[string]*big.Int) *big.Int {
	picture := string(bytes.Join(g, nil))
	if known[picture] == nil {
		ways := new(big.Int)
		if !g.branch(func() { ways.Add(ways, remembered(g, known)) }) {
			ways.SetInt64(1)
		}
		known[picture] = ways
	}
	return known[picture]
}
