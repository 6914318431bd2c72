package main

import (
	"context"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for the program.
func TestMain(m *testing.M) {
	if os.Getenv("BOARDSOLVE_BE_MAIN") != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// typeAt runs the program as if at a terminal: its input is never closed. The deadline
// only turns a hang into a failure.
func typeAt(t *testing.T, input string, stdout io.Writer) (stderr string, status int) {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 30*time.Second)
	defer cancel()
	var messages strings.Builder
	cmd := exec.CommandContext(ctx, os.Args[0])
	cmd.Env, cmd.Stdout, cmd.Stderr = append(os.Environ(), "BOARDSOLVE_BE_MAIN=1"), stdout, &messages
	keys, err := cmd.StdinPipe()
	if err == nil {
		_, err = io.WriteString(keys, input)
	}
	if err == nil {
		err = cmd.Run()
	}
	if cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return messages.String(), cmd.ProcessState.ExitCode()
}

func TestStreamsAndExitStatus(t *testing.T) {
	for _, c := range []struct {
		input, stdout, stderr string
		status                int
	}{
		{clean, answer, "", 0},
		{clean + answer, answer, "chess: ignored the text after the last board\n", 0},
		{header + "BW\n", "", "chess: line 2: found 2 cells, want 10 a row\n", 1},
	} {
		var stdout strings.Builder
		stderr, status := typeAt(t, c.input, &stdout)
		if stdout.String() != c.stdout || stderr != c.stderr || status != c.status {
			t.Errorf("got %q, %q, status %d, want %+v", &stdout, stderr, status, c)
		}
	}
}

func TestFailedWrite(t *testing.T) {
	readOnly, err := os.Open(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer readOnly.Close()
	stderr, status := typeAt(t, clean+answer, readOnly)
	if status != 1 || !strings.HasPrefix(stderr, "chess: write ") || strings.Count(stderr, "\n") != 1 {
		t.Errorf("got %q, status %d, want one line about the write and status 1", stderr, status)
	}
}
