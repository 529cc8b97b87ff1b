package speaker

/*
#cgo LDFLAGS: -ldl
#include <dlfcn.h>
#include <stdio.h>

typedef void report(const char *file, int line, const char *function, int err, const char *format, ...);

static void ignore(const char *file, int line, const char *function, int err, const char *format, ...) {}

static FILE *loud, *nowhere;

static void hush(void) {
	if (!nowhere) {
		nowhere = fopen("/dev/null", "we");
		void *alsa = dlopen("libasound.so.2", RTLD_LAZY);
		int (*reportTo)(report *) = alsa ? dlsym(alsa, "snd_lib_error_set_handler") : NULL;
		if (reportTo) reportTo(ignore);
	}
#ifdef __GLIBC__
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
