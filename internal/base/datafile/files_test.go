package datafile

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"gyre/internal/testing/check"
)

func TestAFileInTheCloudIsReadAndADeviceIsNot(t *testing.T) {
	for mode, isFile := range map[fs.FileMode]bool{
		0: true, fs.ModeIrregular: true,
		fs.ModeDir: false, fs.ModeDir | fs.ModeIrregular: false, fs.ModeNamedPipe: false, fs.ModeDevice: false, fs.ModeSocket: false,
	} {
		data, err := ReadFile(fstest.MapFS{"a": {Data: []byte("text"), Mode: mode}}, "a", 9)
		check.Equal(t, fmt.Sprint(mode, " is read"), err == nil && string(data) == "text", isFile)
	}
}

func TestARenameWaitsOnlyForAFileThatIsHeld(t *testing.T) {
	for _, c := range []struct {
		cause       error
		lasts       time.Duration
		fails       bool
		least, most time.Duration
	}{
		{sharingViolation, 300 * time.Millisecond, false, 300 * time.Millisecond, 400 * time.Millisecond},
		{accessDenied, time.Hour, true, 2 * time.Second, 2100 * time.Millisecond},
		{fs.ErrNotExist, time.Hour, true, 0, 0},
	} {
		var waited time.Duration
		err := retryWhileHeld(func() error {
			if waited < c.lasts {
				return &os.LinkError{Op: "rename", Err: c.cause}
			}
			return nil
		}, func(pause time.Duration) { waited += pause })
		if errors.Is(err, c.cause) != c.fails || waited < c.least || waited > c.most {
			t.Errorf("with %d for %v, it waited for %v and returned %v", c.cause, c.lasts, waited, err)
		}
	}
}

// zipOf returns an archive of so many compressed copies of a file, each named by the stem and a number.
func zipOf(t *testing.T, count int, stem string, content []byte) (*zip.Reader, error) {
	t.Helper()
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for i := range count {
		entry, err := archive.Create(fmt.Sprint(stem, i))
		check.OK(t, err)
		_, err = entry.Write(content)
		check.OK(t, err)
	}
	check.OK(t, archive.Close())
	return OpenZip(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
}

func TestAnArchiveIsBounded(t *testing.T) {
	_, err := zipOf(t, 600, strings.Repeat("a", 1000), nil)
	check.Says(t, err, "more files")
	_, err = zipOf(t, 1, strings.Repeat("a/", 17), nil)
	check.Says(t, err, "folders deep")

	archive, err := zipOf(t, 3, "files/", make([]byte, 1<<20))
	check.OK(t, err)
	check.OK(t, CheckUnpacked(archive, "files/", 3<<20))
	check.OK(t, CheckUnpacked(archive, "rounds/", 0))
	check.Says(t, CheckUnpacked(archive, "", 2<<20), "over 2 MB")
}

func TestAVersionedFileIsReadOnlyInAKnownVersion(t *testing.T) {
	type record struct {
		Version int `json:"version"`
		Count   int `json:"count"`
	}
	read := func(text string) (record, error) {
		return ReadVersioned("a.json", []byte(text), 2, func(r *record) error {
			if r.Count < 0 {
				return errors.New("its count is negative")
			}
			return nil
		})
	}
	got, err := read(`{"version": 2, "count": 7}`)
	check.OK(t, err)
	check.Equal(t, "the record", got, record{2, 7})
	for text, want := range map[string]string{
		`{"version": 3, "other": []}`: "newer", `{"count": 1}`: "version is 0", `{"version": 1, "count": -1}`: "negative", `{"version": "1"}`: "whole number",
	} {
		_, err := read(text)
		check.Says(t, err, "a.json: ", want)
		check.Equal(t, text+" is newer", errors.Is(err, ErrNewer), want == "newer")
	}
}

func TestASmallFileCannotFillTheMemory(t *testing.T) {
	type large struct {
		Room [1000]byte
	}
	type file struct {
		Lists [][]large `json:"lists"`
	}
	for _, item := range []string{"{}", "0"} {
		list := "[" + strings.Repeat(item+",", 99) + item + "]"
		_, err := ReadJSON[file]("a.json", strings.NewReader(`{"lists": [`+strings.Repeat(list+",", 99)+list+"]}"))
		check.Says(t, err, "a.json: lists[", "more items")
	}
}
