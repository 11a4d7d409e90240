/* An engine's pointer is only a number and is never followed, so a stale one does no harm. */
#include "senet.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "_cgo_export.h"

/* A fork leaves Go's threads behind, so in the child a call into Go could wait for ever. */
static bool forked;

#ifndef _WIN32
#include <pthread.h>

static void note_fork(void) { forked = true; }

__attribute__((constructor)) static void watch_forks(void) { pthread_atfork(NULL, NULL, note_fork); }
#endif

senet *senet_open(void) { return forked ? NULL : (senet *)senetOpen(); }

char *senet_ask(senet *engine, const char *line) {
	if (forked) {
		return strdup("error the engine cannot run in a forked process: spawn the process, or load the library after the fork");
	}
	return senetAsk((uintptr_t)engine, (char *)line);
}

void senet_free(char *reply) { free(reply); }

void senet_close(senet *engine) {
	if (!forked) {
		senetClose((uintptr_t)engine);
	}
}
