package systemfont

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// Folders returns where an operating system, named as runtime.GOOS names it, keeps its fonts and its user's.
func Folders(system string, getenv func(string) string) (folders []string) {
	add := func(base string, under ...string) {
		if base != "" {
			folders = append(folders, filepath.Join(base, filepath.Join(under...)))
		}
	}
	home := getenv("HOME")
	switch system {
	case "windows":
		add(cmp.Or(getenv("SystemRoot"), `C:\Windows`), "Fonts")
		add(getenv("LOCALAPPDATA"), "Microsoft", "Windows", "Fonts")
	case "darwin":
		add("/System/Library/Fonts")
		add("/Library/Fonts")
		add(home, "Library", "Fonts")
	default:
		add(getenv("XDG_DATA_HOME"), "fonts")
		add(home, ".local", "share", "fonts")
		add(home, ".fonts")
		for _, data := range strings.Split(getenv("XDG_DATA_DIRS"), ":") {
			add(data, "fonts")
		}
		add("/usr/local/share/fonts")
		add("/usr/share/fonts")
		add("/run/host/fonts")                        // the host's, inside Flatpak and Steam's container
		add("/run/current-system/sw/share/X11/fonts") // NixOS
	}
	return folders
}

// usualFonts returns how the files of each system's own sans-serif faces for these scripts begin, in lower case. The
// Japanese ones are first: a Chinese face has most kanji too, but in shapes that look wrong in a Japanese name.
func usualFonts() []string {
	return []string{
		"yugothm", "yugothr", "meiryo.", "msgothic", "msyh.", "msjh.", "malgun.", "simsun.", "gulim", // Windows
		"ヒラギノ角ゴシック w4", "ヒラギノ角ゴシック w3", "hiragino sans gb", "stheiti light", "applesdgothicneo", "arial unicode", // macOS
		"notosanscjk-regular", "notosanscjk-vf", "notosanscjkjp-regular", "sourcehansans-regular", "notosansjp", "notosanssc", "notosanskr",
		"notosanscjk", "sourcehansans", "droidsansfallback", "wqy-microhei", "wqy-zenhei", "nanumgothic.",
	}
}

// fontFiles lists the fonts under some folders: the usual ones for these scripts in order of preference, and the rest.
func fontFiles(folders []string) (usual, others []string) {
	prefixes := usualFonts()
	rank := func(path string) int {
		name := strings.ToLower(norm.NFC.String(filepath.Base(path))) // macOS stores names decomposed
		return slices.IndexFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
	}
	listed := map[string]bool{}
	for _, folder := range folders {
		// A folder that is missing or closed has no fonts to give, so errors only end that branch of the walk.
		_ = fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, _ error) error {
			path := filepath.Join(folder, name)
			if listed[path] || !slices.Contains([]string{".ttf", ".ttc", ".otf", ".otc"}, strings.ToLower(filepath.Ext(name))) {
				return nil
			}
			listed[path] = true
			if rank(path) >= 0 {
				usual = append(usual, path)
			} else {
				others = append(others, path)
			}
			return nil
		})
	}
	slices.SortStableFunc(usual, func(a, b string) int { return rank(a) - rank(b) })
	return usual, others
}
