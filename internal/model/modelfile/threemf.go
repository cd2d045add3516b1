package modelfile

import (
	"archive/zip"
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/url"
	"path"
	"strings"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
)

// A 3MF file is a zip archive of XML documents. One of them has a build: a list of items, each of which places an
// object. An object is a mesh, or a list of components that place other objects, which may be in other documents.

// threeMFRoot is where the document with the build is by convention.
const threeMFRoot = "3d/3dmodel.model"

// A threeMFReader holds the state of reading one 3MF file.
type threeMFReader struct {
	*reader
	entries   map[string]*zip.File // by entryName
	documents map[string]*threeMFDocument
	report    jobs.Report
	size      int64 // of all the documents with meshes, unpacked
	done      int64 // how much of that has been read
	points    int   // in all the documents so far
	triangles int
	written   int // items and components

	slicer      slicerSettings
	materials   map[threeMFLook]int32
	coloursRead int // properties, in all the documents
	placed      int // objects, counting each time that one is placed
	built       int // triangles, likewise
	leftOut     int // modifiers, supports and the like
}

func (r *reader) readThreeMF(data io.Reader, size int64, report jobs.Report) error {
	packed := make([]byte, size)
	if _, err := io.ReadFull(data, packed); err != nil {
		return err
	}
	archive, err := datafile.OpenZip(bytes.NewReader(packed), size)
	if err != nil {
		return fmt.Errorf("%w, or is no 3MF file", err)
	}
	r.left = MaxBytes // from here on, the limit is on what it unpacks to
	r.Millimetres = true
	t := &threeMFReader{
		reader: r, report: report,
		entries: map[string]*zip.File{}, documents: map[string]*threeMFDocument{}, materials: map[threeMFLook]int32{},
	}
	for _, entry := range archive.File {
		t.entries[entryName(entry.Name)] = entry
		if strings.EqualFold(path.Ext(entry.Name), ".model") {
			t.size += int64(min(entry.UncompressedSize64, MaxBytes+1))
		}
	}
	if t.size > MaxBytes {
		return errUnpacksTooLarge
	}
	root, err := t.document(t.rootName())
	if err == nil {
		err = t.readSlicerSettings()
	}
	if err != nil {
		return err
	}
	return t.build(root)
}

var errUnpacksTooLarge = fmt.Errorf("it unpacks to more than the limit of %d MB", MaxBytes>>20)

// entryName reduces the ways of writing a path within the archive to one. Case does not matter, and a path may be
// escaped as in a URL.
func entryName(written string) string {
	if plain, err := url.PathUnescape(written); err == nil {
		written = plain
	}
	return strings.ToLower(path.Clean("/" + strings.ReplaceAll(written, `\`, "/"))[1:])
}

// rootName returns the name of the document with the build, as the archive's relationships give it.
func (t *threeMFReader) rootName() string {
	name := threeMFRoot
	_ = t.scan("_rels/.rels", func(e threeMFElement) error { // without them, the usual place will do
		if e.name == "Relationship" && strings.HasSuffix(e.text("Type"), "/3dmodel") {
			name = entryName(e.text("Target"))
		}
		return nil
	}, nil)
	return name
}

// unpack passes one entry's content to read, and prefixes any error with the entry's name.
func (t *threeMFReader) unpack(name string, read func(data io.Reader) error) error {
	entry := t.entries[name]
	if entry == nil {
		return fmt.Errorf("%.64q is missing from it", name)
	}
	if entry.UncompressedSize64 > uint64(t.left) { // package zip refuses an entry that is larger than it says
		return errUnpacksTooLarge
	}
	size := int64(entry.UncompressedSize64)
	t.left -= size
	data, err := entry.Open()
	if err == nil {
		progress := &progressReader{data, t.report, max(t.size, t.done+size), t.done}
		err = errors.Join(read(bufio.NewReaderSize(progress, 1<<16)), data.Close())
		t.done += size
	}
	if err != nil {
		return fmt.Errorf("%.64s: %w", entry.Name, err)
	}
	return nil
}

// A threeMFElement is a start tag, without its namespace prefixes, which differ from program to program.
type threeMFElement struct {
	name       string
	attributes []xml.Attr
	decoder    *xml.Decoder
}

// text returns an attribute's value, or "" if the element has none of that name.
func (e threeMFElement) text(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return strings.TrimSpace(attribute.Value)
		}
	}
	return ""
}

// content reads the text that follows the tag. It consumes the end tag of an empty element.
func (e threeMFElement) content() string {
	token, _ := e.decoder.RawToken() // the decoder returns the same error again to the next caller
	text, _ := token.(xml.CharData)
	return strings.TrimSpace(string(text))
}

// scan calls start for each start tag of an XML entry, and end, if it is not nil, for each end tag. The tags are
// streamed, since a mesh has millions.
func (t *threeMFReader) scan(name string, start func(threeMFElement) error, end func(name string)) error {
	return t.unpack(name, func(data io.Reader) error {
		decoder := xml.NewDecoder(datafile.Text(data))
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
		for {
			token, err := decoder.RawToken()
			if errors.Is(err, io.EOF) {
				return nil
			}
			if err != nil {
				return err
			}
			switch tag := token.(type) {
			case xml.StartElement:
				err = start(threeMFElement{tag.Name.Local, tag.Attr, decoder})
			case xml.EndElement:
				if end != nil {
					end(tag.Name.Local)
				}
			}
			if err != nil {
				line, _ := decoder.InputPos()
				return fmt.Errorf("line %d: %w", line, err)
			}
		}
	})
}
