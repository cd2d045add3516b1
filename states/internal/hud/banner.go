package hud

import (
	"fmt"

	"gyre/internal/view/layout"
	"gyre/internal/view/ui"
	"gyre/states/internal/widgets"
	"gyre/units"
)

// Banner announces a finish.
type Banner struct {
	Title  string
	Winner int // -1 for a draw
	Name   string
	Points int
	Margin units.Spin // of a photo finish; otherwise 0
}

// Draw slides it in at the foot of an area, clear of the tops. arrived goes from 0 to 1.
func (b Banner) Draw(u *ui.UI, area ui.Rect, arrived float64) {
	const slide = 200
	height := u.Unenlarged(104)
	detailHeight := u.Size(40, ui.CompactHeight)
	rows := area.Inset(0, u.Size(layout.Space, layout.Gap)).Stack(layout.Tight)
	detail := rows.Last(detailHeight).Fitted(u.Width(ui.Strong(), b.detail())+2*ui.CompactHeight, detailHeight)
	band := rows.Last(height).Centred(u.Width(ui.Banner(), b.Title)+2*(layout.Gutter+layout.Margin), height)
	band.X -= slide * (1 - arrived)
	detail.X -= slide * (1 - arrived)

	colour := ui.White
	if b.Winner >= 0 {
		colour = widgets.PlayerColour(b.Winner)
	}
	u.Fade(arrived)
	u.Slab(band, ui.Ink.Alpha(0.88))
	u.Slab(band.Start(layout.Space), colour)
	u.Slab(band.End(layout.Space), colour)
	u.Text(band, ui.Banner(), ui.White, ui.Centre, b.Title)
	u.Slab(detail, colour)
	u.Text(detail, ui.Strong(), ui.Ink, ui.Centre, b.detail())
}

func (b Banner) detail() string {
	switch {
	case b.Winner < 0:
		return "No points; the round is played again"
	case b.Margin > 0:
		return fmt.Sprintf("%s  +%d  ·  by %.1f rpm", b.Name, b.Points, b.Margin.RPM())
	}
	return fmt.Sprintf("%s  +%d", b.Name, b.Points)
}
