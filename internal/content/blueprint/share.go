package blueprint

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"gyre/internal/base/datafile"
	"gyre/internal/model/modelfile"
)

// FileExtension is the extension of a share file, which is a zip archive of top.json and the top's attachments.
const FileExtension = ".gyretop"

// MaxFileBytes is the maximum size of a share file or an attachment.
const MaxFileBytes = modelfile.MaxBytes + 1<<20

const (
	topEntry   = "top.json"
	maxTopJSON = 256 << 10 // bytes; a top with every choice made takes under a tenth of it
)

type sharedTop struct {
	Version int `json:"version"`
	Top     Top `json:"top"`
}

// Pack encodes the top as a share file. read supplies the content of each attachment.
func (t Top) Pack(read func(name string) ([]byte, error)) ([]byte, error) {
	t.ID = ""
	text, err := json.MarshalIndent(sharedTop{t.FormatVersion(), t}, "", "  ")
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	err = errors.Join(err, datafile.AddToZip(archive, topEntry, text))
	for _, name := range t.Files() {
		data, readErr := read(name)
		err = errors.Join(err, readErr, datafile.AddToZip(archive, name, data))
	}
	err = errors.Join(err, archive.Close())
	if packed.Len() > MaxFileBytes {
		err = errors.New("its models together are over the limit of 200 MB")
	}
	return packed.Bytes(), err
}

// Unpack reads a share file. It returns the top, and the content of each of its Files.
func Unpack(data []byte) (t Top, files [][]byte, err error) {
	return unpack(bytes.NewReader(data), int64(len(data)))
}

// Open is Unpack for a path. It loads only what the top needs. An error begins with the file's name.
func Open(path string) (t Top, files [][]byte, err error) {
	file, size, err := datafile.OpenPath(path, MaxFileBytes)
	if err != nil {
		return t, nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if t, files, err = unpack(file, size); err != nil {
		return t, nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return t, files, nil
}

func unpack(data io.ReaderAt, size int64) (t Top, files [][]byte, err error) {
	archive, err := datafile.OpenZip(data, size)
	if err != nil {
		return t, nil, fmt.Errorf("%w, or is not a shared top", err)
	}
	if err := datafile.CheckUnpacked(archive, "", datafile.UnpackedLimit(size)); err != nil {
		return t, nil, err
	}
	text, err := datafile.ReadFile(archive, topEntry, maxTopJSON)
	if err != nil {
		return t, nil, err
	}
	shared, err := datafile.ReadVersioned(topEntry, text, Version, func(s *sharedTop) error { return s.Top.Check() })
	if err != nil {
		return t, nil, err
	}
	left := int64(MaxFileBytes)
	for _, name := range shared.Top.Files() {
		file, err := datafile.ReadFile(archive, name, left)
		if err != nil || FileName(file, ModelExtension) != name {
			return t, nil, cmp.Or(err, fmt.Errorf("its model %s is damaged", name))
		}
		files = append(files, file)
		left -= int64(len(file))
	}
	shared.Top.ID = ""
	return shared.Top, files, nil
}
