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

// Some judges cap the data segment, where even an untouched array counts in full. The input is
// left open, as at a terminal. The deadline only turns a hang into a failure.
func TestProcessUnderAMemoryCap(t *testing.T) {
	const script = `go build -o "$0" && ulimit -d 98304 && exec "$0"`
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, "sh", "-c", script, t.TempDir()+"/program")
	cmd.Stderr = &stderr
	keys, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	io.WriteString(keys, "1\n2 3\n...\n...\nmore\n")
	stdout, err := cmd.Output()
	if err != nil || string(stdout) != "2\n" || stderr.String() != "boardcover: "+ignored+"\n" {
		t.Errorf("got %q, %.300q, %v, want 2, the warning and status 0", stdout, &stderr, err)
	}
}
