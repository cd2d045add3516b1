package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// tool returns the name of a C tool, such as gcc, for the target. Cross-compiling for Windows uses MinGW's.
func (t target) tool(name string) string {
	if t.OS == runtime.GOOS {
		return name
	}
	name = "x86_64-w64-mingw32-" + name
	if _, err := exec.LookPath(name + "-posix"); err == nil { // Debian has two, and only this has C++ threads
		return name + "-posix"
	}
	return name
}

// command runs a program with Go set up for the target, and returns what it printed.
func (t target) command(program string, args ...string) ([]byte, error) {
	command := exec.Command(program, args...)
	command.Env = append(os.Environ(), "GOOS="+t.OS, "GOARCH="+t.Arch, "CGO_ENABLED=1")
	command.Stderr = os.Stderr
	if t.OS != runtime.GOOS {
		command.Env = append(command.Env, "CC="+t.tool("gcc"), "CXX="+t.tool("g++"))
	}
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("%s %s: %w", program, strings.Join(args, " "), err)
	}
	return output, nil
}

// build puts the programs in a folder. The paths of the machine that built them are left out.
func (t target) build(sources fs.FS, work, folder string) error {
	game := "-s -w"
	if t.OS == "windows" {
		resources, err := t.compileResources(sources, work)
		if err != nil {
			return err
		}
		game += fmt.Sprintf(` -H windowsgui -extldflags '-static "%s"'`, filepath.ToSlash(resources))
	}
	folder += string(filepath.Separator)
	if _, err := t.command("go", "build", "-trimpath", "-ldflags", game, "-o", folder, "gyre/cmd/gyre"); err != nil {
		return err
	}
	// These tags leave out the C library's resolver, so that the relay runs on a server with any libc or none.
	_, err := t.command("go", "build", "-trimpath", "-tags", "netgo,osusergo", "-ldflags", "-s -w", "-o", folder, "gyre/cmd/gyre-sim", "gyre/cmd/gyre-relay")
	return err
}

// compileResources makes an object file of the icon and the version.
func (t target) compileResources(sources fs.FS, work string) (path string, err error) {
	script, scriptErr := t.fill(sources, "gyre.rc")
	icon, iconErr := windowsIcon(sources)
	if err := cmp.Or(scriptErr, iconErr, writeAll(work, map[string][]byte{"gyre.rc": script, "gyre.ico": icon})); err != nil {
		return "", err
	}
	path = filepath.Join(work, "resources.o")
	_, err = t.command(t.tool("windres"), "-I", work, "-i", filepath.Join(work, "gyre.rc"), "-o", path)
	return path, err
}
