package main

import "testing"

// rectangles holds the coverings of all-white boards, by height and then by width, as published in
// the On-Line Encyclopedia of Integer Sequences (oeis.org): A351322, A351323, A351324 and A233807.
var rectangles = map[int]map[int]string{
	1: {3: "0", 6: "0", 9: "0", 12: "0", 15: "0", 18: "0"},
	2: {3: "2", 6: "4", 9: "8", 12: "16", 15: "32", 18: "64"},
	3: {
		3: "0", 4: "4", 5: "0", 6: "8", 7: "0", 8: "16",
		9: "0", 10: "32", 11: "0", 12: "64", 15: "0", 18: "512",
	},
	4: {6: "18", 9: "88", 12: "468", 15: "2672", 18: "16072"},
	5: {6: "72", 9: "384", 12: "8544", 15: "76800"},
	6: {
		6: "162", 7: "520", 8: "1514", 9: "4312", 10: "13242",
		11: "39088", 12: "118586", 13: "361712", 14: "1103946", 15: "3403624",
		16: "10513130", 17: "32614696", 18: "101530170", 20: "990771834",
	},
	7:  {9: "22656", 12: "1795360", 15: "115363072"},
	8:  {9: "204184", 12: "29986082"},
	9:  {9: "1193600", 10: "9567192", 11: "63112256", 12: "467966840"},
	10: {12: "7758809670"},
	12: {12: "2033502499954"},
	15: {15: "458324092996867592192"},
}

func TestPublishedRectangles(t *testing.T) {
	for height, byWidth := range rectangles {
		for width, want := range byWidth {
			expect(t, want, whiteGrid(height, width), whiteGrid(width, height))
		}
	}
}
