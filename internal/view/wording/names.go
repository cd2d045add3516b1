package wording

import (
	"cmp"
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"gyre/internal/content/parts"
	"gyre/internal/sim/session"
	"gyre/units"
)

// Players is what each seat's player is called.
func Players(f *session.Fixture) []string {
	names := make([]string, len(f.Seats))
	for i, seat := range f.Seats {
		switch {
		case !seat.Human:
			names[i] = cmp.Or(seat.Name, seat.Character.Level.String())
		case len(f.People()) == 1 && f.Mode != session.Tournament: // where the room should see who is playing
			names[i] = "You"
		default:
			names[i] = cmp.Or(seat.Name, fmt.Sprintf("Player %d", i+1))
		}
	}
	return names
}

// Distinct adds the seat's number to each name that several seats share.
func Distinct(names []string) []string {
	distinct := slices.Clone(names)
	for i, name := range names {
		if slices.Contains(names[:i], name) || slices.Contains(names[i+1:], name) {
			distinct[i] = fmt.Sprintf("%s %d", name, i+1)
		}
	}
	return distinct
}

// Team names one side of two against two.
func Team(team int) string { return [...]string{"Team A", "Team B"}[team] }

// Gamepad names one by its index.
func Gamepad(pad int) string { return fmt.Sprintf("Gamepad %d", pad+1) }

// Kind is a kind of part, as a label.
func Kind(kind parts.Kind) string { return [...]string{"Layer", "Disc", "Driver", "Whole top"}[kind] }

// Parts lists a top's three parts.
func Parts(top parts.Top) string {
	if top.OnePiece() {
		return "In one piece, with no lock"
	}
	return fmt.Sprintf("%s · %s · %s", top.Parts[parts.Layer].Name, top.Parts[parts.Disc].Name, top.Parts[parts.Driver].Name)
}

// Tip gives a tip's width and shape.
func Tip(radius, depth units.Length) string {
	format := "%.1f mm dome"
	switch {
	case depth < radius/4:
		format = "%.1f mm flat"
	case depth == radius && radius < 1.3*units.Millimetre:
		format = "%.1f mm point"
	case depth == radius:
		format = "%.1f mm ball"
	}
	return fmt.Sprintf(format, 2*radius.Millimetres())
}

// Plural fills in one format for a count of 1, and the other for any other count.
func Plural(count int, one, other string) string {
	if count == 1 {
		return fmt.Sprintf(one, count)
	}
	return fmt.Sprintf(other, count)
}

// Sentence is an error's text with a capital and a full stop.
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return fmt.Sprintf("%c%s.", unicode.ToUpper(first), err.Error()[size:])
}
