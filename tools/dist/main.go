// Command dist builds the packages that players download. `make dist` runs it in the project's folder.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"gyre/internal/app/cli"
	"gyre/internal/base/version"
)

type flags struct {
	cli.Common
	Systems []string `arg:"" optional:"" enum:"linux,windows,darwin" help:"linux, windows or darwin. By default this one, and on Linux windows too."`
	Out     string   `default:"dist" help:"The folder to write to."`
}

// target is a system to build for. The templates in the packaging folder are filled in from it.
type target struct{ OS, Arch, Version string }

// VersionNumbers returns the version as the four comma-separated numbers of a Windows resource script.
func (t target) VersionNumbers() string { return strings.ReplaceAll(t.Version, ".", ",") + ",0" }

func (t target) name() string {
	return fmt.Sprintf("gyre-%s-%s-%s", t.Version, strings.Replace(t.OS, "darwin", "macos", 1), t.Arch)
}

func main() {
	program := cli.Program{Name: "dist", About: "Builds the packages that players download.", Stdout: os.Stdout, Stderr: os.Stderr}
	os.Exit(cli.Run(program, os.Args[1:], run))
}

func run(f *flags, _ string) error {
	if f.Systems == nil {
		f.Systems = []string{runtime.GOOS}
		if runtime.GOOS == "linux" {
			f.Systems = append(f.Systems, "windows")
		}
	}
	if err := os.MkdirAll(f.Out, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, system := range f.Systems {
		if system != runtime.GOOS && system != "windows" {
			return cli.Usage(fmt.Errorf("the package for %s can be built only there", system))
		}
		t := target{system, runtime.GOARCH, version.Number}
		if system == "windows" {
			t.Arch = "amd64" // cimgui-go ships no other library for Windows
		}
		fmt.Printf("Building %s. The first time takes several minutes.\n", t.name())
		name, data, err := t.pack()
		if err != nil {
			return fmt.Errorf("%s: %w", t.name(), err)
		}
		if err := os.WriteFile(filepath.Join(f.Out, name), data, 0o644); err != nil {
			return err
		}
		fmt.Printf("%s, %.1f MB\n", filepath.Join(f.Out, name), float64(len(data))/1e6)
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
	}
	return os.WriteFile(filepath.Join(f.Out, "SHA256SUMS"), sums, 0o644)
}

func (t target) pack() (name string, archive []byte, err error) {
	work, err := os.MkdirTemp("", "gyre-dist")
	if err != nil {
		return "", nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(work)) }()
	sources := os.DirFS("packaging")
	folder := filepath.Join(work, t.name())
	licences, err := t.licences()
	if err != nil {
		return "", nil, err
	}
	if err := t.layOut(sources, folder, licences); err != nil {
		return "", nil, err
	}
	if err := t.build(sources, work, filepath.Join(folder, t.programFolder())); err != nil {
		return "", nil, err
	}
	if t.OS == "darwin" { // Apple silicon runs only signed code, and an ad hoc signature is enough
		if _, err := t.command("codesign", "--force", "--deep", "--sign", "-", filepath.Join(folder, bundle)); err != nil {
			return "", nil, err
		}
	}
	if t.OS == "linux" {
		archive, err = tarball(os.DirFS(work), t.name())
		return t.name() + ".tar.gz", archive, err
	}
	archive, err = zipped(os.DirFS(work), t.name())
	return t.name() + ".zip", archive, err
}
