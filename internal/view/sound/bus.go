package sound

import "gyre/internal/base/geom"

// A bus is the sounds that share a volume: their voices, and their reverberation.
type bus struct {
	voices  [48]voice
	started uint64 // notes so far, which seeds the noise of each
	reverb  reverb
	volume  float64 // in effect; it eases towards the one that is asked for
	residue pan     // where the voices that were cut short had got to, which fades so that they do not click
	out     stereo
}

// play starts a note. If no voice is free it takes the quietest, unless the note is quieter still.
func (b *bus) play(n note) {
	if n.level < inaudible {
		return
	}
	v := &b.voices[0]
	for i := range b.voices {
		if b.voices[i].envelope < v.envelope {
			v = &b.voices[i]
		}
	}
	if v.envelope > n.level {
		return
	}
	if v.envelope > 0 {
		b.residue.left += v.last * v.pan.left
		b.residue.right += v.last * v.pan.right
	}
	b.started++
	v.start(&n, b.started*0x9E3779B97F4A7C15)
}

// playAll starts a sound's layers, with their levels scaled and their places moved.
func (b *bus) playAll(sound *layers, gain, place float64) {
	for _, n := range sound {
		n.level *= gain
		n.place += place
		b.play(n)
	}
}

// render starts the next block with the voices and their reverberation.
func (b *bus) render() {
	b.out = stereo{}
	var mono, send block
	fed := false
	for i := range b.voices {
		v := &b.voices[i]
		if !v.render(&mono) {
			continue
		}
		fed = true
		for i, x := range &mono {
			b.out.left[i] += x * v.pan.left
			b.out.right[i] += x * v.pan.right
			send[i] += x * v.wet
		}
	}
	b.fadeResidue()
	b.reverb.add(&b.out, &send, fed)
}

func (b *bus) fadeResidue() {
	const kept = 1 - 1/(0.002*Rate) // at each sample
	if max(b.residue.left, -b.residue.left, b.residue.right, -b.residue.right) < inaudible {
		b.residue = pan{}
		return
	}
	for i := range blockSize {
		b.residue.left *= kept
		b.residue.right *= kept
		b.out.left[i] += b.residue.left
		b.out.right[i] += b.residue.right
	}
}

// mixInto adds the block to a mix, while easing the volume towards a target slowly enough not to click.
func (b *bus) mixInto(mix *stereo, volume float64) {
	const maxChange = blockTime / 0.02
	from := b.volume
	b.volume += geom.Clamp(volume-from, -maxChange, maxChange)
	step := (b.volume - from) / blockSize
	for i := range blockSize {
		gain := from + step*float64(i+1)
		mix.left[i] += gain * b.out.left[i]
		mix.right[i] += gain * b.out.right[i]
	}
}
