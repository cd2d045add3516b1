package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
)

// walk calls add for each file and folder, with the mode that it should have in the archive, whatever the build
// machine's system and umask. A folder's name ends in a slash.
func walk(files fs.FS, root string, add func(name string, mode fs.FileMode, data []byte) error) error {
	return fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return add(name+"/", fs.ModeDir|0o755, nil)
		}
		data, err := fs.ReadFile(files, name)
		if err != nil {
			return err
		}
		if slices.Contains([]string{"gyre", "gyre-sim", "gyre-relay", "install.sh"}, strings.TrimSuffix(path.Base(name), ".exe")) {
			return add(name, 0o755, data)
		}
		return add(name, 0o644, data)
	})
}

func tarball(files fs.FS, root string) ([]byte, error) {
	var packed bytes.Buffer
	compressor := gzip.NewWriter(&packed)
	archive := tar.NewWriter(compressor)
	err := walk(files, root, func(name string, mode fs.FileMode, data []byte) error {
		err := archive.WriteHeader(&tar.Header{Name: name, Mode: int64(mode.Perm()), Size: int64(len(data)), ModTime: time.Now().Truncate(time.Second)})
		if err == nil {
			_, err = archive.Write(data)
		}
		return err
	})
	err = errors.Join(err, archive.Close(), compressor.Close())
	return packed.Bytes(), err
}

func zipped(files fs.FS, root string) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err := walk(files, root, func(name string, mode fs.FileMode, data []byte) error {
		header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(mode)
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(data)
		}
		return err
	})
	err = errors.Join(err, archive.Close())
	return packed.Bytes(), err
}
