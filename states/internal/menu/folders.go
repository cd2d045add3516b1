package menu

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// entry is a row of the browser.
type entry struct {
	name, note, path string
	folder           bool
}

// listFolder lists the parent folder, the subfolders, and then the accepted files. Hidden entries are left out.
func listFolder(folder string, accepts func(string) bool) ([]entry, error) {
	var up, folders, files []entry
	if parent := filepath.Dir(folder); parent != folder {
		up = []entry{{name: "Up one folder", path: parent, folder: true}}
	} else if runtime.GOOS == "windows" {
		up = otherDrives(folder)
	}
	found, err := os.ReadDir(folder)
	slices.SortFunc(found, func(a, b fs.DirEntry) int { return cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	for _, item := range found {
		name := item.Name()
		if strings.HasPrefix(name, ".") || item.Type().IsRegular() && !accepts(name) {
			continue
		}
		path := filepath.Join(folder, name)
		if info, err := os.Stat(path); err == nil && info.IsDir() { // through any link
			folders = append(folders, entry{name: name, note: "Folder", path: path, folder: true})
		} else if err == nil && accepts(name) {
			files = append(files, entry{name: name, note: fmt.Sprintf("%d kB", (info.Size()+999)/1000), path: path})
		}
	}
	return slices.Concat(up, folders, files), err
}

// otherDrives lists the other drives. They replace the parent entry at the root of a drive, so that each can be reached
// without typing.
func otherDrives(root string) (drives []entry) {
	for letter := 'A'; letter <= 'Z'; letter++ {
		path := string(letter) + `:\`
		if _, err := os.Stat(path); err == nil && !strings.EqualFold(path, root) {
			drives = append(drives, entry{name: path, note: "Drive", path: path, folder: true})
		}
	}
	return drives
}
