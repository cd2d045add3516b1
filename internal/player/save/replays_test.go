package save

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"gyre/internal/testing/check"
)

func TestAChangedReplayIsKeptInItsPlaceAndReplacesNoOther(t *testing.T) {
	f := NewStore(t.TempDir()).OpenLast()
	add := func(content string, age time.Duration) string {
		path, err := f.AddReplay([]byte(content), ".gyrereplay")
		check.OK(t, err)
		check.OK(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
		return path
	}
	listed := func() (all string) {
		for _, r := range f.Replays() {
			content, err := os.ReadFile(r.Path)
			check.OK(t, err)
			all += filepath.Base(filepath.Dir(r.Path)) + ":" + string(content) + " "
		}
		return all
	}
	older := add("older", 2*time.Hour)
	newer := add("newer", time.Hour)
	kept, err := f.KeepChanged(older, []byte("once"))
	check.OK(t, err)
	_, err = f.KeepChanged(kept, []byte("twice"))
	check.OK(t, err)
	check.Equal(t, "the list", listed(), "recent:newer kept:twice ")

	check.OK(t, os.WriteFile(filepath.Join(filepath.Dir(kept), filepath.Base(newer)), []byte("namesake"), 0o644))
	_, err = f.KeepChanged(newer, []byte("changed"))
	check.OK(t, err)
	check.Equal(t, "the list with a namesake", listed(), "kept:namesake kept:changed kept:twice ")
}
