package packet

import (
	"bytes"
	"errors"
	"fmt"
	"net/netip"
	"os"
	"reflect"
	"strings"
	"testing"

	"gyre/internal/testing/check"
)

// samples has one packet of each kind.
func samples() []Packet {
	return []Packet{
		{Kind: Register, ID: 1, Cookie: Token{2}, Room: Token{3}, Owner: Token{4}},
		{Kind: Join, ID: 1, Cookie: Token{2}, Room: Token{3}},
		{Kind: Refused, ID: 1, Reason: RoomFull},
		{Kind: Challenge, ID: 1, Cookie: Token{2}},
		{Kind: Registered, ID: 1},
		{Kind: Joined, ID: 1, Circuit: 5, Address: netip.MustParseAddrPort("192.0.2.7:27410")},
		{Kind: Introduce, ID: 1, Circuit: 5, Address: netip.MustParseAddrPort("[2001:db8::7]:9")},
		{Kind: Leave, ID: 1, Cookie: Token{2}, Room: Token{3}, Owner: Token{4}},
		{Kind: Data, ID: 5, Payload: []byte("sealed")},
		{Kind: Punch, ID: 5},
		{Kind: Query, ID: 1},
		{Kind: Answer, ID: 1, Secret: Token{6}, Name: "Zoë"},
	}
}

func TestVersion1StillReadsAndIsStillWritten(t *testing.T) {
	fixture, err := os.ReadFile("testdata/version1.hex")
	check.OK(t, err)
	lines := strings.Fields(string(fixture))
	for i, p := range samples() {
		check.Equal(t, "the bytes", fmt.Sprintf("%x", p.Append(nil)), lines[i])
		read, err := Parse(p.Append(nil))
		check.OK(t, err)
		if !reflect.DeepEqual(read, p) {
			t.Errorf("%v reads as %v", p, read)
		}
	}
}

func TestNoReplyIsLongerThanItsRequest(t *testing.T) {
	for request, replies := range map[Kind][]Kind{
		Register: {Challenge, Registered, Refused}, Join: {Challenge, Joined, Introduce, Refused}, Leave: {Challenge},
		Introduce: {Punch}, Query: {Answer},
	} {
		least, _ := bodySize(request)
		for _, reply := range replies {
			_, most := bodySize(reply)
			check.Equal(t, fmt.Sprintf("kind %d fits in kind %d", reply, request), most <= least, true)
		}
	}
}

func TestAnotherVersionIsToldApartAndItsRefusalIsUnderstood(t *testing.T) {
	for _, p := range samples() {
		data := p.Append(nil)
		data[1]++
		read, err := Parse(data)
		check.Equal(t, "the version is refused", errors.Is(err, ErrVersion), p.Kind != Refused)
		check.Equal(t, "the id", read.ID, p.ID)
	}
}

func TestAPacketOfTheWrongSizeIsMalformed(t *testing.T) {
	for _, p := range samples() {
		least, most := bodySize(p.Kind)
		padded := append(p.Append(nil), make([]byte, MaxSize)...)
		for _, size := range []int{0, HeaderSize + least - 1, HeaderSize + most + 1} {
			_, err := Parse(padded[:size])
			check.Says(t, err, "malformed")
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, p := range samples() {
		f.Add(p.Append(nil))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Parse(data)
		if err != nil {
			return
		}
		again := p.Append(nil)
		check.Equal(t, "the size", len(again), len(data))
		if p.Kind != Query && !bytes.Equal(again[2:], data[2:]) { // a query's padding may be anything
			t.Errorf("%x is written back as %x", data, again)
		}
	})
}
