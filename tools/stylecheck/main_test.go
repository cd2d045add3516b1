package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRules(t *testing.T) {
	for statement, want := range map[string]string{
		"if x := f(); x > 0 {}":               "",
		"if v, ok := m[k]; ok {}":             "",
		"if x, y := p.X, p.Y; x < y {}":       "",
		"if err = f(); err != nil {}":         "",
		"if s.v, err = f(); err != nil {}":    "",
		"switch x := f(); x {}":               "",
		"switch x := f(); { case x > 0: }":    "",
		"switch x := f(); y := x.(type) {}":   "",
		"if x++; x > 0 {}":                    hiddenStatement,
		"if x += 2; x > 0 {}":                 hiddenStatement,
		"if f(); done {}":                     hiddenStatement,
		"if x = f(); x > 0 {}":                hiddenStatement,
		"if s.x = f(); s.x > 0 {}":            hiddenStatement,
		"if err = f(); done {}":               hiddenStatement,
		"if err = other; err != nil {}":       hiddenStatement,
		"if x := f(); s.x > 0 { g(x) }":       hiddenStatement,
		"if x, y := p.X, p.Y; x > 0 { g(y) }": hiddenStatement,
		"if a {} else if n++; b {}":           hiddenStatement,
		"switch x := f(); { case a: g(x) }":   hiddenStatement,
		"switch f(); y := x.(type) {}":        hiddenStatement,

		"a, b, c := f()":                       "",
		"a, b, c = b, c, a":                    "",
		"v[i], v[j] = v[j], v[i]":              "",
		"a, b = b, a+b":                        "",
		"s.last, s.now = s.now, f()":           "",
		"x, y := p.X, p.Y":                     "",
		"x, y := a.X*b.X, a.Y * b.Y":           "",
		"u, v := f(a, b), f(b, a)":             "",
		"low, high := mid-r, mid+r":            "",
		"low, high := -r, r":                   "",
		"low, high := 0, 1.5":                  "",
		"a, b = nil, nil":                      "",
		"for i, j := 0, n-1; i < j; i++ {}":    "",
		"a, b, c := 1, 2, 3":                   tooManyValues,
		"a, b, c = b, c, d":                    tooManyValues,
		"const a, b, c = 1, 2, 3":              tooManyValues,
		"for i, j, k := 0, 1, 2; i < j; i++{}": tooManyValues,
		"a, b = x, y":                          unrelatedPair,
		"a, b = 0, false":                      unrelatedPair,
		`a, b = 0, ""`:                         unrelatedPair,
		"a, b = a+1, f(b)":                     unrelatedPair,
		"a, b := p.X, q.Y":                     unrelatedPair,
		"a, b := f(), p.a":                     unrelatedPair,
		"var a, b = f(), 2":                    unrelatedPair,
	} {
		faults, err := checkFile("f.go", []byte("package p\nfunc _() {\n"+statement+"\n}"))
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, f := range faults {
			got += f.message
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", statement, got, want)
		}
	}
}

func TestCommand(t *testing.T) {
	const faulty = "package p\n\nvar a, b, c = 1, 2, 3\n"
	dir := t.TempDir()
	for path, text := range map[string]string{
		"clean/a.go":          "package p\n",
		"clean/testdata/b.go": faulty,
		"clean/.hidden/c.go":  faulty,
		"faulty/deep/d.go":    faulty,
		"broken/e.go":         "package",
	} {
		path = filepath.Join(dir, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		dir    string
		status int
		says   string
	}{
		{"clean", 0, ""},
		{"faulty", 1, "d.go:3: " + tooManyValues},
		{"broken", 2, "e.go"},
		{"missing", 2, "missing"},
	} {
		var out strings.Builder
		status := run([]string{filepath.Join(dir, c.dir)}, &out, &out)
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("%s: status %d and %q, want %d and %q", c.dir, status, out.String(), c.status, c.says)
		}
	}
}
