package sound

import (
	"strings"

	"gyre/internal/content/venue"
)

// Tempos that an instrument or a machine keeps time with, in beats a minute.
const (
	rooftopTempo = 108.0
	foundryTempo = 132.0
)

func pieceOf(id venue.ID) piece {
	switch id {
	case venue.Workbench:
		return clubPiece()
	case venue.Rooftop:
		return rooftopPiece()
	case venue.Foundry:
		return foundryPiece()
	default:
		return hallPiece()
	}
}

// every pads a pattern with rests in front, so that it ends each run of so many bars.
func every(bars int, pattern string) string {
	return strings.Repeat(".", bars*stepsPerBar-len(pattern)) + pattern
}

// first is a stroke on the first beat of each run of so many bars.
func first(bars int) string { return "x" + strings.Repeat(".", bars*stepsPerBar-1) }

// clubPiece is a swung tune in F major.
func clubPiece() piece {
	return piece{
		tonic: 53, tempo: 96, swing: 0.3, form: "AABaCBAcB",
		sections: [...]section{
			readSection("Fmaj7 Dm7 Gm7 C7 Am7 Dm7 Gm7 C7", `
				A4 - C5 - E5 - D5 C5 | D5 - - A4 F4 - . . | G4 - Bb4 - D5 - C5 Bb4 | C5 - - G4 E4 - . . |
				E4 G4 A4 - C5 - E5 - | F5 - E5 D5 A4 - . . | Bb4 - D5 - F5 - E5 D5 | C5 - - - . . G4 Bb4`),
			readSection("Bbmaj7 C7 Am7 Dm7 Gm7 C7 Fmaj7 Fmaj7", `
				D5 - - F5 A5 - F5 - | G5 - - E5 C5 - . . | C5 - - E5 G5 - E5 - | F5 - - D5 A4 - . . |
				Bb4 C5 D5 - F5 - D5 - | E5 - G5 - Bb4 - C5 - | A4 - - G4 F4 - - - | . . . . C4 D4 F4 G4`),
			readSection("Dm7 Am7 Bbmaj7 Fmaj7 Gm7 Am7 Bbmaj7 C7", `
				F4 - A4 . A4 - G4 F4 | E4 - - - . . . . | D4 - F4 . F4 - A4 Bb4 | A4 - - - . . . . |
				Bb4 - D5 . D5 - C5 Bb4 | C5 - E5 . E5 - D5 C5 | D5 - F5 - A5 - F5 - | G5 - - - E5 - C5 -`),
		},
		leads: [...]instrument{vibraphone, clarinet}, double: glockenspiel,
		parts: []part{
			{electricPiano, 53, calm, opening, "c-----c---------"},
			{electricPiano, 53, rising, climax, "c-....c---..c-....c-....c---..c-"},
			{uprightBass, 36, calm, opening, "1-------5-------"},
			{uprightBass, 36, rising, climax, "1---3---5---3---1---5---8---5---"},
			{brush, 0, opening, climax, "o...x...o...x..."},
			{ride, 0, rising, climax, "x...x.o.x...x.o."},
			{softKick, 0, rising, climax, "x.....o.x......."},
			{guitar, 57, heated, climax, "c...c...c...c..."},
			{rimShot, 0, heated, climax, "....x.......x.o."},
			{tom, 45, heated, climax, every(4, "8.8.5.1.")},
			{kick, 0, climax, climax, "x...o...x...o..."},
			{crash, 0, climax, climax, first(4)},
		},
	}
}

// rooftopPiece is synthwave in B minor.
func rooftopPiece() piece {
	return piece{
		tonic: 59, tempo: rooftopTempo, form: "ABAcCBaAB",
		sections: [...]section{
			readSection("Bm G D A Bm G Em F#m", `
				F#5 - - - D5 - B4 - | D5 - - E5 D5 - B4 - | A4 - - - D5 - F#5 - | E5 - - - - - . . |
				F#5 - - - D5 - B4 - | G5 - - F#5 D5 - B4 - | E5 - - D5 B4 - G4 - | C#5 - - - - - . .`),
			readSection("G A F#m Bm G A D A", `
				B4 - D5 - G5 - - F#5 | E5 - - - C#5 - E5 - | F#5 - - E5 C#5 - A4 - | B4 - - - - - . . |
				B4 - D5 - G5 - - A5 | A5 - - - E5 - G5 - | F#5 - - E5 D5 - A4 - | C#5 - - - E5 - - -`),
			readSection("Em Bm G D Em Bm G F#m", `
				G4 - B4 - . . E5 - | D5 - - - - - . . | G4 - B4 - . . D5 E5 | F#5 - - - - - . . |
				G5 - F#5 - E5 - B4 - | D5 - C#5 - B4 - F#4 - | G4 - A4 - B4 - D5 - | C#5 - - - A4 - - -`),
		},
		leads: [...]instrument{glassKeys, synthLead}, double: pluck,
		parts: []part{
			{pad, 54, calm, climax, "c---------------"},
			{synthBass, 33, calm, calm, "1-----------1---"},
			{synthBass, 33, opening, rising, "1-1-1-1-1-1-1-1-"},
			{synthBass, 33, heated, climax, "1-811-811-811-85"},
			{pluck, 57, calm, opening, "1..5..8..5..3.5."},
			{pluck, 57, rising, climax, "1358135813581853"},
			{kick, 0, opening, opening, "x.......x......."},
			{kick, 0, rising, climax, "x...x...x...x..."},
			{hiHat, 0, opening, rising, "..x...x...x...x."},
			{hiHat, 0, heated, climax, "xo.oxo.oxo.oxo.o"},
			{gatedSnare, 0, rising, climax, "....x.......x..."},
			{openHat, 0, heated, climax, "..x...x...x...x."},
			{tom, 45, heated, climax, every(4, "88.55.11")},
			{crash, 0, climax, climax, first(2)},
		},
	}
}

// foundryPiece is industrial rock in E Phrygian.
func foundryPiece() piece {
	return piece{
		tonic: 52, tempo: foundryTempo, form: "AAbBCaABcCB",
		sections: [...]section{
			readSection("Em Em F Em Em Em G F", `
				E4 - . E4 G4 - E4 . | B4 - A4 G4 E4 - . . | F4 - . F4 A4 - F4 . | G4 - F4 - E4 - . . |
				E4 - . E4 G4 - B4 . | E5 - D5 B4 G4 - . . | D5 - B4 - G4 - B4 - | C5 - A4 - F4 - - -`),
			readSection("Am Am Em Em C Dm F F", `
				A4 - - - C5 - E5 - | E5 - D5 C5 A4 - . . | B4 - - - G4 - B4 - | E5 - - - - - . . |
				E5 - - - G5 - E5 - | F5 - - E5 D5 - A4 - | C5 - - - F5 - - - | F5 - E5 - C5 - A4 -`),
			readSection("Em F Em Dm Em F G F", `
				B4 . B4 . . . E4 . | C5 . C5 . . . F4 . | B4 . B4 . G4 . E4 . | A4 - - - F4 - D4 - |
				E5 . E5 . . . B4 . | F5 . F5 . . . C5 . | G5 - - - D5 - B4 - | A4 - C5 - F5 - - -`),
		},
		leads: [...]instrument{steelPipe, siren}, double: siren,
		parts: []part{
			{organDrone, 52, calm, climax, "c---------------"},
			{growlBass, 28, calm, opening, "1-----1-----1---"},
			{growlBass, 28, rising, climax, "1-.1-.1-1-.1-.8-"},
			{powerChord, 40, rising, rising, "1--1--1........."},
			{powerChord, 40, heated, climax, "1-11-11-1-11-1-1"},
			{piston, 0, calm, rising, "..o...x...o...x."},
			{piston, 0, heated, climax, "ooxoooxoooxoooxo"},
			{kick, 0, opening, rising, "x.....x.....x..."},
			{kick, 0, heated, climax, "x..x..x.x..x..x."},
			{oilDrum, 0, opening, opening, "........x......."},
			{oilDrum, 0, rising, climax, "....x.......x..."},
			{tom, 40, heated, climax, every(4, "8855111.")},
			{gatedSnare, 0, climax, climax, "....x.......x..o"},
			{crash, 0, climax, climax, first(2)},
		},
	}
}

// hallPiece is a march in C minor.
func hallPiece() piece {
	return piece{
		tonic: 48, tempo: 120, form: "AABcCABaBC",
		sections: [...]section{
			readSection("Cm Cm Ab Bb Cm Eb Fm G", `
				C4 - - G4 G4 - - - | G4 - F4 G4 C5 - - - | C5 - - Bb4 Ab4 - Eb4 - | F4 - - - Bb4 - - - |
				C5 - - G4 G4 - C5 D5 | Eb5 - - D5 Bb4 - G4 - | Ab4 - C5 - F5 - Eb5 - | D5 - - - B4 - G4 -`),
			readSection("Eb Bb Cm Ab Eb Bb Ab Bb", `
				G4 - Bb4 - Eb5 - - - | D5 - - C5 Bb4 - F4 - | G4 - C5 - Eb5 - G5 - | Eb5 - - - C5 - . . |
				Bb4 - Eb5 - G5 - - - | F5 - - Eb5 D5 - Bb4 - | C5 - Eb5 - Ab5 - G5 - | F5 - - - - - . .`),
			readSection("Fm Cm Ab Eb Fm Cm Ab G", `
				Ab4 - - - - - G4 F4 | G4 - - - Eb4 - - - | C5 - - - - - Bb4 Ab4 | Bb4 - - - G4 - - - |
				F4 - Ab4 - C5 - F5 - | Eb5 - - D5 C5 - G4 - | Ab4 - C5 - Eb5 - C5 - | D5 - D5 D5 G5 - - -`),
		},
		leads: [...]instrument{horn, trumpet}, double: glockenspiel,
		parts: []part{
			{violins, 55, calm, climax, "c---------------"},
			{basses, 34, calm, opening, "1-------1-------"},
			{basses, 34, rising, climax, "1--.1-1-1--.5-1-"},
			{harp, 55, calm, calm, "1.5.8.5.3.5.8.5."},
			{spiccato, 48, opening, rising, "1.1.5.1.8.1.5.1."},
			{spiccato, 48, heated, climax, "1151815111518153"},
			{timpani, 39, opening, rising, "x..............."},
			{timpani, 39, heated, climax, "x.....o.x...o.o."},
			{sideDrum, 0, rising, rising, "....x..o....x.oo"},
			{sideDrum, 0, heated, climax, "x.oox.o.x.ooxooo"},
			{violins, 70, heated, climax, "5-------8-------"},
			{trumpet, 53, climax, climax, "......1.1-......"},
			{kick, 0, climax, climax, "x...x...x...x..."},
			{crash, 0, heated, heated, first(8)},
			{crash, 0, climax, climax, first(2)},
		},
	}
}
