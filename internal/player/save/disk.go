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
)

// disk is the steps of a write, so that a test can fail each of them.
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

const temporaryEnding = ".tmp"

type realDisk struct{}

func (realDisk) rename(from, to string) error { return os.Rename(from, to) }

func (realDisk) create(folder string) (file, error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return nil, err
	}
	return os.CreateTemp(folder, "*"+temporaryEnding)
}

// syncFolder makes a rename last through a power cut. Windows and some network disks cannot, and need not.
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

// replace leaves the path with its old content or the new, whenever it fails or the power goes.
func replace(d disk, path string, data []byte) error {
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
		_ = os.Remove(f.Name()) // if this fails too, a later sweep takes it
		return err
	}
	return d.syncFolder(filepath.Dir(path))
}

// freePath is a path in the folder that is named by the time, and that nothing has.
func freePath(folder, stem, ending string) string {
	stamp := time.Now().Format("2006-01-02-150405")
	for n := 1; ; n++ {
		path := filepath.Join(folder, fmt.Sprintf("%s-%s-%d%s", stem, stamp, n, ending))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// Export writes a new file for the player to take away. It never overwrites one, or leaves half of one.
func Export(folder, stem, ending string, data []byte) (path string, err error) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	for {
		path = freePath(folder, stem, ending)
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) { // another worker was quicker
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
