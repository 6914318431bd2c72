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

// A sample that is too large for the brute force is compared only with its expected file.
// To see which, from the project's root: go test -v -run TestSamples ./...
func TestSamples(t *testing.T) {
	paths, _ := filepath.Glob("../samples/boardcover/[^.]*.in")
	if len(paths) == 0 {
		t.Fatal("no samples")
	}
	for _, path := range paths {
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
