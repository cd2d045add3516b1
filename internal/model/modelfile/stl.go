package modelfile

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/geom"
	"gyre/internal/model/mesh"
)

// A binary STL file is a header, a count, and a record for each triangle: its
// normal, three corners and two spare bytes.
const (
	stlHeader = 84
	stlRecord = 50
)

// readSTL tells text from binary by the content, since many binary files begin
// with "solid" too. Normals are ignored: they are often zero or wrong.
func (r *reader) readSTL(data io.Reader, size int64) error {
	r.Mesh.Materials = []mesh.Material{plainMaterial("")}
	buffered := bufio.NewReader(data)
	start, err := buffered.Peek(int(min(size, 1024)))
	if err != nil {
		return err
	}
	text, _ := io.ReadAll(datafile.Text(bytes.NewReader(start))) // the sample may end in the middle of a character
	if !bytes.ContainsRune(bytes.TrimRight(text, "\x00"), 0) && (size < stlHeader || bytes.Contains(bytes.ToLower(text), []byte("solid"))) {
		return r.readTextSTL(buffered)
	}
	if size < stlHeader {
		return errors.New("it is too short to be an STL file")
	}
	count := int64(binary.LittleEndian.Uint32(start[80:]))
	room := (size - stlHeader) / stlRecord
	if count == 0 && (size-stlHeader)%stlRecord == 0 { // streaming exporters leave the count at zero
		count = room
	}
	switch {
	case count > room:
		return fmt.Errorf("it is cut short, or no STL file: its header promises %d triangles, and it holds %d", count, room)
	case count > MaxTriangles:
		return errTooMany
	case count < room:
		r.warn(fmt.Sprintf("%d bytes after the last triangle were ignored.", size-stlHeader-count*stlRecord))
	}
	if _, err := buffered.Discard(stlHeader); err != nil {
		return err
	}
	return r.readBinarySTL(buffered, int(count))
}

func (r *reader) readBinarySTL(data io.Reader, count int) error {
	m := r.Mesh
	m.Points = make([]geom.Vec, 0, 3*count)
	m.Faces = make([]mesh.Face, 0, count)
	record := make([]byte, stlRecord)
	number := func(i int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(record[4*i:]))) }
	for triangle := range count {
		if _, err := io.ReadFull(data, record); err != nil {
			return err
		}
		for i := 3; i < 12; i += 3 {
			p := geom.V(number(i), number(i+1), number(i+2))
			if !(p.Len() <= maxCoordinate) {
				return fmt.Errorf("triangle %d has a corner that is not a number, or is too far out", triangle+1)
			}
			m.Points = append(m.Points, p)
		}
		m.AddFace(int32(3*triangle), int32(3*triangle+1), int32(3*triangle+2))
	}
	return nil
}

func (r *reader) readTextSTL(data io.Reader) error {
	m := r.Mesh
	open := false
	var corners []int32
	err := readStatements(data, func(words []string) error {
		words = joinEnds(words)
		for i, word := range words {
			switch {
			case strings.EqualFold(word, "vertex"):
				var p [3]float64
				if err := readNumbers(words[i+1:], p[:]); err != nil {
					return err
				}
				if len(m.Points) == maxPoints {
					return errTooMany
				}
				corners, m.Points = append(corners, int32(len(m.Points))), append(m.Points, geom.V(p[0], p[1], p[2]))
			case strings.EqualFold(word, "endloop"), strings.EqualFold(word, "endfacet") && len(corners) > 0:
				if err := r.addPolygon(corners, nil, 0); err != nil {
					return err
				}
				corners = corners[:0]
			case strings.EqualFold(word, "solid"), strings.EqualFold(word, "endsolid"):
				open = len(word) == len("solid")
				if !slices.Contains(words, "facet") {
					r.beginObject(strings.Join(words[i+1:], " "))
					return nil
				}
			}
		}
		return nil
	})
	if err == nil && (len(corners) > 0 || open && len(m.Faces) > 0) {
		return errors.New(`it is cut short: it ends without "endsolid"`)
	}
	return err
}

// joinEnds joins "end solid", "end facet" and "end loop", as some exporters write them, into one word each.
func joinEnds(words []string) []string {
	joined := words[:0]
	for _, word := range words {
		last := len(joined) - 1
		if last >= 0 && strings.EqualFold(joined[last], "end") && slices.Contains([]string{"solid", "facet", "loop"}, strings.ToLower(word)) {
			joined[last] += word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

// EncodeSTL returns a binary STL file in millimetres, with z up as 3D printers expect.
func EncodeSTL(m *mesh.Mesh) []byte {
	data := binary.LittleEndian.AppendUint32(fmt.Appendf(nil, "%-80s", "Gyre, millimetres"), uint32(len(m.Faces)))
	for _, f := range m.Faces {
		a, b, c := m.Triangle(f)
		for _, v := range [...]geom.Vec{m.Normal(f).Unit(), a.Scale(1e3), b.Scale(1e3), c.Scale(1e3)} {
			for _, x := range [...]float64{v.X, -v.Z, v.Y} {
				data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(x)))
			}
		}
		data = append(data, 0, 0)
	}
	return data
}
