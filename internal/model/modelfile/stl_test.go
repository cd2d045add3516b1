package modelfile

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gyre/internal/base/geom"
	"gyre/internal/base/jobs"
	"gyre/internal/testing/check"
)

func stlFiles(t *testing.T) (text, binary string) {
	t.Helper()
	model, err := read("a.obj", pyramid)
	check.OK(t, err)
	text = "solid my vertex\n"
	for _, f := range model.Mesh.Faces {
		text += " facet normal nan nan nan\n  outer loop\n"
		for _, corner := range f.Corners {
			p := model.Mesh.Points[corner]
			text += fmt.Sprintln("   vertex", p.X, p.Y, p.Z)
		}
		text += "  endloop\n endfacet\n"
	}
	return text + "endsolid my vertex\n", string(EncodeSTL(model.Mesh.Moved(func(p geom.Vec) geom.Vec { return p.Scale(1e-3) })))
}

func TestAnSTLReadsTheSameHoweverItIsWritten(t *testing.T) {
	text, data := stlFiles(t)
	ways := encodings(t, text)
	ways["capitals"] = strings.ToUpper(text)
	ways["two solids"] = strings.Replace(text, "endfacet\n", "endfacet\nendsolid\nsolid b\n", 1)
	ways["one line"] = strings.ReplaceAll(strings.ReplaceAll(text, " my vertex", ""), "\n", " ")
	ways["ends in two words"] = strings.NewReplacer("endsolid", "end solid", "endloop", "end loop", "endfacet", "END FACET").Replace(text)
	ways["binary"] = data
	ways["binary called solid"] = "solid facet" + data[11:]
	ways["binary with no count"] = data[:80] + "\x00\x00\x00\x00" + data[84:]
	ways["binary with a tail"] = data + "\r\n"
	for name, content := range ways {
		t.Run(name, func(t *testing.T) {
			model, err := read("A.STL", content)
			check.OK(t, err)
			check.Equal(t, "faces", len(model.Mesh.Faces), 6)
			check.Near(t, "volume", model.Mesh.Moments(nil).Mass, 3, 1e-6)
		})
	}
}

func TestAnSTLThatIsCutShortAnywhereIsRefused(t *testing.T) {
	text, data := stlFiles(t)
	for _, whole := range []string{data, text[:strings.Index(text, "endsolid")+len("endsolid")]} {
		for length := range len(whole) {
			_, err := read("a.stl", whole[:length])
			check.Says(t, err, "a.stl: ")
		}
	}
}

// inflatedFS reports any size for its files, to test the limits without making huge files.
type inflatedFS struct {
	fstest.MapFS
	size int64
}

type sized struct {
	fs.FileInfo
	size int64
}

func (s sized) Size() int64 { return s.size }

func (h inflatedFS) Stat(name string) (fs.FileInfo, error) {
	info, err := h.MapFS.Stat(name)
	return sized{info, h.size}, err
}

func TestTheLimitsAreFoundFromTheSizeAndTheHeader(t *testing.T) {
	start := binary.LittleEndian.AppendUint32(make([]byte, 80), MaxTriangles+1)
	files := fstest.MapFS{"a.stl": {Data: append(start, make([]byte, 1000)...)}}
	_, err := Read(inflatedFS{files, MaxBytes + 1}, "a.stl", jobs.Silent)
	check.Says(t, err, "a.stl", "limit of 200 MB")
	_, err = Read(inflatedFS{files, stlHeader + stlRecord*(MaxTriangles+1)}, "a.stl", jobs.Silent)
	check.Says(t, err, "a.stl", "2 million triangles")
	_, err = read("a.obj", "v 0 0 0\n"+strings.Repeat("f"+strings.Repeat(" 1", 102)+"\n", MaxTriangles/100+1))
	check.Says(t, err, "a.obj", "2 million triangles")
}

func TestReadingReportsAndStops(t *testing.T) {
	var shares []float64
	_, err := Read(fstest.MapFS{"a.obj": {Data: bytes.Repeat([]byte("v 0 0 0\n"), 100_000)}}, "a.obj", func(share float64) error {
		shares = append(shares, share)
		if share > 0.3 {
			return context.Canceled
		}
		return nil
	})
	if !errors.Is(err, context.Canceled) || !slices.IsSorted(shares) || slices.Max(shares) > 0.5 {
		t.Errorf("it ended with %v after %v", err, shares)
	}
}
