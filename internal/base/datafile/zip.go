package datafile

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"strings"
)

const (
	// maxDirectory is how much may be read to find and list an archive's entries, in bytes. It is enough for 5,000. The
	// list takes several times its size in memory, so the limit on a whole file is no bound on it.
	maxDirectory = 512 << 10
	// maxFolders is how deep an entry may lie. Package zip makes an entry of its own for each folder on the way.
	maxFolders = 16
)

// ErrNoZip is OpenZip's error for data that is no whole zip archive.
var ErrNoZip = errors.New("it is cut short")

var errTooManyEntries = errors.New("it holds more files than any real one does")

// OpenZip opens an archive from anyone, in bounded time and memory. It unpacks nothing.
func OpenZip(data io.ReaderAt, size int64) (*zip.Reader, error) {
	limited := &limitedReaderAt{ReaderAt: data, left: maxDirectory}
	archive, err := zip.NewReader(limited, size)
	switch {
	case errors.Is(err, errTooManyEntries):
		return nil, errTooManyEntries
	case archive == nil: // with an archive, the error is only that an entry's name would be unsafe to extract
		return nil, ErrNoZip
	}
	limited.lifted = true
	for _, entry := range archive.File {
		if strings.Count(entry.Name, "/")+strings.Count(entry.Name, `\`) > maxFolders {
			return nil, fmt.Errorf("it holds a file that is over %d folders deep", maxFolders)
		}
	}
	return archive, nil
}

// A limitedReaderAt fails once so many bytes have been read, until the limit is lifted.
type limitedReaderAt struct {
	io.ReaderAt
	left   int
	lifted bool
}

func (r *limitedReaderAt) ReadAt(into []byte, offset int64) (int, error) {
	if !r.lifted {
		r.left -= len(into)
		if r.left < 0 {
			return 0, errTooManyEntries
		}
	}
	return r.ReaderAt.ReadAt(into, offset)
}

// CheckUnpacked returns an error if the entries whose names have a prefix would unpack to more than limit bytes in all.
// Package zip holds each entry to the size that it declares.
func CheckUnpacked(archive *zip.Reader, prefix string, limit int64) error {
	left := uint64(limit)
	for _, entry := range archive.File {
		if !strings.HasPrefix(entry.Name, prefix) {
			continue
		}
		if entry.UncompressedSize64 > left {
			return fmt.Errorf("it unpacks to over %d MB, which no real file of its size does", limit>>20)
		}
		left -= entry.UncompressedSize64
	}
	return nil
}

// UnpackedLimit is the most that models and pictures in an archive of some size can really unpack to, in bytes. The game
// stores them uncompressed, but a person may have zipped them again, and a model in text then shrinks up to 20-fold.
func UnpackedLimit(size int64) int64 { return 8<<20 + 32*size }

// AddToZip adds a file to an archive without compression. Compressing a 100 MB model would take longer than the
// rest of its import.
func AddToZip(archive *zip.Writer, name string, data []byte) error {
	entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
	if err == nil {
		_, err = entry.Write(data)
	}
	return err
}
