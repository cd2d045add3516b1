package input

import (
	"encoding/binary"
	"encoding/hex"
)

// A guid names a model of joystick and its firmware, as SDL and GLFW do. It usually has four little-endian numbers of
// two bytes, each followed by two spare bytes: the bus, the vendor, the product and the version. A device that lacks
// those has part of its name there instead.
type guid [16]byte

func parseGUID(text string) (g guid, ok bool) {
	bytes, err := hex.DecodeString(text)
	copy(g[:], bytes)
	return g, err == nil && len(bytes) == len(g)
}

func (g guid) String() string { return hex.EncodeToString(g[:]) }

func (g guid) word(i int) uint16 { return binary.LittleEndian.Uint16(g[2*i:]) }

// A product is a USB vendor id and product id.
type product struct{ vendor, id uint16 }

// Vendor ids.
const (
	microsoft = 0x045e
	sony      = 0x054c
	nintendo  = 0x057e
	valve     = 0x28de
)

// product returns the zero value for a GUID that is made of a name.
func (g guid) product() product {
	if g.word(3) != 0 || g.word(5) != 0 || g.word(2) == 0 {
		return product{}
	}
	return product{g.word(2), g.word(4)}
}

func (g guid) version() int { return int(g.word(6)) }

func (g guid) bluetooth() bool {
	const bus = 5
	return g.word(0) == bus
}

// renewed converts a GUID from before SDL 2.0.5, which old mapping files still hold. Any other is returned as it is.
func (g guid) renewed(system string) guid {
	const usb = 3
	switch {
	case system == windows && string(g[10:]) == "PIDVID":
		return guid{0: usb, 4: g[0], 5: g[1], 8: g[2], 9: g[3]}
	case system == macOS && g == guid{0: g[0], 1: g[1], 8: g[8], 9: g[9]}:
		return guid{0: usb, 4: g[0], 5: g[1], 8: g[8], 9: g[9]}
	}
	return g
}
