/* What the tests of the C library share. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "senet.h"

static void expect(senet *ai, const char *line, const char *beginning) {
	char *reply = senet_ask(ai, line);
	if (strncmp(reply, beginning, strlen(beginning)) != 0) {
		fprintf(stderr, "%s: got %s, want %s\n", line ? line : "NULL", reply, beginning);
		exit(1);
	}
	senet_free(reply);
}
