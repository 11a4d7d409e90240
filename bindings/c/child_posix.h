/* A child process and a mutex on Linux and macOS, for senet.c. */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#ifndef SOCK_CLOEXEC
#define SOCK_CLOEXEC 0
#endif

typedef pthread_mutex_t mutex;
#define MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER

static void lock(mutex *m) { pthread_mutex_lock(m); }

static void unlock(mutex *m) { pthread_mutex_unlock(m); }

static unsigned long own_id(void) { return (unsigned long)getpid(); }

/* It is reached by a socket, since writing to a broken pipe would send the host SIGPIPE. */
typedef struct {
	pid_t id; /* 0 if it did not start */
	int socket;
} child;

static char program[PATH_MAX + sizeof PROGRAM];

/* As the library is loaded, since its path may be relative to a folder that the host then leaves. */
__attribute__((constructor)) static void find_program(void) {
	Dl_info library;
	if (dladdr(program, &library) && realpath(library.dli_fname, program)) {
		strcpy(strrchr(program, '/') + 1, PROGRAM);
	} else {
		program[0] = '\0';
	}
}

/* Returns a descriptor that is none of the three standard ones, which the host may have closed, and that no program inherits. */
static int set_apart(int fd) {
	int other = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
	close(fd);
	return other;
}

static bool spawn(child *c, int theirs) {
	posix_spawn_file_actions_t actions;
	if (posix_spawn_file_actions_init(&actions) != 0) {
		return false;
	}
	char *arguments[] = {program, "child", NULL}, *environment[] = {NULL};
	bool started = posix_spawn_file_actions_adddup2(&actions, theirs, STDIN_FILENO) == 0 &&
	               posix_spawn_file_actions_adddup2(&actions, theirs, STDOUT_FILENO) == 0 &&
	               posix_spawn(&c->id, program, &actions, NULL, arguments, environment) == 0;
	posix_spawn_file_actions_destroy(&actions);
	return started;
}

static bool child_start(child *c) {
	int ends[2];
	*c = (child){.id = 0, .socket = -1};
	if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) {
		return false;
	}
	c->socket = set_apart(ends[0]);
	int theirs = set_apart(ends[1]);
	if (c->socket < 0 || !spawn(c, theirs)) {
		c->id = 0;
	}
	close(theirs);
	return c->id != 0;
}

static bool child_write(child *c, const char *data, size_t size) {
	while (size > 0) {
		ssize_t sent = send(c->socket, data, size, MSG_NOSIGNAL);
		if (sent >= 0) {
			data += sent;
			size -= (size_t)sent;
		} else if (errno != EINTR) {
			return false;
		}
	}
	return true;
}

/* Returns 0 if the child has ended. */
static size_t child_read(child *c, char *data, size_t room) {
	ssize_t got;
	while ((got = recv(c->socket, data, room, 0)) < 0 && errno == EINTR) {
	}
	return got < 0 ? 0 : (size_t)got;
}

/* Ends the child, even while another thread waits for it. */
static void child_stop(child *c) {
	shutdown(c->socket, SHUT_RDWR);
	if (c->id != 0 && waitpid(c->id, NULL, WNOHANG) == 0) { /* or else the host has waited for it, and its id is free */
		kill(c->id, SIGKILL);
		while (waitpid(c->id, NULL, 0) < 0 && errno == EINTR) {
		}
	}
}

static void child_release(child *c) { close(c->socket); }
