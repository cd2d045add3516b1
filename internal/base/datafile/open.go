package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// IsFile reports whether a mode is that of a file with content, and not of a folder, a link, a pipe or a device. On
// Windows, Go calls a file irregular if a sync client such as OneDrive manages it, though it reads like any other.
func IsFile(mode fs.FileMode) bool { return mode.Type()&^fs.ModeIrregular == 0 }

// Open opens a file, and refuses one larger than limit bytes. An error begins with the file's name.
func Open(files fs.FS, name string, limit int64) (file fs.File, size int64, err error) {
	info, err := fs.Stat(files, name) // check first, because opening a named pipe would block
	switch {
	case err != nil:
	case !IsFile(info.Mode()):
		err = errors.New("it is a folder or a device, not a file")
	case info.Size() < 0: // an entry of an archive can claim any size
		err = errors.New("its size is impossible")
	case info.Size() > limit:
		err = tooLarge(info.Size(), limit)
	default:
		if file, err = files.Open(name); err == nil {
			return file, info.Size(), nil
		}
	}
	return nil, 0, fmt.Errorf("%s: %w", name, Cause(err))
}

func tooLarge(size, limit int64) error {
	if limit < 1<<20 {
		return fmt.Errorf("its %d KB are over the limit of %d KB", (size-1)>>10+1, limit>>10)
	}
	return fmt.Errorf("its %d MB are over the limit of %d MB", (size-1)>>20+1, limit>>20)
}

// ReadFile returns the whole content of a file, with the same checks and errors as Open.
func ReadFile(files fs.FS, name string, limit int64) ([]byte, error) {
	file, size, err := Open(files, name, limit)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // closing a file that was only read cannot lose data
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, size+1)); err != nil {
		return nil, fmt.Errorf("%s: %w", name, Cause(err))
	}
	return data.Bytes(), nil
}

// OpenPath is Open for an operating-system path, and returns a file that can be read at any offset.
func OpenPath(path string, limit int64) (file *os.File, size int64, err error) {
	files, name := Beside(path)
	opened, size, err := Open(files, name, limit)
	file, _ = opened.(*os.File) // which is what os.DirFS opens
	return file, size, err
}

// Beside splits an operating-system path into a file system rooted at its folder and the file's name in that.
func Beside(path string) (fs.FS, string) { return os.DirFS(filepath.Dir(path)), filepath.Base(path) }

// Cause strips the system call and the path from an error, for a message that names the file itself.
func Cause(err error) error {
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok {
		return wrapped.Err
	}
	return err
}
