package main

import (
	"bytes"
	"errors"
	"image"

	"gyre/internal/view/clip"
)

const (
	filmFrames = 48
	filmWidth  = 512
	filmDelay  = 4 // hundredths of a second, for two frames of the game
)

func (s *studio) keepFilm(name string, frames []*image.RGBA) {
	if s.Err != nil {
		return
	}
	size := frames[0].Rect.Size()
	var encoded bytes.Buffer
	film := clip.NewGIF(&encoded, image.Pt(filmWidth, filmWidth*size.Y/size.X), filmDelay)
	for _, frame := range frames {
		s.Err = errors.Join(s.Err, film.Add(frame))
	}
	s.Err = errors.Join(s.Err, film.Close())
	s.files[name] = encoded.Bytes()
}
