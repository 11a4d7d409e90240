/* A child process and a mutex on Windows, for senet.c. child_posix.h says what each function does. */
#include <wchar.h>
#include <windows.h>

typedef SRWLOCK mutex;
#define MUTEX_INITIALIZER SRWLOCK_INIT

static void lock(mutex *m) { AcquireSRWLockExclusive(m); }

static void unlock(mutex *m) { ReleaseSRWLockExclusive(m); }

static unsigned long own_id(void) { return GetCurrentProcessId(); }

typedef struct {
	HANDLE process, input, output;
} child;

enum { LONGEST_PATH = 4096 };

static bool find_program(wchar_t path[LONGEST_PATH]) {
	static const wchar_t name[] = L"" PROGRAM ".exe";
	const DWORD room = LONGEST_PATH - sizeof name / sizeof *name;
	HMODULE library;
	if (!GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT, name, &library)) {
		return false;
	}
	DWORD length = GetModuleFileNameW(library, path, room);
	if (length == 0 || length == room) {
		return false;
	}
	wcscpy(wcsrchr(path, L'\\') + 1, name);
	return true;
}

/* The child inherits its two ends of the pipes, and none of the host's other handles. */
static void spawn(child *c, const wchar_t *program, HANDLE theirs[2]) {
	STARTUPINFOEXW startup = {.StartupInfo = {.cb = sizeof startup, .dwFlags = STARTF_USESTDHANDLES, .hStdInput = theirs[0], .hStdOutput = theirs[1]}};
	SIZE_T size = 0;
	InitializeProcThreadAttributeList(NULL, 1, 0, &size);
	startup.lpAttributeList = malloc(size);
	if (startup.lpAttributeList && InitializeProcThreadAttributeList(startup.lpAttributeList, 1, 0, &size)) {
		wchar_t command[] = L"senet child";
		PROCESS_INFORMATION started;
		if (SetHandleInformation(theirs[0], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
		    SetHandleInformation(theirs[1], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
		    UpdateProcThreadAttribute(startup.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, theirs, 2 * sizeof(HANDLE), NULL, NULL) &&
		    CreateProcessW(program, command, NULL, NULL, TRUE, CREATE_NO_WINDOW | EXTENDED_STARTUPINFO_PRESENT, NULL, NULL, &startup.StartupInfo, &started)) {
			CloseHandle(started.hThread);
			c->process = started.hProcess;
		}
		DeleteProcThreadAttributeList(startup.lpAttributeList);
	}
	free(startup.lpAttributeList);
}

static void close_handle(HANDLE handle) {
	if (handle) {
		CloseHandle(handle);
	}
}

static bool child_start(child *c) {
	wchar_t program[LONGEST_PATH];
	HANDLE theirs[2] = {NULL, NULL};
	*c = (child){NULL, NULL, NULL};
	if (find_program(program) && CreatePipe(&theirs[0], &c->input, NULL, 0) && CreatePipe(&c->output, &theirs[1], NULL, 0)) {
		spawn(c, program, theirs);
	}
	close_handle(theirs[0]);
	close_handle(theirs[1]);
	return c->process != NULL;
}

static bool child_write(child *c, const char *data, size_t size) {
	for (DWORD sent; size > 0; data += sent, size -= sent) {
		if (!WriteFile(c->input, data, (DWORD)min(size, MAXWORD), &sent, NULL)) {
			return false;
		}
	}
	return true;
}

static size_t child_read(child *c, char *data, size_t room) {
	DWORD got;
	return ReadFile(c->output, data, (DWORD)room, &got, NULL) ? got : 0;
}

static void child_stop(child *c) {
	if (c->process && TerminateProcess(c->process, 1)) {
		WaitForSingleObject(c->process, INFINITE);
	}
}

static void child_release(child *c) {
	close_handle(c->process);
	close_handle(c->input);
	close_handle(c->output);
}
