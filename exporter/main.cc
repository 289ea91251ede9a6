#include <malloc.h>
#include <sys/resource.h>

#include "exporter/cli/commands.h"

int main(int argc, char** argv) {
  // Records are freed by whichever thread lets go of them last. An arena for each connection's
  // thread would only hold memory back.
  mallopt(M_ARENA_MAX, 2);
  // Without HTTP/2 each watch takes a descriptor. The soft limit is low only to protect select().
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  return vitals::Run(argc, argv);
}
