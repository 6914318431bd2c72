//go:build !windows

package main

import (
	"context"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// The data segment is capped at 96 MiB (98304 KiB), as on some judges, where even an untouched
// array counts in full. macOS refuses the cap, so the cases run without it there. Linux refuses it
// only if a lower cap is already in force.
//
// The build names main.go: building the package would call git, which fails in a checkout that
// another user owns.
//
// The input is left open, as at a terminal. The deadline only turns a hang into a failure. Two
// redirections make I/O fail: a folder as stdin, and a stdout that is open only for reading.
func TestProcess(t *testing.T) {
	const script = `go build -o "$0" main.go || exit
		ulimit -d 98304 2>/dev/null
		export GOMAXPROCS=2 # the memory that Go keeps for each core counts too
		exec "$0" `
	program := t.TempDir() + "/chess" // one path, so that go build links it only once
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	t.Setenv("LC_ALL", "") // bash warns of a locale that is not installed
	for name, c := range map[string]struct {
		typed, redirection, stdout, stderr string
		status                             int
	}{
		"answer": {clean, "", answer, "", 0},
		"extra text": {clean + "more\n", "", answer,
			"chess: ignored the text after the last board\n", 0},
		"failed read": {clean, "</", "",
			"chess: read /dev/stdin: is a directory\n", 1},
		"failed write": {clean, "1</dev/null", "",
			"chess: write /dev/stdout: bad file descriptor\n", 1},
	} {
		var stderr strings.Builder
		cmd := exec.CommandContext(ctx, "sh", "-c", script+c.redirection, program)
		cmd.Stderr = &stderr
		keys, err := cmd.StdinPipe()
		if err != nil {
			t.Fatal(err)
		}
		io.WriteString(keys, c.typed)
		stdout, err := cmd.Output()
		if string(stdout) != c.stdout || stderr.String() != c.stderr ||
			cmd.ProcessState.ExitCode() != c.status {
			t.Errorf("%s: got %q, %.300q, %v, want %+v", name, stdout, &stderr, err, c)
		}
	}
}
