// Stylecheck keeps the code to one thought a line. It refuses two things that the usual linters allow:
//
//   - a statement hidden in the header of an if or a switch (see header.go);
//   - a multiple assignment of unrelated things (see assignment.go).
//
// Usage:
//
//	go run ./tools/stylecheck [DIR...]
//
// It reads every Go file under each directory, by default the current one, whatever its build tags. It prints
// "file:line: message" for each fault, and exits with 1 if there is any, or with 2 if it cannot read a file.
package main

import (
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// run checks the directories and returns the exit status.
func run(dirs []string, stdout, stderr io.Writer) int {
	if len(dirs) == 0 {
		dirs = []string{"."}
	}
	status := 0
	for _, dir := range dirs {
		faults, err := checkTree(strings.TrimSuffix(dir, "/..."))
		if err != nil {
			_, _ = fmt.Fprintln(stderr, "stylecheck:", err)
			return 2
		}
		for _, f := range faults {
			_, _ = fmt.Fprintf(stdout, "%s:%d: %s\n", f.position.Filename, f.position.Line, f.message)
			status = 1
		}
	}
	return status
}

// checkTree checks every Go file under root. Like the go command, it skips testdata and hidden directories.
func checkTree(root string) ([]fault, error) {
	var faults []fault
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			if path != root && (entry.Name() == "testdata" || strings.HasPrefix(entry.Name(), ".")) {
				return filepath.SkipDir
			}
			return nil
		}
		if filepath.Ext(path) != ".go" {
			return nil
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		found, err := checkFile(path, text)
		faults = append(faults, found...)
		return err
	})
	return faults, err
}
