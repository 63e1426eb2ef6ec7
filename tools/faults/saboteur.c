// Loaded with LD_PRELOAD. It counts the calls that touch one folder, SQLite's too, and spoils one of them.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum fault { FAILS_ONCE, DISK_FILLS, KILLED };
enum effect { READS, NEEDS_ROOM };

static char folder[4096];
static int calls, victim, fault, log_file;

// Call number `which` is spoilt. With `log`, each call is named there. An empty path disarms it.
void arm(const char *path, int which, int how, int log) {
    snprintf(folder, sizeof folder, "%s", path);
    calls = 0, victim = which, fault = how, log_file = log;
}

static int spoils(const char *name, const char *path, enum effect effect) {
    if (!*folder || !path || strncmp(path, folder, strlen(folder))) return 0;
    int call = __atomic_fetch_add(&calls, 1, __ATOMIC_SEQ_CST);
    if (log_file) dprintf(log_file, "%d %s %s\n", effect, name, path + strlen(folder));
    if (call == victim && fault == KILLED) raise(SIGKILL);
    if (fault == DISK_FILLS ? call < victim || effect != NEEDS_ROOM : call != victim) return 0;
    errno = fault == DISK_FILLS ? ENOSPC : EIO;
    return 1;
}

static const char *path_of(int file) {
    static __thread char path[4096];
    char link[64];
    if (!*folder) return NULL;
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    ssize_t length = readlink(link, path, sizeof path - 1);
    path[length < 0 ? 0 : length] = 0;
    return path;
}

#define WRAP(type, name, parameters, arguments, path, effect, failure) \
    type name parameters {                                             \
        static type(*real) parameters;                                 \
        if (!real) real = dlsym(RTLD_NEXT, #name);                     \
        return spoils(#name, path, effect) ? failure : real arguments; \
    }
#define ON_PATH(name, parameters, arguments, effect) WRAP(int, name, parameters, arguments, p, effect, -1)
#define ON_FILE(type, name, parameters, arguments, effect) \
    WRAP(type, name, parameters, arguments, path_of(f), effect, -1)
#define CREATES (flags & 0100 ? NEEDS_ROOM : READS)

ON_PATH(open, (const char *p, int flags, int mode), (p, flags, mode), CREATES)
ON_PATH(open64, (const char *p, int flags, int mode), (p, flags, mode), CREATES)
ON_PATH(stat, (const char *p, struct stat *s), (p, s), READS)
ON_PATH(stat64, (const char *p, struct stat64 *s), (p, s), READS)
ON_PATH(lstat64, (const char *p, struct stat64 *s), (p, s), READS)
ON_PATH(chmod, (const char *p, mode_t mode), (p, mode), READS)
ON_PATH(unlink, (const char *p), (p), READS)
ON_PATH(mkdir, (const char *p, mode_t mode), (p, mode), NEEDS_ROOM)
ON_PATH(rename, (const char *p, const char *to), (p, to), NEEDS_ROOM)
WRAP(DIR *, opendir, (const char *p), (p), p, READS, NULL)
ON_FILE(int, fstat64, (int f, struct stat64 *s), (f, s), READS)
ON_FILE(int, fcntl64, (int f, int command, void *argument), (f, command, argument), READS)
ON_FILE(ssize_t, read, (int f, void *data, size_t size), (f, data, size), READS)
ON_FILE(ssize_t, pread64, (int f, void *data, size_t size, off64_t at), (f, data, size, at), READS)
ON_FILE(ssize_t, write, (int f, const void *data, size_t size), (f, data, size), NEEDS_ROOM)
ON_FILE(ssize_t, pwrite64, (int f, const void *data, size_t size, off64_t at), (f, data, size, at), NEEDS_ROOM)
ON_FILE(int, ftruncate64, (int f, off64_t size), (f, size), NEEDS_ROOM)
ON_FILE(int, fsync, (int f), (f), NEEDS_ROOM)
ON_FILE(int, fdatasync, (int f), (f), NEEDS_ROOM)
