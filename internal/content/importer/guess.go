package importer

import (
	"fmt"
	"slices"

	"gyre/internal/content/parts"
)

// A Role is what a piece is used as. The first four have the values of the parts.Kind of the same name.
type Role int

// The roles.
const (
	Layer Role = iota
	Disc
	Driver
	Top
	Stadium
	Unused
)

// RoleNames returns the name of each Role, in order.
func RoleNames() []string { return append(parts.KindNames(), "top", "stadium", "unused") }

func (r Role) String() string { return RoleNames()[r] }

// An Item is a piece with its role and its choices.
type Item struct {
	Piece   *Piece
	Role    Role
	Kind    parts.Kind // that of its role, or for a stadium or an unused piece the one that it is shown as
	Choices Choices
	Doubts  []string // a sentence for each guess that may well be wrong

	named bool // a word of its name gave it its role
}

// Fit places the item's piece as its choices say.
func (i *Item) Fit() *Fitted { return i.Piece.Model.Fit(i.Kind, i.Choices) }

// Cast gives the item another role, and guesses again how it stands. It keeps what it is made of.
func (i *Item) Cast(role Role) {
	was := i.Choices
	i.Role = role
	i.Doubts = nil
	if role == Unused {
		return
	}
	if i.Piece.Number == asReleased {
		i.Piece = i.Piece.Model.Pieces[0]
	}
	i.decide()
	i.Choices.Material = was.Material
	i.Choices.Print = was.Print
	i.Choices.KeepsHand = was.KeepsHand
	if i.Choices.Piece == was.Piece {
		i.Choices.Bodies = was.Bodies
	}
}

// decide guesses the choices for the item's role, and adds any doubts about them.
func (i *Item) decide() {
	f := i.Piece.form()
	if i.Role == Stadium {
		i.Kind = parts.Layer
		i.Choices = i.Piece.Decide(i.Kind)
		i.Choices.Unit, _ = stadiumLimits().unitFor(f.width, f.height)
		i.Choices.UpsideDown = f.ends[1].bowl && !f.ends[0].bowl
		if i.Choices.Unit == "fit" {
			i.Choices.Unit = "mm"
		}
		return
	}
	i.Kind = parts.Kind(i.Role)
	i.Choices = i.Piece.Decide(i.Kind)
	if i.Role == Driver || i.Role == Top {
		_, sure := f.foot()
		if !f.pointed() {
			i.doubt("It has no clear point to spin on. Check its spin axis and its way up.")
		} else if !sure {
			i.doubt("Either end could be its point. Check its way up.")
		}
	}
	if unit := i.Choices.Unit; unit != "mm" && unit != "fit" && (unit != "m" || i.Piece.Model.millimetres) {
		i.doubt(fmt.Sprintf("It is only %.3g mm across as drawn, so its unit was taken to be %s. Check its size.", f.width, unit))
	}
	if material := i.Choices.Material; !slices.Contains(Plastics(), material) {
		i.doubt("Its material was guessed from its name. Check that it is not to be printed.")
	}
}

func (i *Item) doubt(text string) { i.Doubts = append(i.Doubts, text) }

// guess takes the piece by itself, and decides its role from its shape and its name.
func (p *Piece) guess() Item {
	f := p.form()
	shaped, doubt := f.role()
	item := Item{Piece: p, Role: shaped}
	hints := hintsOf(p.objectName())
	if !p.onPlate() {
		hints = append(hintsOf(p.Model.Title()), hints...)
	}
	// A word that suits the shape is best. A strong one that does not is believed, with a doubt.
	best := slices.IndexFunc(hints, func(h hint) bool { return !h.weak && f.suits(h.role) })
	if best < 0 {
		best = slices.IndexFunc(hints, func(h hint) bool { return !h.weak && h.role != Stadium })
	}
	if best < 0 {
		best = slices.IndexFunc(hints, func(h hint) bool { return f.suits(h.role) && (h.role != Stadium || shaped == Stadium) })
	}
	switch {
	case best < 0:
	case f.suits(hints[best].role):
		item.Role = hints[best].role
		item.named = true
		doubt = ""
	case shaped == Top || shaped == Stadium: // a design may well be called "Disc" or "Tip Top"
		doubt = fmt.Sprintf("Its name says that it is a %v, but it has the shape of a %v.", hints[best].role, shaped)
	default:
		item.Role = hints[best].role
		item.named = true
		doubt = fmt.Sprintf("Its name says that it is a %v, but it has the shape of a %v.", item.Role, shaped)
	}
	if item.Role == Stadium && shaped != Stadium {
		doubt = "Only its name says that it is a stadium."
	}
	if doubt != "" {
		item.doubt(doubt)
	}
	item.decide()
	return item
}

// A pointed piece that is wider than this, in millimetres, is a whole top, and a narrower one a driver. Within a
// margin of that, it could be either.
const (
	widestDriver = 28
	driverMargin = 5
)

// role guesses what a piece is from its shape alone.
func (f *form) role() (role Role, doubt string) {
	fits := func(kind parts.Kind) (string, float64) { return limitsOf(kind).unitFor(f.width, f.height) }
	layerUnit, _ := fits(parts.Layer)
	driverUnit, driverMisfit := fits(parts.Driver)
	topUnit, topMisfit := fits(parts.WholeTop)
	const either = "It could be a driver or a small whole top."
	switch {
	case (f.ends[0].bowl || f.ends[1].bowl) && layerUnit == "fit" && f.suits(Stadium):
		return Stadium, ""
	case !f.pointed() && f.height > 0.55*f.width && (driverUnit != "fit" && f.width < widestDriver+driverMargin):
		return Driver, ""
	case !f.pointed() && f.height > 0.55*f.width:
		return Top, ""
	case !f.pointed():
		return Layer, ""
	case topUnit == "mm" && (f.held() || f.width > widestDriver+driverMargin || driverUnit != "mm"):
		return Top, ""
	case topUnit == "mm" && f.width > widestDriver:
		return Top, either
	case driverUnit == "mm" && f.width > widestDriver-driverMargin:
		return Driver, either
	case driverUnit == "mm":
		return Driver, ""
	case f.held() || topMisfit*1.2 < driverMisfit || driverUnit == "fit":
		return Top, ""
	}
	return Driver, ""
}

// suits reports whether the piece's shape and size are ones that a role could have.
func (f *form) suits(role Role) bool {
	switch role {
	case Stadium:
		unit, _ := stadiumLimits().unitFor(f.width, f.height)
		return unit != "fit" && (unit == "mm" || f.ends[0].bowl || f.ends[1].bowl)
	case Layer, Disc:
		return !f.pointed() && f.height < 0.7*f.width || f.height < 0.35*f.width
	case Driver:
		return (f.pointed() || f.height > 0.35*f.width) && (f.width < 1.5*widestDriver || f.width > 2*MaxWidth)
	}
	unit, _ := limitsOf(parts.WholeTop).unitFor(f.width, f.height)
	small, _ := limitsOf(parts.Driver).unitFor(f.width, f.height)
	return f.pointed() && (unit == "mm" || small != "mm")
}
