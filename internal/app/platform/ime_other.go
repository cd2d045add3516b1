//go:build !windows

package platform

import "github.com/go-gl/glfw/v3.3/glfw"

// allowInputMethod has nothing to do: on these systems GLFW reports a key whether or not an input method takes it.
func allowInputMethod(*glfw.Window, bool) {}
