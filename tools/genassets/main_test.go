package main

import (
	"bytes"
	"io/fs"
	"testing"

	"gyre/assets"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
)

// The pictures are left out: they take half a minute, and the physics does not read them.
func TestTheModelsAreThoseOfTheCatalogue(t *testing.T) {
	index, err := parts.ReadIndex(assets.FS())
	check.OK(t, err)
	files := map[string][]byte{}
	check.OK(t, addModels(files, index))
	kept, err := fs.Glob(assets.FS(), "models/*")
	check.OK(t, err)
	check.Equal(t, "the number of files", len(kept), len(files))
	for _, name := range kept {
		data, err := fs.ReadFile(assets.FS(), name)
		check.OK(t, err)
		if !bytes.Equal(data, files[name]) {
			t.Errorf("assets/%s is out of date; run `make generate`", name)
		}
	}
}
