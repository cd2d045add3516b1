//go:build linux && wayland

package platform

// GLFW asks the seat for its version even where there is none, as on a compositor with no
// keyboard or mouse, and libwayland then reads through a null pointer. The linker sends the question here first.

/*
#cgo LDFLAGS: -Wl,--wrap=wl_proxy_get_version -lwayland-client
#include <stdint.h>

uint32_t __real_wl_proxy_get_version(void *proxy);
uint32_t __wrap_wl_proxy_get_version(void *proxy) { return proxy ? __real_wl_proxy_get_version(proxy) : 0; }
*/
import "C"
