package replay

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gyre/internal/base/jobs"
	"gyre/internal/testing/check"
)

func TestNamingAReplayOfAnyVersionChangesItsTitleAndNothingElse(t *testing.T) {
	paths, err := filepath.Glob("testdata/*" + Ending)
	check.OK(t, err)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		check.OK(t, err)
		before, err := Read(path, data, jobs.Silent)
		check.OK(t, err)
		for _, text := range []string{strings.Repeat("𝄞", MaxNameLength), " ../C:\\Zoe\u0308\n\t<b>%s "} {
			data, _, err = Named(data, text)
			check.OK(t, err)
		}
		after, err := Read(path, data, jobs.Silent)
		check.OK(t, err)
		check.Equal(t, "the title", after.Title(), "../C:\\Zoë <b>%s")
		check.Equal(t, "entries", len(after.archive.File), len(before.archive.File)+1)
		for i, entry := range before.archive.File {
			check.Equal(t, entry.Name, after.archive.File[i].CRC32, entry.CRC32)
		}
		_, _, err = Named(data, " \n")
		check.Says(t, err, "cannot be empty")
	}
	_, _, err = Named([]byte("not a zip"), "A name")
	check.Says(t, err, "is not a replay")
}
