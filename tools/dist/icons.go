package main

import (
	"bytes"
	"encoding/binary"
	"image/png"
	"io/fs"
	"slices"

	"github.com/disintegration/imaging"
)

// iconFile is 512 pixels square. `make generate` paints it.
const iconFile = "gyre.png"

// scaled returns the icon as a PNG file at each size. The icon formats of Windows and macOS both embed PNG files
// unchanged.
func scaled(sources fs.FS, sizes ...int) (all [][]byte, err error) {
	data, err := fs.ReadFile(sources, iconFile)
	if err != nil {
		return nil, err
	}
	icon, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	for _, size := range sizes {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, imaging.Resize(icon, size, size, imaging.Lanczos)); err != nil {
			return nil, err
		}
		all = append(all, encoded.Bytes())
	}
	return all, nil
}

// windowsIcon returns an ICO file: a header of 6 bytes, an entry of 16 for each image, and then the images.
func windowsIcon(sources fs.FS) ([]byte, error) {
	sizes := []int{16, 24, 32, 48, 64, 256}
	pictures, err := scaled(sources, sizes...)
	head := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	offset := 6 + 16*len(sizes)
	for i, picture := range pictures {
		head = append(head, byte(sizes[i]), byte(sizes[i]), 0, 0, 1, 0, 32, 0) // 256 is written 0; one plane of 32 bits
		head = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(head, uint32(len(picture))), uint32(offset))
		offset += len(picture)
	}
	return append(head, slices.Concat(pictures...)...), err
}

// macIcon returns an ICNS file: a chunk that contains a chunk for each image. A chunk starts with a type and a
// length that includes those 8 bytes.
func macIcon(sources fs.FS) ([]byte, error) {
	chunk := func(kind string, data []byte) []byte {
		return append(binary.BigEndian.AppendUint32([]byte(kind), uint32(8+len(data))), data...)
	}
	pictures, err := scaled(sources, 32, 64, 128, 256, 512)
	var chunks []byte
	for i, picture := range pictures {
		chunks = append(chunks, chunk([...]string{"ic11", "ic12", "ic07", "ic08", "ic09"}[i], picture)...)
	}
	return chunk("icns", chunks), err
}
