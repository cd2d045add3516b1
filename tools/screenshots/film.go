package main

import (
	"bytes"
	"errors"
	"image"
	"time"

	"gyre/internal/testing/driver"
	"gyre/internal/view/clip"
)

const (
	filmWidth = 512
	filmDelay = 5 // hundredths of a second between frames
)

// clash films the README's clip: a big hit, and then the slow replay of a burst.
func (s *studio) clash() {
	s.watchDuel(0, 0)
	s.await("a big hit", s.bigHit)
	s.Frame()
	s.shoot("clash")
	frames := s.film(1200 * time.Millisecond)
	s.await("a burst", s.burst)
	s.Wait(2300 * time.Millisecond)
	s.keepFilm("clash.gif", append(frames, s.film(1650*time.Millisecond)...))
	s.goHome()
	s.Click("Battle")
	s.Choose(driver.FirstPlayer, 2) // a person again
	s.watching = false
	s.Click("Back")
}

// film takes the pictures of a stretch of play.
func (s *studio) film(length time.Duration) (frames []*image.RGBA) {
	const apart = filmDelay * 10 * time.Millisecond
	for range length / apart {
		frames = append(frames, s.Picture())
		s.Wait(apart - s.FrameTime - time.Millisecond) // a wait is rounded up to whole frames
	}
	return frames
}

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
