package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"gyre/internal/app/cli"
	"gyre/internal/base/jobs"
	"gyre/internal/content/blueprint"
	"gyre/internal/content/parts"
)

// An entry is a top that was named on the command line.
type entry struct {
	parts.Top
	label    string            // what to call it in a report
	directed bool              // the text fixed its spin direction
	plan     *blueprint.Top    // nil for a top of catalogue parts
	files    map[string][]byte // the plan's attachments, by name
}

// findTop resolves a stock id, layer+disc+driver, a share code or the path of a share file. Any of them may end in
// :cw or :ccw. A shared top otherwise keeps the direction that it was saved with.
func findTop(catalogue *parts.Catalogue, text string) (entry, error) {
	path := strings.TrimSuffix(strings.TrimSuffix(text, ":cw"), ":ccw")
	switch {
	case strings.EqualFold(filepath.Ext(path), blueprint.FileExtension):
		e, err := readShareFile(catalogue, path, text[len(path):])
		e.ID = text
		return e, err
	case blueprint.IsCode(text):
		suffix := regexp.MustCompile(`:\w*$`).FindString(text) // a colon elsewhere is part of the message round the code
		e, err := readShareCode(catalogue, strings.TrimSuffix(text, suffix), suffix)
		e.ID = text
		return e, cli.Usage(err)
	}
	top, directed, err := catalogue.Top(text)
	return entry{Top: top, label: text, directed: directed}, cli.Usage(err)
}

func readShareCode(catalogue *parts.Catalogue, code, suffix string) (entry, error) {
	plan, err := blueprint.ReadCode(code)
	if err != nil {
		return entry{}, err
	}
	return buildShared(catalogue, plan, nil, suffix)
}

func readShareFile(catalogue *parts.Catalogue, path, suffix string) (entry, error) {
	plan, contents, err := blueprint.Open(path)
	if err != nil {
		return entry{}, err
	}
	e, err := buildShared(catalogue, plan, contents, suffix)
	if err != nil {
		return entry{}, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return e, nil
}

// buildShared builds a player's top. contents are those of its attachments, in order, and suffix is empty or a colon
// and a spin direction.
func buildShared(catalogue *parts.Catalogue, plan blueprint.Top, contents [][]byte, suffix string) (entry, error) {
	_, direction, overridden, badSuffix := parts.CutDirection(suffix)
	if overridden {
		plan.Clockwise = direction == parts.Clockwise
	}
	e := entry{label: plan.Name, directed: true, plan: &plan, files: map[string][]byte{}}
	for i, name := range plan.Files() {
		e.files[name] = contents[i]
	}
	builder := blueprint.Builder{Catalogue: catalogue, Read: func(name string) ([]byte, error) { return e.files[name], nil }}
	var err error
	e.Top, err = builder.Top(&plan, jobs.Silent)
	return e, cmp.Or(badSuffix, err)
}
