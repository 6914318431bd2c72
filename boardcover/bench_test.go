package main

import (
	"io"
	"strings"
	"testing"
)

type namedGrid struct {
	name string
	grid grid
}

// hardLegal holds the hardest boards known within the statement's 50 white cells.
var hardLegal = []namedGrid{
	{"6x8", whiteGrid(6, 8)},
	{"deep-search", drawn(`
		#...................
		....................
		.........`)},
	{"most-tilings", drawn(`
		##....
		#......
		........
		........
		........
		........
		#......`)},
	{"two-arms", drawn(`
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
		###.`)},
	{"most-states", drawn(`
		###...
		##.....
		#.....
		.....
		......
		......#...
		......#...
		#....
		##..`)},
}

func cornerless20x20() grid {
	return newGrid(20, 20, func(y, x int) bool { return y+x > 0 })
}

// BenchmarkSolver times whole runs, reading included: 30 copies of each legal board, as
// many as the statement allows, and one of each large board.
func BenchmarkSolver(b *testing.B) {
	bench := func(name, input string) {
		b.Run(name, func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				if err := run(strings.NewReader(input), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	for _, c := range hardLegal {
		bench(c.name, "30\n"+strings.Repeat(c.grid.String(), 30))
	}
	bench("18x16", "1\n"+whiteGrid(18, 16).String())
	bench("20x20-less-a-corner", "1\n"+cornerless20x20().String())
}

// BenchmarkBacktracking is given the same 30 legal boards already read.
func BenchmarkBacktracking(b *testing.B) {
	for _, c := range hardLegal {
		b.Run(c.name, func(b *testing.B) {
			for i := 0; i < 30*b.N; i++ {
				backtrack(c.grid)
			}
		})
	}
}
