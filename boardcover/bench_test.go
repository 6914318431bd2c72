package main

import (
	"io"
	"strings"
	"testing"
)

// BenchmarkSolver times whole runs, reading included: 30 copies of each legal board, as
// many as the statement allows, and one of each large board.
func BenchmarkSolver(b *testing.B) {
	bench := func(name, input string) {
		b.Run(name, func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				run(strings.NewReader(input), io.Discard)
			}
		})
	}
	for name, g := range hardLegal {
		bench(name, "30\n"+strings.Repeat(g.String(), 30))
	}
	bench("18x16", "1\n"+whiteGrid(18, 16).String())
	bench("20x20-less-a-corner", "1\n"+largest.String())
}

// BenchmarkBacktracking is given the same 30 legal boards already read.
func BenchmarkBacktracking(b *testing.B) {
	for name, g := range hardLegal {
		b.Run(name, func(b *testing.B) {
			for i := 0; i < 30*b.N; i++ {
				backtrack(g)
			}
		})
	}
}
