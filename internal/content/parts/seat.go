package parts

import (
	"fmt"
	"strconv"
	"strings"

	"gyre/internal/base/geom"
	"gyre/units"
)

// A Seat is the angle at which a top's disc is locked against its layer, in degrees. It is anticlockwise seen from
// above, and is mirrored with the parts in a clockwise top. The catalogue's lopsided discs are drawn with their
// heavy side opposite that of its lopsided layers, so a seat of 0 cancels as much as it can, and 180 adds.
type Seat int

// SeatStep is the angle between two neighbouring seats.
const SeatStep Seat = 30

// Seats returns every allowed seat, in rising order from 0.
func Seats() []Seat {
	var seats []Seat
	for seat := Seat(0); seat < 360; seat += SeatStep {
		seats = append(seats, seat)
	}
	return seats
}

// Check returns an error unless the seat is one of Seats.
func (s Seat) Check() error {
	if s < 0 || s >= 360 || s%SeatStep != 0 {
		return fmt.Errorf("the disc's seat is %d°; it must be a multiple of %d° from 0° to %d°", s, SeatStep, 360-SeatStep)
	}
	return nil
}

// turn rotates a point of the disc about the spin axis, into its place in the top.
func (s Seat) turn(p geom.Vec) geom.Vec {
	if s == 0 {
		return p
	}
	sin, cos := geom.SinCos(float64(s) * float64(units.Degree))
	return geom.V(0, p.Y, 0).Plus(cos, p.Flat()).Plus(sin, geom.Up().Cross(p))
}

// cutSeat splits a disc as written on the command line, such as "hoop" or "hoop@90", into its id and its seat.
func cutSeat(text string) (id string, seat Seat, err error) {
	id, digits, found := strings.Cut(text, "@")
	if !found {
		return id, 0, nil
	}
	degrees, err := strconv.Atoi(digits)
	if err != nil {
		return id, 0, fmt.Errorf("the disc's seat is %q; write whole degrees, as in %s@90", digits, id)
	}
	return id, Seat(degrees), Seat(degrees).Check()
}
