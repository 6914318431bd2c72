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

// The data segment is capped as on some judges, where even an untouched array counts in full.
// The input is left open, as at a terminal. The deadline only turns a hang into a failure.
func TestProcess(t *testing.T) {
	const script = `go build -o "$0" && ulimit -d 98304 && exec "$0" `
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	for _, c := range []struct {
		redirection, stdout, message string
		status                       int
	}{
		{"", "2\n", "ignored the text after the last board", 0},
		{"</", "", "read /dev/stdin: is a directory", 1},
		{"1</dev/null", "", "write /dev/stdout: bad file descriptor", 1},
	} {
		var stderr strings.Builder
		cmd := exec.CommandContext(ctx, "sh", "-c", script+c.redirection, t.TempDir()+"/boardcover")
		cmd.Stderr = &stderr
		keys, err := cmd.StdinPipe()
		must(t, err)
		io.WriteString(keys, "1\n2 3\n...\n...\nmore\n")
		stdout, err := cmd.Output()
		if string(stdout) != c.stdout || stderr.String() != "boardcover: "+c.message+"\n" ||
			cmd.ProcessState.ExitCode() != c.status {
			t.Errorf("got %q, %.300q, %v, want %+v", stdout, &stderr, err, c)
		}
	}
}
