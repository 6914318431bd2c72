package main

import (
	"fmt"
	"io"
	"math/rand"
	"strings"
	"testing"
)

// BenchmarkSolver times a whole run on a random board, reading included.
func BenchmarkSolver(b *testing.B) {
	for _, size := range []int{50, 10000} {
		input := randomGrid(rand.New(rand.NewSource(1)), size, size).String()
		b.Run(fmt.Sprintf("%dx%d", size, size), func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				run(strings.NewReader(input), io.Discard)
			}
		})
	}
}

// BenchmarkBruteForce is given the same 50×50 board already read.
func BenchmarkBruteForce(b *testing.B) {
	g := randomGrid(rand.New(rand.NewSource(1)), 50, 50)
	for i := 0; i < b.N; i++ {
		bruteForce(g)
	}
}
