package main

import (
	"bufio"
	"math/big"
	"strings"
	"testing"
)

var bigBase = new(big.Int).Exp(big.NewInt(10), big.NewInt(18), nil)

func (a count) big() *big.Int {
	n := new(big.Int)
	for _, digit := range []uint64{a.high, a.middle, a.low} {
		n.Mul(n, bigBase).Add(n, new(big.Int).SetUint64(digit))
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

func printed(n count) (string, error) {
	var out strings.Builder
	err := printCount(bufio.NewWriter(&out), n)
	return out.String(), err
}

func TestSumsPrintExactlyOrNotAtAll(t *testing.T) {
	counts := edgeCounts()
	for _, a := range counts {
		for _, b := range counts {
			want := new(big.Int).Add(a.big(), b.big()).String()
			got, err := printed(a.plus(b))
			if len(want) > 54 && (got != "" || err == nil) {
				t.Fatalf("%v + %v: got %q, %v, want an overflow", a, b, got, err)
			}
			if len(want) <= 54 && (got != want+"\n" || err != nil) {
				t.Fatalf("%v + %v: got %q, %v, want %s", a, b, got, err, want)
			}
		}
	}
}

func TestOverflowNeverWrapsAway(t *testing.T) {
	n := count{low: 1}
	for doublings := 1; doublings <= 500; doublings++ {
		n = n.plus(n)
		// 2^179 < 10^54 < 2^180
		if got, err := printed(n); (err != nil) != (doublings >= 180) {
			t.Fatalf("2^%d: got %q, %v", doublings, got, err)
		}
	}
}
