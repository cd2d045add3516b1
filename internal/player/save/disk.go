package save

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"

	"gyre/internal/base/datafile"
)

// disk is the file operations that an atomic write uses. Tests substitute one that fails at a chosen step.
type disk interface {
	create(folder string) (file, error) // a new temporary file
	rename(from, to string) error
	syncFolder(folder string) error
}

type file interface {
	io.WriteCloser
	Name() string
	Sync() error
}

type realDisk struct{}

func (realDisk) rename(from, to string) error { return datafile.Rename(from, to) }

func (realDisk) create(folder string) (file, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	return createTemporary(folder)
}

// syncFolder flushes a folder, so that a rename in it survives a power cut. Windows and some network file systems
// neither support nor need this.
func (realDisk) syncFolder(folder string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	f, err := os.Open(folder)
	if err != nil {
		return err
	}
	if err = f.Sync(); errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.EINVAL) {
		err = nil
	}
	return errors.Join(err, f.Close())
}

// writeAtomically replaces a file by writing a temporary one and renaming it. Whenever it fails or the power is
// cut, the path holds either the whole old content or the whole new.
func writeAtomically(d disk, path string, data []byte) error {
	f, err := d.create(filepath.Dir(path))
	if err != nil {
		return err
	}
	if _, err = f.Write(data); err == nil {
		err = f.Sync()
	}
	if err = cmp.Or(err, f.Close()); err == nil {
		err = d.rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name()) // if this fails too, clearTemporaries deletes it later
		return err
	}
	return d.syncFolder(filepath.Dir(path))
}

// freePath returns an unused path in the folder, made of the stem, the current time, a counter and the extension.
func freePath(folder, stem, extension string) string {
	stamp := time.Now().Format("2006-01-02-150405")
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%s-%s-%d%s", stem, stamp, n, extension))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// Export writes a new, timestamped file in the folder, and returns its path. It never overwrites a file, and
// removes a partly written one.
func Export(folder, stem, extension string, data []byte) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	for {
		path = freePath(folder, stem, extension)
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) { // another goroutine or process took the name first
			continue
		} else if err != nil {
			return "", err
		}
		_, err = f.Write(data)
		if err = errors.Join(err, f.Close()); err != nil {
			return "", errors.Join(err, os.Remove(path))
		}
		return path, nil
	}
}
