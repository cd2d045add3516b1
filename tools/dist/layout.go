package main

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"text/template"
)

const bundle = "Gyre.app"

// programFolder is where the programs go within a package.
func (t target) programFolder() string {
	if t.OS == "darwin" {
		return bundle + "/Contents/MacOS"
	}
	return "."
}

// layOut writes every file of a package except the programs.
func (t target) layOut(sources fs.FS, folder string, licences []byte) (err error) {
	must := func(data []byte, failure error) []byte {
		err = errors.Join(err, failure)
		return data
	}
	files := map[string][]byte{"README.txt": must(t.fill(sources, "README.txt")), "LICENCES.txt": licences}
	switch t.OS {
	case "linux":
		for _, name := range [...]string{"gyre.desktop", iconFile, "install.sh"} {
			files[name] = must(fs.ReadFile(sources, name))
		}
	case "darwin":
		files[bundle+"/Contents/Info.plist"] = must(t.fill(sources, "Info.plist"))
		files[bundle+"/Contents/Resources/gyre.icns"] = must(macIcon(sources))
		files[bundle+"/Contents/Resources/LICENCES.txt"] = licences // users move the bundle without the files beside it
	}
	return errors.Join(err, writeAll(folder, files))
}

func (t target) fill(sources fs.FS, name string) ([]byte, error) {
	form, err := template.ParseFS(sources, name)
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err = form.Execute(&text, t)
	return text.Bytes(), err
}

func writeAll(folder string, files map[string][]byte) (err error) {
	for name, data := range files {
		path := filepath.Join(folder, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644))
	}
	return err
}
