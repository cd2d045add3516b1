package save

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
)

const temporaryExtension = ".tmp"

// A temporary is a file that is being written. While it is open, clearTemporaries leaves it alone, even in another
// running copy of the game.
type temporary struct {
	*os.File
	release func() error
}

func (t temporary) Close() error { return errors.Join(t.File.Close(), t.release()) }

func createTemporary(folder string) (file, error) {
	f, err := os.CreateTemp(folder, "*"+temporaryExtension)
	if err != nil {
		return nil, err
	}
	release, _ := hold(f.Name())
	return temporary{f, release}, nil
}

// hold marks a file as in use until it is released or the process dies, and reports whether it was free. Windows needs
// no mark, since it cannot remove an open file. On a file system that has no locks, every file counts as free.
func hold(path string) (release func() error, free bool) {
	if runtime.GOOS == "windows" {
		return func() error { return nil }, true
	}
	lock := flock.New(path)
	locked, err := lock.TryLock()
	return lock.Unlock, locked || err != nil
}

// isTemporary reports whether a name is one that createTemporary gives. The data folder may hold a player's own files too.
func isTemporary(name string) bool {
	number, found := strings.CutSuffix(name, temporaryExtension)
	return found && number != "" && strings.Trim(number, "0123456789") == ""
}

// clearTemporaries removes what a crash or a power cut has left of unfinished writes, beside the settings and in every
// profile. Errors are ignored, as they only waste space.
func (s *Store) clearTemporaries() {
	remove := func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && isTemporary(entry.Name()) {
			release, free := hold(path)
			if free {
				_ = os.Remove(path)
			}
			_ = release()
		}
		return nil
	}
	entries, _ := os.ReadDir(s.folder)
	for _, entry := range entries {
		_ = remove(filepath.Join(s.folder, entry.Name()), entry, nil)
	}
	_ = filepath.WalkDir(filepath.Join(s.folder, profilesFolder), remove)
}
