/* Each engine is a child process, so nothing of Go's runs in the host.
 * An engine's pointer is only a number and is never followed, so a stale one does no harm. */
#define _GNU_SOURCE
#include "senet.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "senet-engine"

/* Each has the types mutex and child, and the same functions on them. */
#ifdef _WIN32
#include "child_windows.h"
#else
#include "child_posix.h"
#endif

typedef struct entry {
	struct entry *next;
	uintptr_t number; /* 0 once it is closed */
	int users;        /* the list, and each call in progress */
	mutex turn;
	child child;
	char *failure; /* the reply to every line, once there is one */
} entry;

static mutex list_lock = MUTEX_INITIALIZER; /* over these, and each entry's next, number and users */
static entry *entries;
static uintptr_t last_number;

static const char not_open[] = "error the engine is not open";

#ifndef _WIN32
static void before_fork(void) { lock(&list_lock); }

static void in_parent(void) { unlock(&list_lock); }

static void in_fork(void) {
	for (; entries; entries = entries->next) {
		child_release(&entries->child);
	}
	unlock(&list_lock);
}

__attribute__((constructor)) static void watch_forks(void) { pthread_atfork(before_fork, in_parent, in_fork); }
#endif

/* Returns the reply, or NULL if the child has ended or there is no memory. */
static char *read_line(child *from) {
	char *line = NULL;
	for (size_t length = 0, room = 256;; room *= length + 1 == room ? 2 : 1) {
		char *longer = realloc(line, room);
		size_t got = longer ? child_read(from, longer + length, room - length - 1) : 0;
		if (got == 0) {
			free(longer ? longer : line);
			return NULL;
		}
		line = longer;
		length += got;
		if (line[length - 1] == '\n') {
			line[length - 1] = '\0';
			return line;
		}
	}
}

/* Asks one line, made of a word and some text. The caller has the entry's turn. */
static char *exchange(entry *e, const char *word, const char *text) {
	size_t length = strcspn(text, "\r\n");
	const char *end = text + length + (text[length] == '\r');
	if (*end != '\0' && strcmp(end, "\n") != 0) {
		return strdup("error the request has a line break in it: ask one line at a time");
	}
	if (!e->failure) {
		char *reply = NULL;
		if (child_write(&e->child, word, strlen(word)) && child_write(&e->child, text, length) && child_write(&e->child, "\n", 1)) {
			reply = read_line(&e->child);
		}
		if (reply) {
			return reply;
		}
		e->failure = strdup("error the engine has died");
	}
	return e->failure ? strdup(e->failure) : NULL;
}

/* Sends one of the lines that say how to start. A refusal is the engine's failure. */
static void prepare(entry *e, const char *word, const char *value) {
	char *reply = value ? exchange(e, word, value) : NULL;
	if (reply && !e->failure && strcmp(reply, "ok") != 0) {
		e->failure = reply;
	} else {
		free(reply);
	}
}

senet *senet_open_with(const char *rules, const char *net) {
	entry *e = malloc(sizeof *e);
	if (!e) {
		return NULL;
	}
	*e = (entry){.users = 1, .turn = MUTEX_INITIALIZER};
	if (!child_start(&e->child)) {
		e->failure = strdup("error cannot start the program " PROGRAM ", which must be in the same folder as the library");
	}
	char parent[24];
	snprintf(parent, sizeof parent, "%lu", own_id());
	prepare(e, "parent ", parent);
	prepare(e, "net ", net);
	prepare(e, "rules ", rules ? rules : "standard");

	lock(&list_lock);
	uintptr_t number = e->number = ++last_number;
	e->next = entries;
	entries = e;
	unlock(&list_lock);
	return (senet *)number;
}

senet *senet_open(void) { return senet_open_with(NULL, NULL); }

/* Returns an open engine's entry, or NULL. If it is to be closed, the caller takes over the list's use of it. */
static entry *use(const senet *engine, bool closing) {
	lock(&list_lock);
	entry **link = &entries;
	while (*link && (*link)->number != (uintptr_t)engine) {
		link = &(*link)->next;
	}
	entry *e = *link;
	if (e && closing) {
		*link = e->next;
		e->number = 0;
	} else if (e) {
		e->users++;
	}
	unlock(&list_lock);
	return e;
}

/* Ends a use, and reports whether the engine is still open. */
static bool end_use(entry *e) {
	lock(&list_lock);
	bool open = e->number != 0, last = --e->users == 0;
	unlock(&list_lock);
	if (last) {
		child_release(&e->child);
		free(e->failure);
		free(e);
	}
	return open;
}

char *senet_ask(senet *engine, const char *line) {
	entry *e = use(engine, false);
	if (!e) {
		return strdup(not_open);
	}
	lock(&e->turn);
	char *reply = line ? exchange(e, "", line) : strdup("error the line is a null pointer");
	unlock(&e->turn);
	if (end_use(e)) {
		return reply;
	}
	free(reply);
	return strdup(not_open);
}

void senet_free(char *reply) { free(reply); }

void senet_close(senet *engine) {
	entry *e = use(engine, true);
	if (e) {
		child_stop(&e->child);
		end_use(e);
	}
}
