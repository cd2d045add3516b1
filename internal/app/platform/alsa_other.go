//go:build !linux

package platform

// silenceSoundLibrary has nothing to do: only ALSA prints its errors.
func silenceSoundLibrary() {}
