#include <malloc.h>

#include "exporter/app/commands.h"

int main(int argc, char** argv) {
  // Records are freed by whichever thread lets go of them last. An arena for each connection's
  // thread would only hold memory back.
  mallopt(M_ARENA_MAX, 2);
  return vitals::Run(argc, argv);
}
