package layout

// Rect is an area in points.
type Rect struct{ X, Y, W, H float64 }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Inset shrinks the area from both sides and from both ends.
func (r Rect) Inset(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Centred is an area of the given size in the middle.
func (r Rect) Centred(w, h float64) Rect { return r.Inset((r.W-w)/2, (r.H-h)/2) }

// Row is a strip of the given height, y down from the top.
func (r Rect) Row(y, h float64) Rect { return Rect{r.X, r.Y + y, r.W, h} }

// Column is a strip of the given width, x in from the left.
func (r Rect) Column(x, w float64) Rect { return Rect{r.X + x, r.Y, w, r.H} }

// Head is a strip of the given height along the top.
func (r Rect) Head(h float64) Rect { return r.Row(0, h) }

// Foot is a strip of the given height along the bottom.
func (r Rect) Foot(h float64) Rect { return r.Row(r.H-h, h) }

// Start is a strip of the given width down the left side.
func (r Rect) Start(w float64) Rect { return r.Column(0, w) }

// End is a strip of the given width down the right side.
func (r Rect) End(w float64) Rect { return r.Column(r.W-w, w) }

// Middle is a strip of the given height, half way down.
func (r Rect) Middle(h float64) Rect { return r.Centred(r.W, h) }

// Between is the part of the area that lies between two heights on the screen. It has no height if there is none.
func (r Rect) Between(top, bottom float64) Rect {
	top = max(top, r.Y)
	return Rect{r.X, top, r.W, max(0, min(bottom, r.Bottom())-top)}
}

// Fitted is an area of the given size in the middle, or as much of that size as there is room for.
func (r Rect) Fitted(w, h float64) Rect { return r.Centred(min(w, r.W), min(h, r.H)) }

// Square is a square of the given side in the middle.
func (r Rect) Square(side float64) Rect { return r.Centred(side, side) }

// Edge is like Column, but measures from the right if flipped.
func (r Rect) Edge(flipped bool, x, w float64) Rect {
	if flipped {
		x = r.W - x - w
	}
	return r.Column(x, w)
}

// Cell is the ith of n equal columns with gaps between them.
func (r Rect) Cell(i, n int, gap float64) Rect {
	w := (r.W - gap*float64(n-1)) / float64(n)
	return r.Column(float64(i)*(w+gap), w)
}

// Band is the ith of n equal rows with gaps between them.
func (r Rect) Band(i, n int, gap float64) Rect {
	h := (r.H - gap*float64(n-1)) / float64(n)
	return r.Row(float64(i)*(h+gap), h)
}
