package replay_test

import (
	"archive/zip"
	"bytes"
	"os"
	"testing"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/sim/moment"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

// watch does with a file what the viewer and the simulator do.
func watch(t *testing.T, c *parts.Catalogue, data []byte) {
	r, err := replay.Read("a.gyrereplay", data, jobs.Silent)
	if err != nil {
		check.Says(t, err, "a.gyrereplay: ")
		return
	}
	stadium, err := r.Stadium.Build()
	check.OK(t, err)
	stadium.Mesh()
	check.Equal(t, "tops to show", len(r.StandIns(c, jobs.Silent)), len(r.Tops))
	var now moment.Moment
	for p := replay.NewPlayback(r); p.Time < r.Length(); p.Advance(0.5) {
		p.Capture(&now)
		check.Equal(t, "tops", len(now.Tops), len(r.Seats))
	}
	_, _ = r.Verify(c) // any answer will do
}

// FuzzFile changes the bytes of a whole file, which mostly tries the archive.
func FuzzFile(f *testing.F) {
	for _, name := range []string{"testdata/duel-1.gyrereplay", shakeFixture} {
		data, err := os.ReadFile(name)
		check.OK(f, err)
		f.Add(data)
	}
	c := partstest.Catalogue(f)
	f.Fuzz(func(t *testing.T, data []byte) { watch(t, c, data) })
}

// FuzzEntries changes what is in a file, and keeps its checksums right. The motion is too large to be an input, so some
// bytes are written over it, at a distance from its end.
func FuzzEntries(f *testing.F) {
	data, err := os.ReadFile(shakeFixture)
	check.OK(f, err)
	header := entryOf(f, data, "replay.json")
	commands := entryOf(f, data, "rounds/1/commands")
	motion := entryOf(f, data, firstMotion)
	f.Add(header, commands, []byte{0}, uint32(1))
	overlapping := bytes.Replace(header, []byte("-122"), []byte("-60"), 1)
	check.Equal(f, "a pocket was moved", bytes.Equal(overlapping, header), false)
	f.Add(overlapping, commands, []byte{0xFF, 0x7F}, uint32(900))
	c := partstest.Catalogue(f)
	f.Fuzz(func(t *testing.T, header, commands, patch []byte, fromEnd uint32) {
		patched := bytes.Clone(motion)
		copy(patched[len(motion)-int(fromEnd%uint32(len(motion)+1)):], patch)
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		check.OK(t, datafile.AddToZip(archive, "replay.json", header))
		check.OK(t, datafile.AddToZip(archive, "rounds/1/commands", commands))
		check.OK(t, datafile.AddToZip(archive, firstMotion, patched))
		check.OK(t, archive.Close())
		watch(t, c, packed.Bytes())
	})
}
