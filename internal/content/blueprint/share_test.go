package blueprint

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/content/parts"
	"gyre/internal/testing/check"
)

// elaborate returns the top stored in the fixtures, which uses every feature of a version 1 code.
func elaborate() Top {
	return Top{
		Label: Label{Name: "Zoë's 100% ##1 Волчок"}, Clockwise: true,
		Layer:  Part{Design: Design{5, 3.25, -1.5, 25, 3.1, "brass"}, Colours: [2]parts.Paint{"#E3242B", ""}},
		Disc:   Part{Stock: "hoop", Manual: map[string]float64{"mass_g": 22.5}},
		Driver: Part{Stock: "quill"},
	}
}

func same(t *testing.T, got, want Top) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func fixture(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	check.OK(t, err)
	return data
}

// seated returns the top stored in the version 2 code's fixture.
func seated() Top {
	top := elaborate()
	top.Disc.Stock = "crescent"
	top.Seat = 150
	return top
}

func TestCodesOfEveryVersionOpenHoweverTheyArePasted(t *testing.T) {
	for name, want := range map[string]Top{"code-1.txt": elaborate(), "code-2.txt": seated()} {
		code := strings.TrimSpace(string(fixture(t, name)))
		for _, pasted := range []string{
			code, " " + code + "\r\n", "Try this: `" + code + "`!", code + " is my best", code + " a", code + " 10-1",
			code[:40] + "\n  " + code[40:], code[:40] + "\u200b" + code[40:], code[:40] + "\u00a0" + code[40:],
			"> > " + code[:40] + "\r\n> > " + code[40:], "&gt; " + code[:40] + "\n&gt;&nbsp;" + code[40:], "**" + code + "**",
			strings.NewReplacer("_", `\_`, "-", `\-`).Replace(code), strings.ReplaceAll(code, "-", "\u2011"), width.Widen.String(code),
			"A code begins with GYRE1-, as in " + code, strings.Repeat("chatter ", 2000) + code,
		} {
			top, err := ReadCode(pasted)
			check.OK(t, err)
			same(t, top, want)
		}
	}
}

func TestANewCodeHasOnlyLettersAndDigitsAfterItsPrefix(t *testing.T) {
	for _, top := range []Top{elaborate(), seated()} {
		code, err := top.Code()
		check.OK(t, err)
		check.Equal(t, code+" is plain", regexp.MustCompile(`^GYRE2-[A-Z0-9]+$`).MatchString(code), true)
		again, err := ReadCode(strings.ToLower(code))
		check.OK(t, err)
		same(t, again, top)
	}
}

func TestWhatNoTopCanHoldIsRefused(t *testing.T) {
	code, err := encodeCode(bytes.Repeat([]byte(" "), 1<<20))
	check.OK(t, err)
	_, err = ReadCode(code)
	check.Says(t, err, "more than any top")

	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	entry, err := archive.Create("model.obj")
	check.OK(t, err)
	_, err = entry.Write(make([]byte, 10<<20))
	check.OK(t, errors.Join(err, archive.Close()))
	_, _, err = Unpack(packed.Bytes())
	check.Says(t, err, "unpacks to over")
	b := builder(t)
	b.Read = func(string) ([]byte, error) { return packed.Bytes(), nil }
	_, err = b.Model("a.zip", jobs.Silent)
	check.Says(t, err, "unpacks to over")
}

func TestAFileIsWrittenInTheOldestVersionThatHoldsItsTop(t *testing.T) {
	for name, version := range map[string]int{"top-1.gyretop": 1, "top-2.gyretop": 2} {
		top, files, err := Unpack(fixture(t, name))
		check.OK(t, err)
		top.Seat = 0 // the second still needs version 2, for its model's hub
		packed, err := top.Pack(func(string) ([]byte, error) { return files[0], nil })
		check.OK(t, err)
		check.Equal(t, name+" keeps its version", bytes.Contains(packed, fmt.Append(nil, `"version": `, version)), true)
	}
}

func TestAVersionTwoFileCarriesItsSeatAndItsModelsImbalance(t *testing.T) {
	top, files, err := Unpack(fixture(t, "top-2.gyretop"))
	check.OK(t, err)
	b := builder(t)
	b.Read = func(string) ([]byte, error) { return files[0], nil }
	built, err := b.Top(&top, jobs.Silent)
	check.OK(t, err)
	check.Equal(t, "seat", built.Seat, 90)
	// The layer is a disc of radius 24 mm with a boss of radius 6 mm and the same height, 12 mm from its middle.
	check.Near(t, "the layer's imbalance", built.Parts[parts.Layer].Inertial.Imbalance(), 0.012*36/(576+36), 1e-6)
}

func TestASeatBetweenNotchesIsRefused(t *testing.T) {
	top := seated()
	top.Seat = 45
	check.Says(t, top.Check(), top.Name, "multiple of 30°")
}

// Only a design's parameters are saved, so the shape generated from them must never change.
func TestAVersionOneDesignKeepsItsShape(t *testing.T) {
	layer := build(t, elaborate()).Parts[parts.Layer]
	check.Near(t, "volume in mm³", 1e9*layer.Whole.Moments(nil).Mass, 7436.37, 0.1)
	check.Near(t, "bite", layer.Blades[0].Outline.Bite(), 0.758, 1e-3)
}

func TestACodeIsShortAndRefusesEverySlip(t *testing.T) {
	top := plain(t)
	checkCode(t, top, 150)
	top.Seat = 330
	checkCode(t, top, 180)
}

func checkCode(t *testing.T, top Top, maxLength int) {
	t.Helper()
	code, err := top.Code()
	check.OK(t, err)
	if len(code) > maxLength {
		t.Errorf("it has %d characters", len(code))
	}
	again, err := ReadCode(code)
	check.OK(t, err)
	same(t, again, top)
	for i := range len(code) - 1 {
		for _, slip := range []string{code[:i], code[:i] + code[i+1:], code[:i] + "x" + code[i+1:]} {
			if got, err := ReadCode(slip); err == nil {
				same(t, got, top) // the damage hit only padding bits
			}
		}
	}
	_, err = ReadCode("GYRE3-" + code[6:])
	check.Says(t, err, "newer version")
}

func TestAVersionOneFileCarriesItsModel(t *testing.T) {
	top, files, err := Unpack(fixture(t, "top-1.gyretop"))
	check.OK(t, err)
	b := builder(t)
	b.Read = func(string) ([]byte, error) { return files[0], nil }
	built, err := b.Top(&top, jobs.Silent)
	check.OK(t, err)
	check.Near(t, "the layer's mass", built.Parts[parts.Layer].Inertial.Mass, 0.008754095*1270/1240, 1e-7)

	_, err = top.Code()
	check.Says(t, err, "as a file")
	packed, err := top.Pack(b.Read)
	check.OK(t, err)
	again, _, err := Unpack(packed)
	check.OK(t, err)
	same(t, again, top)
	_, _, err = Unpack(packed[:len(packed)/2])
	check.Says(t, err, "cut short")
	_, _, err = Unpack(bytes.Replace(packed, []byte("24.000"), []byte("25.000"), 1))
	check.Says(t, err, top.Layer.Model.File)
}

func asJSON(t *testing.T, top Top) string {
	t.Helper()
	text, err := json.Marshal(top)
	check.OK(t, err)
	return string(text)
}

// FuzzCode tries each input both as a code and as the JSON inside one, since random text would never pass the
// checksum.
func FuzzCode(f *testing.F) {
	text, err := json.Marshal(elaborate())
	check.OK(f, err)
	f.Add(string(text))
	f.Add(string(fixture(f, "code-1.txt")))
	f.Add(string(fixture(f, "code-2.txt")))
	f.Fuzz(func(t *testing.T, text string) {
		packed, err := encodeCode([]byte(text))
		check.OK(t, err)
		for _, code := range []string{text, packed} {
			top, err := ReadCode(code)
			if err != nil {
				continue
			}
			if built, err := builder(t).Top(&top, jobs.Silent); err == nil && !(built.Spec().Transverse > 0) {
				t.Errorf("%+v has no inertia", top)
			}
			code, err = top.Code()
			check.OK(t, err)
			again, err := ReadCode(code)
			check.OK(t, err)
			check.Equal(t, "the top after a round trip", asJSON(t, again), asJSON(t, top))
		}
	})
}

// FuzzSharedFile tries each input both as a file, and as the top.json of one that has the fixtures' models, since a
// change would never pass the checksums.
func FuzzSharedFile(f *testing.F) {
	models := map[string][]byte{}
	for _, name := range []string{"top-1.gyretop", "top-2.gyretop", "whole-2.gyretop", "kit-2.gyretop"} {
		top, files, err := Unpack(fixture(f, name))
		check.OK(f, err)
		for i, file := range top.Files() {
			models[file] = files[i]
		}
		text, err := json.Marshal(sharedTop{Version, top})
		check.OK(f, err)
		f.Add(text)
	}
	f.Add(fixture(f, "top-1.gyretop"))
	f.Fuzz(func(t *testing.T, data []byte) {
		var packed bytes.Buffer
		archive := zip.NewWriter(&packed)
		for name, model := range models {
			check.OK(t, datafile.AddToZip(archive, name, model))
		}
		check.OK(t, errors.Join(datafile.AddToZip(archive, topEntry, data), archive.Close()))
		for _, file := range [][]byte{data, packed.Bytes()} {
			top, files, err := Unpack(file)
			if err != nil {
				continue
			}
			b := builder(t)
			b.Read = func(name string) ([]byte, error) { return files[slices.Index(top.Files(), name)], nil }
			if built, err := b.Top(&top, jobs.Silent); err == nil && !(built.Spec().Transverse > 0) {
				t.Errorf("%+v has no inertia", top)
			}
		}
	})
}
