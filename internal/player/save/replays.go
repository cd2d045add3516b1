package save

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gyre/internal/base/datafile"
	"gyre/internal/content/blueprint"
)

// A profile's replays are in two folders. The oldest in the recent folder are deleted to stay within the limits,
// and those that the player chose to keep are never deleted automatically.
const (
	recentFolder = "recent"
	keptFolder   = "kept"

	maxRecent      = 20
	maxRecentBytes = 300 << 20
)

// A Replay is a replay file that belongs to a profile.
type Replay struct {
	Path string
	Kept bool

	size  int64
	saved time.Time
}

// Replays lists the profile's replays, newest first. It and the other methods on replays are safe for concurrent
// use.
func (f *File) Replays() (all []Replay) {
	for _, folder := range [...]string{recentFolder, keptFolder} {
		entries, _ := os.ReadDir(f.store.path(f.ID, folder)) // the folder does not exist before the first replay
		for _, entry := range entries {
			if info, err := entry.Info(); err == nil && datafile.IsFile(info.Mode()) && filepath.Ext(entry.Name()) != temporaryExtension {
				all = append(all, Replay{f.store.path(f.ID, folder, entry.Name()), folder == keptFolder, info.Size(), info.ModTime()})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b Replay) int { return cmp.Or(b.saved.Compare(a.saved), cmp.Compare(b.Path, a.Path)) })
	return all
}

// AddReplay saves a replay in the recent folder, and deletes the oldest there that exceed the limits. After an
// error it stays in memory, and the next Flush tries again.
func (f *File) AddReplay(data []byte, extension string) (path string, err error) {
	path = f.store.path(f.ID, recentFolder, time.Now().Format("2006-01-02-150405-")+blueprint.FileName(data, "")[:8]+extension)
	if err := f.backlog.writeReplay(f.store.disk, path, data); err != nil {
		return "", err
	}
	count := 0
	size := int64(0)
	for _, r := range f.Replays() {
		if r.Kept {
			continue
		}
		count++
		size += r.size
		if (count > maxRecent || size > maxRecentBytes) && r.Path != path {
			_ = os.Remove(r.Path) // another running copy of the game may have removed it already
		}
	}
	return path, nil
}

// KeepReplay moves a replay to the kept folder, where it is never deleted automatically.
func (f *File) KeepReplay(r Replay) error {
	folder := f.store.path(f.ID, keptFolder)
	return cmp.Or(os.MkdirAll(folder, 0o755), f.store.disk.rename(r.Path, filepath.Join(folder, filepath.Base(r.Path))))
}

// KeepChanged keeps new content for the replay at a path, and returns where it now is. One of the profile's own is
// replaced, and holds its place in the list. Any other file, such as a friend's, is left as it is.
func (f *File) KeepChanged(path string, data []byte) (kept string, err error) {
	all := f.Replays()
	own := slices.IndexFunc(all, func(r Replay) bool { return r.Path == path })
	folder := f.store.path(f.ID, keptFolder)
	kept = filepath.Join(folder, filepath.Base(path))
	if _, err := os.Lstat(kept); own < 0 || kept != path && err == nil { // the name is a stranger's, or is taken
		kept = freePath(folder, "replay", filepath.Ext(path))
	}
	if err := writeAtomically(f.store.disk, kept, data); err != nil || own < 0 {
		return kept, err
	}
	_ = os.Chtimes(kept, time.Time{}, all[own].saved) // failing that, it moves to the top of the list
	if kept != path {
		_ = os.Remove(path) // failing that, it goes when it is the oldest
	}
	return kept, nil
}

// DeleteReplay moves a replay to the trash folder.
func (f *File) DeleteReplay(r Replay) error {
	trash := filepath.Join(f.store.folder, trashFolder)
	return cmp.Or(os.MkdirAll(trash, 0o755), f.store.disk.rename(r.Path, freePath(trash, "replay", filepath.Ext(r.Path))))
}
