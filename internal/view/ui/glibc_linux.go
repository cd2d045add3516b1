package ui

/*
#include <features.h>
#include <stdarg.h>
#include <stdio.h>

// The Dear ImGui library is built against glibc 2.38, which renamed sscanf.
#ifdef __GLIBC__
#if !__GLIBC_PREREQ(2, 38)
int __isoc23_sscanf(const char *text, const char *format, ...) {
	va_list arguments;
	va_start(arguments, format);
	int count = vsscanf(text, format, arguments);
	va_end(arguments);
	return count;
}
#endif
#endif
*/
import "C"
