package driver

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// ErrNoXvfb means that there is no virtual display to be had on this machine.
var ErrNoXvfb = errors.New("window tests need Linux and Xvfb; `make test` installs it")

// StartDisplay starts a private Xvfb, and points this process and its children
// at it with a strict OpenGL 4.1 and no sound device.
func StartDisplay() (stop func(), err error) {
	if _, err := exec.LookPath("Xvfb"); err != nil || runtime.GOOS != "linux" {
		return nil, ErrNoXvfb
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp", "-noreset")
	output, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := server.Start(); err != nil {
		return nil, err
	}
	stop = func() {
		_ = server.Process.Signal(os.Interrupt) // it may have ended already
		_ = server.Wait()
	}
	number, err := bufio.NewReader(output).ReadString('\n')
	for name, value := range map[string]string{
		"DISPLAY": ":" + strings.TrimSpace(number), "ALSA_CONFIG_PATH": os.DevNull,
		"LIBGL_ALWAYS_SOFTWARE": "1", "MESA_GL_VERSION_OVERRIDE": "4.1", "MESA_GLSL_VERSION_OVERRIDE": "410",
	} {
		err = errors.Join(err, os.Setenv(name, value))
	}
	if err != nil {
		stop()
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	return stop, nil
}

// RunTests is the body of a TestMain: it runs the tests on a private display,
// and returns the exit status. Where there can be none, it skips them all.
func RunTests(m interface{ Run() int }) int {
	stop, err := StartDisplay()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		if errors.Is(err, ErrNoXvfb) {
			return 0
		}
		return 1
	}
	defer stop()
	return m.Run()
}
