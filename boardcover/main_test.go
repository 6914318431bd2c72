package main

import (
	"fmt"
	"math/big"
	"math/bits"
	"math/rand"
	"strconv"
	"strings"
	"testing"
)

// expect wants the same answer for each of the boards.
func expect(t *testing.T, want string, boards ...grid) {
	t.Helper()
	for _, g := range boards {
		if got, message := solve(fmt.Sprint("1\n", g)); got != want+"\n" || message != "" {
			t.Fatalf("got %q, %q, want %s for\n%s", got, message, want, g)
		}
	}
}

// Every 4×4, 3×5 and 5×3 board is compared with backtracking.
func TestEverySmallBoard(t *testing.T) {
	for _, size := range [][2]int{{4, 4}, {3, 5}, {5, 3}} {
		height, width := size[0], size[1]
		boards, texts := make([]grid, 1<<(height*width)), make([]string, 1<<(height*width))
		for cells := range boards {
			boards[cells] = newGrid(height, width, func(y, x int) bool { return cells>>(y*width+x)&1 == 1 })
			texts[cells] = boards[cells].String()
		}
		printed, message := solve(fmt.Sprintln(len(boards), strings.Join(texts, "")))
		answers := strings.Fields(printed)
		if len(answers) != len(boards) || message != "" {
			t.Fatalf("got %d answers and %q, want %d", len(answers), message, len(boards))
		}
		for i, g := range boards {
			if want := strconv.Itoa(backtrack(g)); answers[i] != want {
				t.Fatalf("got %s, want %s for\n%s", answers[i], want, g)
			}
		}
	}
}

func TestRandomBoardsOfEverySizeInEverySymmetry(t *testing.T) {
	rng := rand.New(rand.NewSource(1))
	for i := 0; i < 400; i++ {
		g := laid(rng, 1+i/20, 1+i%20, rng.Intn(50))
		if i%7 == 0 { // a swap of two cells spoils most coverings but keeps the white count
			a, b := g[rng.Intn(len(g))], g[rng.Intn(len(g))]
			x := rng.Intn(len(a))
			a[x], b[x] = b[x], a[x]
		}
		expect(t, strconv.Itoa(backtrack(g)), g.symmetries()...)
	}
}

func TestCrowdedRandomBoards(t *testing.T) {
	rng := rand.New(rand.NewSource(2))
	longest := 20
	if testing.Short() {
		longest = 13
	}
	for side := 4; side <= longest; side++ {
		g := laid(rng, side, side-rng.Intn(2), 500)
		expect(t, remembered(g, map[string]*big.Int{}).String(), g.symmetries()...)
	}
}

// A thick L is 20 wide either way round, so its pieces need every bit of a profile.
func TestWidestProfile(t *testing.T) {
	g := newGrid(20, 20, func(y, x int) bool { return y < 2 || x < 2 || y+x < 6 })
	g[19][0] = '#'
	want := remembered(g, map[string]*big.Int{})
	if want.Sign() == 0 {
		t.Fatal("the board has no covering, so it proves little")
	}
	expect(t, want.String(), g.symmetries()...)
}

// No known board fills a list, so this counts the profiles that could meet at one step.
func TestListsHaveRoom(t *testing.T) {
	var profiles [3]int // by their number of 1s, modulo 3
	for profile := range index {
		class := bits.OnesCount(uint(profile)) % 3
		if profiles[class]++; profiles[class] > len(lists[0]) {
			t.Fatalf("no room for profile %b", profile)
		}
	}
}

func TestLargestBoard(t *testing.T) {
	if testing.Short() {
		t.Skip("large board")
	}
	// No published figure exists. A map of big.Int by profile, with no pruning, gives this one.
	expect(t, "2044508716262304081814466667113144273850", largest)
}

// Turning the board and pruning change no answer, so they are checked by the room that the
// states take up in the first list, summed over the eight symmetries. The figures are exact, so
// that measuring nothing fails too. After a real improvement, lower them.
func TestHardBoardsNeedFewStates(t *testing.T) {
	room := map[string]int{"6x8": 304, "deep-search": 26, "most-tilings": 592, "two-arms": 644, "most-states": 1984}
	for name, g := range hardLegal {
		want, used, unused := strconv.Itoa(backtrack(g)), 0, make([]state, 10000)
		for _, turned := range g.symmetries() {
			copy(lists[0][:], unused)
			expect(t, want, turned)
			for i := 0; i < len(unused) && lists[0][i] != unused[i]; i++ {
				used++
			}
		}
		if used != room[name] {
			t.Errorf("%s: room for %d states, want %d", name, used, room[name])
		}
	}
}
