package input

// Firmware updates change a pad's GUID and leave its layout alone, so a pad that no mapping names can use its kin's.

// predecessor returns a product that reports its controls as the given one does, or the zero value.
func predecessor(p product) product {
	var (
		dualSense       = product{sony, 0x0ce6}
		seriesWired     = product{microsoft, 0x0b12}
		seriesBluetooth = product{microsoft, 0x0b13}
	)
	return map[product]product{
		{sony, 0x0df2}:      dualSense,       // the DualSense Edge
		{microsoft, 0x0b0a}: seriesWired,     // the Adaptive Controller
		{microsoft, 0x0b20}: seriesBluetooth, // firmware 5 gave the Xbox One S pad a new id,
		{microsoft, 0x0b21}: seriesBluetooth, // and the Adaptive Controller,
		{microsoft, 0x0b22}: seriesBluetooth, // and the Elite 2
	}[p]
}

// nearestKin returns the mapping that fits a joystick and is of the same product, or else of its predecessor. It
// prefers the same kind of bus, since Bluetooth often has another driver, and then the nearest version.
func (d *PadDatabase) nearestKin(mappings []Mapping, id guid, j *Joystick) (nearest Mapping, found bool) {
	const (
		otherBus = 1 << 16 // more than any two versions differ by
		// Linux's drivers for Sony's and Nintendo's pads reorder the buttons, and set this bit of the version to say so.
		reordered = 0x8000
	)
	for _, wanted := range [...]product{id.product(), predecessor(id.product())} {
		if wanted == (product{}) || found {
			break
		}
		least := 2 * otherBus
		for i := range mappings {
			m := &mappings[i]
			marksOrder := d.system == linux && (wanted.vendor == sony || wanted.vendor == nintendo)
			if m.guid.product() != wanted || marksOrder && (m.guid.version()^id.version())&reordered != 0 || !m.fits(j) {
				continue
			}
			distance := max(m.guid.version()-id.version(), id.version()-m.guid.version())
			if m.guid.bluetooth() != id.bluetooth() {
				distance += otherBus
			}
			if distance <= least {
				least = distance
				nearest = *m
				found = true
			}
		}
	}
	return nearest, found
}

// drivenByXpad reports whether a joystick has the shape that Linux's xpad driver gives every maker's Xbox pad,
// with both triggers at rest.
func drivenByXpad(j *Joystick) bool {
	const released = -0.9
	return len(j.Buttons) == 11 && len(j.Axes) == 6 && len(j.Hats) == 1 && j.Axes[2] < released && j.Axes[5] < released
}

func button(index uint8) element { return element{kind: 'b', index: index} }
func axis(index uint8) element   { return element{kind: 'a', index: index} }

// The directions of a hat, as bits.
const (
	hatUp = 1 << iota
	hatRight
	hatDown
	hatLeft
)

// useFirstHat makes that the direction pad.
func (m *Mapping) useFirstHat() {
	for t, mask := range map[target]uint8{dpadUp: hatUp, dpadRight: hatRight, dpadDown: hatDown, dpadLeft: hatLeft} {
		m.elements[t] = element{kind: 'h', mask: mask}
	}
}

// xpad is that driver's layout.
func xpad() Mapping {
	m := Mapping{name: "Xbox gamepad", elements: [targets]element{
		south: button(0), east: button(1), west: button(2), north: button(3), leftShoulder: button(4), rightShoulder: button(5),
		back: button(6), start: button(7), leftStickClick: button(9), rightStickClick: button(10),
		leftX: axis(0), leftY: axis(1), leftTrigger: axis(2), rightX: axis(3), rightY: axis(4), rightTrigger: axis(5),
	}}
	m.useFirstHat()
	return m
}

// steamDeck is the layout of Linux's hid-steam driver, which has the Deck's controls while Steam is not running. GLFW
// numbers buttons by their event codes, so the trackpads' clicks and the quick access button come first. It takes the
// triggers' axes for a hat, which leaves their full pulls, as buttons.
func steamDeck() Mapping {
	id, _ := parseGUID("03000000de2800000512000010010000")
	return Mapping{guid: id, name: "Steam Deck", elements: [targets]element{
		south: button(3), east: button(4), west: button(5), north: button(6), leftShoulder: button(7), rightShoulder: button(8),
		leftTrigger: button(9), rightTrigger: button(10), back: button(11), start: button(12), leftStickClick: button(14), rightStickClick: button(15),
		dpadUp: button(16), dpadDown: button(17), dpadLeft: button(18), dpadRight: button(19),
		leftX: axis(0), leftY: axis(1), rightX: axis(2), rightY: axis(3),
	}}
}
