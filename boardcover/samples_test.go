package main

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
)

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The samples judge other people's solutions too, so they keep to the statement to the byte: one
// space between numbers, none at a line's end, and one LF after every line, the last included.
// They are light as well: none may take backtracking by rows over three times as long as
// statement.in, even if it copies its board for each piece and has no test for a multiple of 3.
//
// A solution may store and scan its board by rows or by columns. So a sample that catches a mistake
// at a size limit needs a twin with rows and columns swapped, unless another sample does that job.
//
// Only this program must pass the inputs in testdata: past-* exceed the limits, and the others are
// laid out as people save or copy a file, with CRLF, trailing spaces or no last newline, say.
//
// An input that is too large for the brute force is compared only with its expected file.
// To see which, from the project's root: go test -v -run TestSamples ./...
func TestSamples(t *testing.T) {
	samples, _ := filepath.Glob("../samples/boardcover/[^.]*.in")
	beyond, _ := filepath.Glob("testdata/[^.]*.in")
	if len(samples) == 0 || len(beyond) == 0 {
		t.Fatalf("found %d samples and %d inputs in testdata, want both", len(samples), len(beyond))
	}
	for _, path := range append(samples, beyond...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			input := readFile(t, path)
			got, message := solve(input)
			want := strings.FieldsFunc(readFile(t, strings.TrimSuffix(path, "in")+"out"), isBlank)
			if !reflect.DeepEqual(strings.Fields(got), want) || message != "" && message != warning {
				t.Errorf("got %q, %q, want %q", got, message, want)
			}
			crossCheck(t, input)
		})
	}
}
