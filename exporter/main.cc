#include <malloc.h>
#include <sys/resource.h>

#include "exporter/cli/commands.h"

int main(int argc, char** argv) {
  // A record is freed by whichever thread drops it last, so a malloc arena for each connection's
  // thread would only keep memory from being returned.
  mallopt(M_ARENA_MAX, 2);
  // Without HTTP/2, each watch needs a file descriptor. The soft limit is low only to protect
  // programs that use select(), so it is safe to raise.
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  return vitals::Run(argc, argv);
}
