/* Tests that the C library and a host that uses signals, forks and pipes do each other no harm. It needs Linux. */
#define _DEFAULT_SOURCE
#include <assert.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

static const char hard[] = "analyze 3,9,14,20,21/4,8,13,22,28 s";

static void tick(int signal) { (void)signal; }

static void a_timer_that_interrupts_every_call(void) {
	sigaction(SIGALRM, &(struct sigaction){.sa_handler = tick}, NULL);
	setitimer(ITIMER_REAL, &(struct itimerval){{0, 500}, {0, 500}}, NULL);
	senet *ai = senet_open();
	expect(ai, hard, "{\"rules\":\"standard\"");
	senet_close(ai);
	setitimer(ITIMER_REAL, &(struct itimerval){{0, 0}, {0, 0}}, NULL);
	assert(wait(NULL) == -1); /* no child is left */
}

static void a_fork(void) {
	senet *ai = senet_open();
	pid_t copy = fork();
	if (copy == 0) {
		expect(ai, "start", "error the engine is not open");
		senet_close(ai);
		expect(senet_open(), "best start 2", "9-11");
		_exit(0);
	}
	int status;
	waitpid(copy, &status, 0);
	assert(status == 0);
	expect(ai, "best start 2", "9-11");
	senet_close(ai);
}

static void a_pipe_of_the_hosts_own(void) {
	int ends[2], made = pipe(ends);
	senet *ai = senet_open();
	close(ends[1]);
	ssize_t got = read(ends[0], &made, 1); /* which would wait for ever if the child held it open */
	assert(made == 0 && got == 0);
	senet_close(ai);
}

static void a_child_that_dies(void) {
	setpgid(0, 0);
	assert(getpgrp() == getpid()); /* so that the group is this process and its child */
	senet *ai = senet_open();
	signal(SIGTERM, SIG_IGN);
	kill(-getpid(), SIGTERM);
	signal(SIGTERM, SIG_DFL);
	wait(NULL);
	expect(ai, "start", "error the engine has died"); /* and no SIGPIPE */
	senet_close(ai);
}

static void a_host_that_dies_in_a_search(void) {
	prctl(PR_SET_CHILD_SUBREAPER, 1);
	if (fork() == 0) {
		senet *ai = senet_open();
		expect(ai, "time 1h", "ok");
		signal(SIGALRM, SIG_DFL);
		ualarm(200000, 0);
		expect(ai, hard, "no reply");
	}
	int ended = 0;
	while (wait(NULL) > 0) {
		ended++;
	}
	assert(ended == 2);
}

int main(void) {
	a_timer_that_interrupts_every_call();
	a_fork();
	a_pipe_of_the_hosts_own();
	a_child_that_dies();
	a_host_that_dies_in_a_search();
	return 0;
}
