package datafile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Open opens an ordinary file of at most so many bytes. Errors begin with the name.
func Open(files fs.FS, name string, limit int64) (file fs.File, size int64, err error) {
	info, err := fs.Stat(files, name) // before opening, which would wait for ever on a pipe
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is a folder or a device, not a file")
	case info.Size() > limit:
		err = fmt.Errorf("its %d MB are over the limit of %d MB", (info.Size()-1)>>20+1, limit>>20)
	default:
		if file, err = files.Open(name); err == nil {
			return file, info.Size(), nil
		}
	}
	return nil, 0, fmt.Errorf("%s: %w", name, Cause(err))
}

// ReadFile is like Open, and reads all of it.
func ReadFile(files fs.FS, name string, limit int64) ([]byte, error) {
	file, size, err := Open(files, name, limit)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, size+1)); err != nil {
		return nil, fmt.Errorf("%s: %w", name, Cause(err))
	}
	return data.Bytes(), nil
}

// Beside is the folder that holds a path, and the path's name within it.
func Beside(path string) (fs.FS, string) { return os.DirFS(filepath.Dir(path)), filepath.Base(path) }

// Cause strips the system call and the path from an error, for a message that names the file itself.
func Cause(err error) error {
	if wrapped, ok := errors.AsType[*fs.PathError](err); ok {
		return wrapped.Err
	}
	return err
}

// AddToZip stores a file as it is: for a model of 100 MB, compressing would take longer than weighing.
func AddToZip(archive *zip.Writer, name string, data []byte) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		_, err = entry.Write(data)
	}
	return err
}
