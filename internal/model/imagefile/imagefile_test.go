package imagefile

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

func TestAPhotographIsTurnedAsItsCameraNotedAndScaledDown(t *testing.T) {
	var data bytes.Buffer
	check.OK(t, jpeg.Encode(&data, image.NewGray(image.Rect(0, 0, 2048, 1024)), nil))
	// An Exif segment whose one tag, the orientation, asks for a quarter turn.
	const exif = "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	p, err := Read(strings.NewReader(data.String()[:2] + exif + data.String()[2:]))
	check.OK(t, err)
	check.Equal(t, "size", p.Rect.Size(), image.Pt(StoredSide/2, StoredSide))
}

func TestWhatCannotBeUsedSaysWhy(t *testing.T) {
	encode := func(width int) string {
		var data bytes.Buffer
		check.OK(t, png.Encode(&data, image.NewGray(image.Rect(0, 0, width, 2))))
		return data.String()
	}
	for content, want := range map[string]string{
		encode(MaxSide + 1)[:40]: "8193 by 2 pixels; the limit is 8192", // from the header alone
		encode(MaxSide)[:40]:     "damaged or cut short",
		"<html>":                 "not a PNG or JPEG",
	} {
		_, err := Read(strings.NewReader(content))
		check.Says(t, err, want)
	}
}
