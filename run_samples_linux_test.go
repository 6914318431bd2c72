package boardsolve

import (
	"fmt"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"unsafe"
)

// openTerminal returns the two ends of a new pseudo-terminal.
func openTerminal(t *testing.T) (screen, terminal *os.File) {
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	t.Cleanup(func() { screen.Close() })
	var number uint32 // 0 unlocks the terminal; the second request then stores its number
	for _, request := range []uintptr{syscall.TIOCSPTLCK, syscall.TIOCGPTN} {
		if _, _, errno := syscall.Syscall(syscall.SYS_IOCTL, screen.Fd(), request, uintptr(unsafe.Pointer(&number))); errno != 0 {
			t.Fatal(errno)
		}
	}
	terminal, err = os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|syscall.O_NOCTTY, 0)
	must(t, err)
	return screen, terminal
}

func TestColourOnATerminal(t *testing.T) {
	p := newProject(t, samples("1", "", ""))
	for noColor, want := range map[string]string{"": "\x1b[32mAC  \x1b[0m toy/1 ", "1": "AC   toy/1 "} {
		screen, terminal := openTerminal(t)
		p.env = []string{"NO_COLOR=" + noColor}
		cmd := p.command()
		cmd.Stdin, cmd.Stdout, cmd.Stderr = terminal, terminal, terminal
		cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
		must(t, cmd.Start())
		terminal.Close()
		shown, _ := io.ReadAll(screen) // a terminal ends with an error, not with EOF
		if err := cmd.Wait(); err != nil || !strings.HasPrefix(string(shown), want) || strings.Count(string(shown), "\n") != 2 {
			t.Errorf("NO_COLOR=%s: got %q, %v, want two lines that start %q", noColor, shown, err, want)
		}
	}
}
