/* Tests the C library, and then answers standard input through it. */
#define _POSIX_C_SOURCE 200809L
#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "expect.h"

static void bad_input(void) {
	senet *ai = senet_open();
	expect(ai, NULL, "error the line is a null pointer");
	expect(ai, "\xff", "error the line is not UTF-8");
	expect(ai, "rules bell\nquit", "error the request has a line break");
	expect(ai, "best start 2\r\n", "9-11");
	senet_close(ai);
	senet_close(ai);
	expect(ai, "best start 2", "error the engine is not open");
	expect(NULL, "best start 2", "error the engine is not open");
	senet_close(NULL);
	senet_free(NULL);
}

static void own_files(void) {
	senet *ai = senet_open_with("kendall", "v1.opponent"), *lost = senet_open_with(NULL, "no such.net");
	expect(ai, "scores c 1,2,3,4,5,6,7/27 s", "0.");
	expect(ai, "legal 27/3 c", "1 0.25: 27-15 ");
	expect(lost, "start", "error ");
	senet_close(ai);
	senet_close(lost);
}

/* Plays a game on an engine of its own, between questions to one that is shared. */
static void *play(void *shared) {
	senet *ai = senet_open();
	expect(ai, "rules standard,pieces=3,evens-first", "ok");
	char *position = senet_ask(ai, "after start 1:6-7"), line[200];
	for (unsigned sticks = 1; !strchr(position, '-');) {
		int thrown = 1 + rand_r(&sticks) % 5;
		snprintf(line, sizeof line, "best %s %d", position, thrown);
		char *move = senet_ask(ai, line);
		snprintf(line, sizeof line, "after %s %d:%s", position, thrown, move);
		senet_free(move);
		senet_free(position);
		position = senet_ask(ai, line);
		assert(strncmp(position, "error", 5) != 0);
		expect(shared, "best start 2", "9-11");
	}
	senet_free(position);
	senet_close(ai);
	return NULL;
}

static void *think_for_an_hour(void *ai) {
	expect(ai, "analyze 3,9,14,20,21/4,8,13,22,28 s", "error the engine is not open");
	return NULL;
}

static void threads(void) {
	senet *shared = senet_open(), *busy = senet_open();
	expect(busy, "time 1h", "ok");
	pthread_t thinker, players[3];
	pthread_create(&thinker, NULL, think_for_an_hour, busy);
	for (int i = 0; i < 3; i++) {
		pthread_create(&players[i], NULL, play, shared);
	}
	for (int i = 0; i < 3; i++) {
		pthread_join(players[i], NULL);
	}
	senet_close(busy);
	pthread_join(thinker, NULL);
	senet_close(shared);
}

int main(void) {
	bad_input();
	own_files();
	threads();

	senet *ai = senet_open();
	char *line = NULL;
	for (size_t size = 0; getline(&line, &size, stdin) > 0;) {
		char *reply = senet_ask(ai, line);
		puts(reply);
		senet_free(reply);
	}
	free(line);
	senet_close(ai);
	return 0;
}
