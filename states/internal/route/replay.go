package route

// Review opens Viewer on the match that has just been played.
type Review struct {
	payload
	Path       string
	Highlights bool        // it starts on the reel, and not on the whole match
	CalledAway func() bool // if set, the viewer closes as soon as it reports true
}
