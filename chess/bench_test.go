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
	for _, size := range []int{50, 5000, 10000} {
		input := randomGrid(rand.New(rand.NewSource(1)), size, size).String()
		b.Run(fmt.Sprintf("%dx%d", size, size), func(b *testing.B) {
			for i := 0; i < b.N; i++ {
				if err := run(strings.NewReader(input), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkBruteForce is given the same board already read.
func BenchmarkBruteForce(b *testing.B) {
	g := randomGrid(rand.New(rand.NewSource(1)), 50, 50)
	b.Run("50x50", func(b *testing.B) {
		for i := 0; i < b.N; i++ {
			bruteForce(g)
		}
	})
}
