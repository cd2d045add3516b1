package importer

import (
	"regexp"
	"slices"
	"strings"
)

// wordsOf splits a name into words in lower case, at anything but a letter and where "camelCase" has a capital.
func wordsOf(name string) []string {
	words := regexp.MustCompile(`\p{Lu}?\p{Ll}+|\p{Lu}+`).FindAllString(regexp.MustCompile(`(\p{Lu})(\p{Lu}\p{Ll}{2})`).ReplaceAllString(name, "$1 $2"), -1)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// among reports whether a word, or its singular, is in a list that is separated by spaces.
func among(word, list string) bool {
	words := strings.Fields(list)
	return slices.Contains(words, word) || slices.Contains(words, strings.TrimSuffix(word, "s"))
}

// A hint is a role that a word of a name stands for. A weak word is also found in the names of whole designs, as in
// "Storm Blade", so it counts only where the shape agrees.
type hint struct {
	role Role
	weak bool
}

// hintsOf returns the hints in a name, the last word's first, since names go from the design to the part.
func hintsOf(name string) (hints []hint) {
	vocabulary := [...]struct{ strong, weak string }{
		Layer:   {"layer", "blade ring wheel attack energy fusion"},
		Disc:    {"disc disk ratchet weight", "frame forge track flywheel"},
		Driver:  {"driver tip bit", "bottom base point shaft"},
		Top:     {"spintop spinningtop tippe tippetop dreidel kreisel toupie trompo peonza trottola koma", "top spinner whole complete assembled assembly"},
		Stadium: {"stadium arena", "bowl dish"},
	}
	for _, word := range slices.Backward(wordsOf(name)) {
		for role, words := range vocabulary {
			if weak := among(word, words.weak); weak || among(word, words.strong) {
				hints = append(hints, hint{Role(role), weak})
			}
		}
	}
	return hints
}

// materialOfFile returns the id of the material that a file's name states, or "".
func materialOfFile(name string) string {
	return materialAmong(name, map[string]string{
		"pla": "pla", "petg": "petg pet", "abs": "abs asa", "resin": "resin sla", "nylon": "nylon", "tpu": "tpu",
		"wood": "wood", "aluminium": "aluminium aluminum", "zinc": "zinc zamak", "steel": "steel", "solid-brass": "brass",
	})
}

// materialOfBody is like materialOfFile. It knows more words, which in a file's name are as likely to be a design's.
func materialOfBody(name string) string {
	words := wordsOf(name)
	if slices.Equal(words, []string{"steel", "satin"}) { // what Fusion calls every body that was given no material
		return ""
	}
	if id := materialOfFile(name); id != "" {
		return id
	}
	return materialAmong(name, map[string]string{
		"tpu": "rubber flex", "wood": "beech maple oak birch", "aluminium": "alu anodised anodized", "zinc": "gunmetal", "solid-brass": "bronze copper",
		"steel": "metal iron stainless nut bolt screw washer bearing",
	})
}

// materialAmong returns the id whose list has the last word of the name that any has.
func materialAmong(name string, lists map[string]string) string {
	for _, word := range slices.Backward(wordsOf(name)) {
		for id, list := range lists {
			if among(word, list) {
				return id
			}
		}
	}
	return ""
}
