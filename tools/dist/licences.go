package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// bundledLicences returns the paths, within a module, of the licences of third-party code that it bundles.
func bundledLicences(module string) []string {
	return map[string][]string{
		"eliasnaur.com/font":              {"roboto/ttfs/LICENSE"},
		"github.com/AllenDang/cimgui-go":  {"cwrappers/imgui/LICENSE.txt"},
		"github.com/go-gl/glfw/v3.3/glfw": {"glfw/LICENSE.md"},
	}[module]
}

// extraNotices credits code that is linked but has no licence file in any module.
const extraNotices = `These are in github.com/AllenDang/cimgui-go too, under the MIT licence as it is given there:

cimgui, Copyright (c) 2015 Stephan Dilly
The stb libraries, Copyright (c) 2017 Sean Barrett
The ProggyClean typeface, Copyright (c) 2004, 2005 Tristan Grimmer
`

// licences returns the licence texts of everything that the programs link. It fails if any module has none.
func (t target) licences() ([]byte, error) {
	listed, err := t.command("go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Version}}\t{{.Dir}}{{end}}{{end}}", "gyre/cmd/...")
	if err != nil {
		return nil, err
	}
	root, err := t.command("go", "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	type part struct {
		title string
		files []string
	}
	// Some distributions keep Go's licence one folder up, or with their documentation.
	goRoot := string(bytes.TrimSpace(root))
	parts := []part{{"Go", firstMatch(goRoot+"/LICENSE", goRoot+"/../LICENSE", "/usr/share/licenses/go*/LICENSE", "/usr/share/doc/golang-*-src/copyright")}}
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		module := strings.Split(strings.TrimSpace(line), "\t")
		if len(module) != 3 {
			continue
		}
		files := licenceFiles(module[2])
		for _, name := range bundledLicences(module[0]) {
			files = append(files, filepath.Join(module[2], name))
		}
		parts = append(parts, part{module[0] + " " + module[1], files})
	}
	if t.OS == "windows" { // GCC's own libraries ask for no notice
		compiler, _ := exec.LookPath(t.tool("gcc")) // without it nothing is found, which is refused below
		shared := filepath.Dir(compiler) + "/../share/"
		files := firstMatch(shared + "doc/mingw-w64-common/copyright") // Debian has one for all
		for _, library := range [...]string{"crt", "winpthreads"} {
			files = append(files, firstMatch(shared+"licenses/"+library+"/COPYING*", shared+"licenses/mingw*-"+library+"/COPYING*")...)
		}
		parts = append(parts, part{"The MinGW-w64 runtime", files})
	}
	var text []byte
	for _, p := range parts {
		if len(p.files) == 0 {
			return nil, fmt.Errorf("no licence was found for %s", p.title)
		}
		text = fmt.Appendf(text, "%s\n%s\n\n", p.title, strings.Repeat("=", len(p.title)))
		for _, path := range p.files {
			licence, err := os.ReadFile(path)
			if err != nil {
				return nil, err
			}
			text = fmt.Appendf(text, "%s\n\n\n", bytes.TrimRight(licence, "\r\n"))
		}
	}
	return append(text, extraNotices...), nil
}

// firstMatch returns the files that match the first glob pattern to match any.
func firstMatch(patterns ...string) []string {
	for _, pattern := range patterns {
		if files, _ := filepath.Glob(filepath.Clean(pattern)); files != nil { // a malformed pattern matches nothing
			return files
		}
	}
	return nil
}

func licenceFiles(folder string) (files []string) {
	named := regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(\.(txt|md))?$`)
	entries, _ := os.ReadDir(folder) // an unreadable folder yields no files, which the caller refuses
	for _, entry := range entries {
		if named.MatchString(entry.Name()) {
			files = append(files, filepath.Join(folder, entry.Name()))
		}
	}
	return files
}
