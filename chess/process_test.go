package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
)

// These tests run both programs as real processes.

// A program is the path of a built submission.
type program string

// An outcome is all that a finished process leaves.
type outcome struct {
	stdout, stderr string
	status         int
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	must(t, err)
	return string(text)
}

func build(t *testing.T, problem string) program {
	path := filepath.Join(t.TempDir(), problem+".exe")
	if log, err := exec.Command("go", "build", "-o", path, "../"+problem).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, log)
	}
	return program(path)
}

// execute runs the program. A nil stdout is captured. The deadline only turns a hang into a failure.
func (p program) execute(t *testing.T, stdin io.Reader, stdout io.Writer) outcome {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	var printed, messages strings.Builder
	cmd := exec.CommandContext(ctx, string(p))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, &messages
	if stdout == nil {
		cmd.Stdout = &printed
	}
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return outcome{printed.String(), messages.String(), cmd.ProcessState.ExitCode()}
}

// typed returns the text as a terminal gives it: the input is never closed.
func typed(t *testing.T, text string) *os.File {
	input, keys, err := os.Pipe()
	must(t, err)
	t.Cleanup(func() {
		input.Close()
		keys.Close()
	})
	_, err = keys.WriteString(text)
	must(t, err)
	return input
}

func TestStreamsAndExitStatus(t *testing.T) {
	for problem, input := range map[string]string{"chess": clean, "boardcover": "1\n2 3\n...\n...\n"} {
		p := build(t, problem)
		for text, want := range map[string]outcome{
			input:          {answer, "", 0},
			input + answer: {answer, problem + ": ignored the text after the last board\n", 0},
			"\xff\xfe\n":   {"", problem + `: line 1: found "\xff\xfe", want text saved as UTF-8` + "\n", 1},
		} {
			if got := p.execute(t, typed(t, text), nil); got != want {
				t.Errorf("%s on %q: got %+v, want %+v", problem, text, got, want)
			}
		}
		got := p.execute(t, typed(t, input+answer), typed(t, "")) // a stdout that cannot be written
		if got.status != 1 || !strings.HasPrefix(got.stderr, problem+": write ") || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("%s: got %+v, want one line about the write, and status 1", problem, got)
		}
	}
}

func TestSamples(t *testing.T) {
	for _, problem := range []string{"chess", "boardcover"} {
		p := build(t, problem)
		paths, err := filepath.Glob("../samples/" + problem + "/[^.]*.in")
		if len(paths) == 0 {
			t.Fatalf("%s has no samples: %v", problem, err)
		}
		for _, path := range paths {
			stem := strings.TrimSuffix(path, ".in")
			t.Run(problem+"/"+filepath.Base(stem), func(t *testing.T) {
				got, want := p.execute(t, strings.NewReader(readFile(t, path)), nil), readFile(t, stem+".out")
				if got.status != 0 || !reflect.DeepEqual(strings.Fields(got.stdout), strings.FieldsFunc(want, isBlank)) {
					t.Errorf("got %+v, want %q", got, want)
				}
			})
		}
	}
}
