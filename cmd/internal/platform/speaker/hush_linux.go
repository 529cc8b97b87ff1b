package speaker

/*
#cgo pkg-config: alsa
#include <stdio.h>
#include <alsa/asoundlib.h>

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static FILE *loud;

static void hush(void) {
	snd_lib_error_set_handler(ignore);
#ifdef __GLIBC__
	FILE *nowhere = fopen("/dev/null", "w");
	loud = stderr;
	if (nowhere) stderr = nowhere;
#endif
}

static void unhush(void) {
#ifdef __GLIBC__
	stderr = loud;
#endif
}
*/
import "C"

// hushLibraries keeps the search for a device quiet, until undo is called.
// With no device ALSA prints thirty lines, and its JACK plug-in five more by
// itself. Only C's stderr is turned away, so nothing of ours is lost.
func hushLibraries() (undo func()) {
	C.hush()
	return func() { C.unhush() }
}
