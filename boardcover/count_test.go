package main

import (
	"bufio"
	"io"
	"math/big"
	"testing"
)

// No known board comes near 54 digits, so these tests go to the count directly.

func (a count) big() *big.Int {
	n := new(big.Int)
	for _, digit := range []uint64{a.high, a.middle, a.low} {
		n.Mul(n, big.NewInt(1e18)).Add(n, new(big.Int).SetUint64(digit))
	}
	return n
}

// edgeCounts returns every count whose digits are at, or next to, a carry or a zero.
func edgeCounts() (all []count) {
	digits := []uint64{0, 1, 5e17, 1e18 - 2, 1e18 - 1}
	for _, high := range digits {
		for _, middle := range digits {
			for _, low := range digits {
				all = append(all, count{high, middle, low})
			}
		}
	}
	return all
}

func printed(n count) (digits, message string) {
	return capture(func(out io.Writer) { printCount(bufio.NewWriter(out), n) })
}

func TestSumsPrintExactlyOrNotAtAll(t *testing.T) {
	counts := edgeCounts()
	for _, a := range counts {
		for _, b := range counts {
			want, wantMessage := new(big.Int).Add(a.big(), b.big()).String()+"\n", ""
			if len(want) > 54+1 {
				want, wantMessage = "", "the count overflows 54 digits"
			}
			if got, message := printed(a.plus(b)); got != want || message != wantMessage {
				t.Fatalf("%v + %v: got %q, %q, want %q, %q", a, b, got, message, want, wantMessage)
			}
		}
	}
}

func TestOverflowNeverWrapsAway(t *testing.T) {
	n := count{low: 1}
	for doublings := 1; doublings <= 500; doublings++ {
		n = n.plus(n)
		// 2^179 < 10^54 < 2^180
		if got, message := printed(n); (message != "") != (doublings >= 180) {
			t.Fatalf("2^%d: got %q, %q", doublings, got, message)
		}
	}
}
