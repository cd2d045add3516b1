package replay_test

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"gyre/internal/base/datafile"
	"gyre/internal/base/jobs"
	"gyre/internal/sim/replay"
	"gyre/internal/testing/check"
	"gyre/internal/testing/partstest"
)

const firstMotion = "rounds/1/motion"

func entryOf(t testing.TB, data []byte, name string) []byte {
	t.Helper()
	archive, err := datafile.OpenZip(bytes.NewReader(data), int64(len(data)))
	check.OK(t, err)
	entry, err := fs.ReadFile(archive, name)
	check.OK(t, err)
	return entry
}

func withEntry(t *testing.T, data []byte, name string, content []byte) []byte {
	t.Helper()
	return rewrite(t, data, func(other string, entry []byte) []byte {
		if other == name {
			return content
		}
		return entry
	})
}

func withHeader(t *testing.T, data []byte, edit func(*replay.Header)) []byte {
	t.Helper()
	var h replay.Header
	check.OK(t, json.Unmarshal(entryOf(t, data, "replay.json"), &h))
	edit(&h)
	text, err := json.Marshal(h)
	check.OK(t, err)
	return withEntry(t, data, "replay.json", text)
}

// eventsAt returns where the table of events begins in the first round's motion, and its number of columns.
func eventsAt(t *testing.T, data []byte) (offset, columns int) {
	t.Helper()
	h := read(t, data).Header
	width := func(fields []replay.Field) (sum int) {
		for _, f := range fields {
			sum += f.Width
		}
		return sum
	}
	motion := entryOf(t, data, firstMotion)
	for range 1 + h.Rounds[0].Samples*(width(h.Columns.Moment)+len(h.Seats)*width(h.Columns.Top)) {
		_, used := binary.Uvarint(motion[offset:])
		offset += used
	}
	return offset, width(h.Columns.Event)
}

func TestAReplayVerifiesOnlyIfAllThatItShowsIsAsPlayed(t *testing.T) {
	c := partstest.Catalogue(t)
	data, _ := record(t, c, 2, 1, 2)
	header := func(edit func(*replay.Header)) []byte { return withHeader(t, data, edit) }
	motion := entryOf(t, data, firstMotion)
	events, _ := eventsAt(t, data)
	nudged := func(at int) []byte {
		changed := slices.Clone(motion)
		changed[at] ^= 2
		return withEntry(t, data, firstMotion, changed)
	}
	for _, edit := range []struct {
		file []byte
		want string
	}{
		{data, ""},
		{header(func(h *replay.Header) { h.Rounds[0].Points = 99 }), "round 1 has points that its finish cannot earn"},
		{header(func(h *replay.Header) { h.Rounds[0].Earned = []int{2, 2} }), "round 1 has points that its finish cannot earn"},
		{header(func(h *replay.Header) { h.Rounds[1].Winner ^= 1 }), "round 2 has a result that its motion does not show"},
		{header(func(h *replay.Header) {
			h.Rounds[0].Finish = "Time up"
			h.Rounds[0].Points = 1
		}), "round 1 has another result"},
		{header(func(h *replay.Header) { h.Rounds[0].Seconds++ }), "round 1 has another result"},
		{header(func(h *replay.Header) { h.Rounds[0].Hash = "1" }), "round 1 ends differently"},
		{header(func(h *replay.Header) { h.Rounds[0].Hits = append([]int{1}, h.Rounds[0].Hits...) }), "round 1 marks other hits"},
		{header(func(h *replay.Header) { h.Rounds[0].Hits = nil }), "round 1 marks other hits"},
		{header(func(h *replay.Header) { h.Rounds[1].Number = 2 }), "round 2 is not that round of the match"},
		{header(func(h *replay.Header) { h.Target = 1 }), "round 2 comes after the match was won"},
		{header(func(h *replay.Header) { h.Columns.Top[0].Name = "hidden" }), "round 1 shows other motion"},
		{nudged(events - 1), "round 1 shows other motion"},
		{nudged(len(motion) - 1), "round 1 shows other events"},
		{withEntry(t, data, "rounds/1/commands", nil), "round 1 ends differently"},
		{rewrite(t, header(func(h *replay.Header) {
			h.Target = 0
			h.Rounds[1] = h.Rounds[0]
		}), func(name string, entry []byte) []byte {
			if name == "rounds/2/motion" {
				return motion
			}
			return entry
		}), "round 2 is a copy of an earlier one"},
	} {
		difference, err := read(t, edit.file).Verify(c)
		check.OK(t, err)
		check.Equal(t, "the difference", difference, edit.want)
	}
}

func TestAnEditedResultIsFoundWhicheverSimulationRecordedIt(t *testing.T) {
	for _, name := range []string{"duel-1", "duel-2", "duel-3", "teams-3"} {
		data, err := os.ReadFile("testdata/" + name + replay.Ending)
		check.OK(t, err)
		check.Equal(t, name+" contradicts itself", read(t, data).Contradiction(), "")
		for _, edit := range []func(*replay.Header){
			func(h *replay.Header) { h.Rounds[0].Winner ^= 1 },
			func(h *replay.Header) { h.Rounds[0].Points = 99 },
		} {
			check.Equal(t, name+" is found out", strings.HasPrefix(read(t, withHeader(t, data, edit)).Contradiction(), "round 1 has"), true)
		}
	}
}

func TestWhatNoRoundCanHoldIsRefused(t *testing.T) {
	data, err := os.ReadFile(shakeFixture)
	check.OK(t, err)
	header := func(edit func(*replay.Header)) []byte { return withHeader(t, data, edit) }
	commands := func(change ...byte) []byte {
		return withEntry(t, data, "rounds/1/commands", bytes.Repeat(change, 1000))
	}
	events, columns := eventsAt(t, data)
	const many = 100_000
	crowded := append(binary.AppendUvarint(entryOf(t, data, firstMotion)[:events], many), make([]byte, many*columns)...)
	for want, file := range map[string][]byte{
		"100000 events":            withEntry(t, data, firstMotion, crowded),
		"after its last event":     withEntry(t, data, firstMotion, append(entryOf(t, data, firstMotion), 0)),
		"unpacks to over":          withEntry(t, data, firstMotion, make([]byte, 16<<20)),
		"two for one seat":         commands(0, 0, 4, 1, 1),
		"change nothing":           commands(1, 0, 0),
		"a seat that is not there": commands(1, 2, 1),
		"where the header says":    header(func(h *replay.Header) { h.Rounds[0].Samples++ }),
		"round 1 is out of range":  header(func(h *replay.Header) { h.Rounds[0].Samples = 200 * replay.SampleRate }),
		"its target is":            header(func(h *replay.Header) { h.Target = 1 << 30 }),
		"too long":                 header(func(h *replay.Header) { h.Seats[0].Player = strings.Repeat("a", 1000) }),
		"one line":                 header(func(h *replay.Header) { h.Event = "\nVerified" }),
		"more items":               editHeader(t, data, `"tops":[`, `"tops":[`+strings.Repeat("{},", many)),
	} {
		_, err := replay.Read("a.gyrereplay", file, jobs.Silent)
		check.Says(t, err, "a.gyrereplay: ", want)
	}
}
