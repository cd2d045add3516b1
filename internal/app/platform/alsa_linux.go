package platform

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void silence(void) { snd_lib_error_set_handler(ignore); }
*/
import "C"

// silenceSoundLibrary stops ALSA from printing a page of errors when there is no device.
func silenceSoundLibrary() { C.silence() }
