package workshop

import (
	"fmt"
	"slices"
	"strings"

	"gyre/internal/content/blueprint"
	"gyre/internal/content/importer"
	"gyre/internal/content/parts"
	"gyre/internal/view/layout"
	"gyre/internal/view/loader"
	"gyre/internal/view/ui"
	"gyre/states/internal/lineup"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// A top's shake is put into words by its runout, at these steps.
const (
	slightRunout = 0.05 * units.Millimetre
	clearRunout  = 0.2 * units.Millimetre
	heavyRunout  = 0.7 * units.Millimetre
)

// showBalance is the page that shows where the top's weight lies, and seats its disc.
func (e *TopEditor) showBalance(rows *ui.Stack, top *blueprint.Top, own *loader.OwnTop) (changed string) {
	const height = 232
	u := e.UI
	planSize := u.Size(height, 168)
	head := rows.Next(height).Line(layout.Gap)
	was := top.Seat
	var least, most bool
	if !top.OnePiece() {
		lineup.ChooseSeat(u, rows.Next(ui.TallHeight), &top.Seat)
		row := rows.Row()
		least = u.Button(row.Cell(0, 2, layout.Gap), "Least shake", false)
		most = u.Button(row.Cell(1, 2, layout.Gap), "Most shake", false)
	}
	if own != nil {
		if e.plan == nil || e.plan.top != own {
			e.plan = newPlanView(own)
		}
		e.plan.draw(u, head.Next(planSize).Head(planSize))
		e.plan.drawKey(u, u.Stack(head.Rest()))
		verdict, advice := describeRunout(e.plan.balance.Runout)
		rows.Text(ui.Strong(), ui.White, verdict)
		if e.offerCounterweight(rows, top, own) {
			return "weights"
		}
		rows.Note(advice + " " + e.seatAdvice(own, &e.plan.balance))
	}
	switch {
	case own == nil || !least && !most:
	case !own.SeatMatters():
		u.Tell("Every seat is the same with these parts.")
	case least:
		top.Seat = own.BestSeat()
	default:
		top.Seat = own.WorstSeat()
	}
	return widgets.Pick(top.Seat != was, "disc's seat", "")
}

// offerCounterweight suggests a weight that would balance the top, in the highest imported part that has room for one.
// It reports whether the player added it.
func (e *TopEditor) offerCounterweight(rows *ui.Stack, top *blueprint.Top, own *loader.OwnTop) (added bool) {
	const buttonWidth = 104
	for _, kind := range top.Kinds() {
		part := top.Part(kind)
		if part.Model.File == "" || len(part.Manual) > 0 || e.plan.balance.Runout < slightRunout/5 {
			continue
		}
		weight, found := importer.TopCounterweight(&own.Top, kind, part.Model.Weights)
		if !found {
			continue
		}
		line := rows.Next(e.UI.Size(3, 4)*ui.LineHeight).Inset(layout.Gap, 0).Line(layout.Gap)
		button := line.Last(buttonWidth).Head(ui.RowHeight)
		e.UI.Paragraph(line.Rest(), ui.Small(), ui.White, fmt.Sprintf("In the %v, one %s, would balance it.", kind, weight.Describe()))
		added = e.UI.Button(button, "Add it", false) && !e.Profile.Library.Busy()
		if added {
			part.Model.Weights = append(slices.Clip(part.Model.Weights), weight)
		}
		return added
	}
	return false
}

func describeRunout(runout units.Length) (verdict, advice string) {
	switch {
	case runout < slightRunout:
		return "It spins true", "It wastes no spin on shaking."
	case runout < clearRunout:
		return "It quivers", "That costs it a little spin."
	case runout < heavyRunout:
		return "It shakes", "Its tip rubs round a circle, which costs spin. It hits unevenly."
	default:
		return "It shakes hard", "It rattles, hits unevenly and falls early."
	}
}

// seatAdvice says what the seat can do for a top, or which parts would give it something to do.
func (e *TopEditor) seatAdvice(own *loader.OwnTop, balance *parts.Balance) string {
	switch {
	case own.OnePiece():
		return "Weights are placed under Adjust, on the Parts page."
	case balance.Runout > slightRunout && balance.Runout > 2*balance.Imbalance:
		return "The pulls cancel, but they act at different heights, which tilts it as it turns."
	case balance.Imbalance > clearRunout && balance.Imbalance > 2*balance.Runout:
		return "Its weight is off centre, but its tip is right under the line that it turns about."
	}
	if own.SeatMatters() {
		return "Turn the disc to cancel the layer's pull, or to add to it."
	}
	uneven := func(kind parts.Kind) string {
		var names []string
		for _, part := range slices.DeleteFunc(slices.Clone(e.Profile.Library.Parts[kind]), (*parts.Part).Symmetric) {
			names = append(names, part.Name)
		}
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("The seat matters once the layer (%s) and the disc (%s) are both uneven.", uneven(parts.Layer), uneven(parts.Disc))
}
