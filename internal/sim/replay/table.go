package replay

import (
	"encoding/binary"
	"errors"
)

// appendTable writes rows of numbers column by column, each as its change from
// the one above, which leaves the compressor long runs of small bytes.
func appendTable(data []byte, values []int32, width int) []byte {
	data = binary.AppendUvarint(data, uint64(len(values)/width))
	for column := range width {
		for i, above := column, int32(0); i < len(values); i, above = i+width, values[i] {
			data = binary.AppendVarint(data, int64(values[i]-above))
		}
	}
	return data
}

var errCutShort = errors.New("its numbers end too soon")

// A table is what appendTable wrote, known to be whole but still packed.
type table struct {
	rows    int
	numbers []byte
}

// cutTable splits a table of so many columns off the front of some data. It allocates nothing, and has check pass the
// number of rows before it looks at any.
func cutTable(data []byte, columns int, check func(rows uint64) error) (t table, rest []byte, err error) {
	rows, used := binary.Uvarint(data)
	if used <= 0 {
		return t, nil, errCutShort
	}
	if err := check(rows); err != nil {
		return t, nil, err
	}
	data = data[used:]
	end := 0
	for range int(rows) * columns {
		_, used := binary.Uvarint(data[end:])
		if used <= 0 {
			return t, nil, errCutShort
		}
		end += used
	}
	return table{int(rows), data[:end]}, data[end:], nil
}

// unpack returns rows of the given width, with each stored column at its destination.
func (t table) unpack(destinations []int, width int) []int32 {
	values := make([]int32, t.rows*width)
	data := t.numbers
	for _, column := range destinations {
		value := int32(0)
		for row := range t.rows {
			change, used := binary.Varint(data)
			data = data[used:]
			value += int32(change)
			if column != skipped {
				values[row*width+column] = value
			}
		}
	}
	return values
}
