// Preloaded, this adds the milliseconds in the file $WALL_CLOCK_FILE to a process's wall clock.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

static volatile int64_t *ahead_ms;
static int (*real_clock_gettime)(clockid_t, struct timespec *);

__attribute__((constructor)) static void start(void) {
  int file = open(getenv("WALL_CLOCK_FILE"), O_RDONLY);
  if (file < 0) abort();
  ahead_ms = mmap(NULL, sizeof *ahead_ms, PROT_READ, MAP_SHARED, file, 0);
  close(file);
  real_clock_gettime = dlsym(RTLD_NEXT, "clock_gettime");
}

int clock_gettime(clockid_t clock, struct timespec *time) {
  // `dlsym` allocates, and an allocator may ask for the time.
  if (!real_clock_gettime) return syscall(SYS_clock_gettime, clock, time);
  int result = real_clock_gettime(clock, time);
  if (result == 0 && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE)) {
    int64_t ns = time->tv_sec * 1000000000 + time->tv_nsec + *ahead_ms * 1000000;
    *time = (struct timespec){ns / 1000000000, ns % 1000000000};
  }
  return result;
}

int gettimeofday(struct timeval *time, void *zone) {
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  *time = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
  return 0;
}
