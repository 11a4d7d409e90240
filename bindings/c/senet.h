/* The Senet engine as a C library. It answers the lines that `senet engine` answers:
 *
 *     senet *ai = senet_open();
 *     senet_free(senet_ask(ai, "rules kendall"));
 *     char *move = senet_ask(ai, "best start 3");
 *     puts(move);
 *     senet_free(move);
 *     senet_close(ai);
 *
 * Each engine is a child process, which runs the program senet-engine from the library's own folder.
 * It ends when it is closed, or when its host does.
 *
 * Every function may be called from any thread. In a fork, the engines from before are closed: open new ones.
 */
#ifndef SENET_H
#define SENET_H

#if defined(_WIN32) && defined(SENET_BUILD)
#define SENET_API __declspec(dllexport)
#else
#define SENET_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* An engine with settings of its own. It answers one request at a time, and others wait. */
typedef struct senet senet;

/* Returns an engine that plays the standard rules at level hard. */
SENET_API senet *senet_open(void);

/* Returns one for a rule set, with the path of a network or an opponent file, in UTF-8. Either may be null.
 * If an engine cannot start, or dies, every line gets "error CAUSE". It must still be closed. */
SENET_API senet *senet_open_with(const char *rules, const char *net);

/* Returns the reply to one line, in UTF-8 and with no newline, for senet_free to release.
 * A bad line, a null pointer or a closed engine gets "error CAUSE", and changes nothing.
 * It is null only if there is no memory left. */
SENET_API char *senet_ask(senet *engine, const char *line);

/* Releases a reply. It ignores a null pointer. */
SENET_API void senet_free(char *reply);

/* Releases an engine, and stops its search with an error. It ignores one that is null or closed. */
SENET_API void senet_close(senet *engine);

#ifdef __cplusplus
}
#endif

#endif
