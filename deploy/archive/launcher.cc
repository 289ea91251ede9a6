// The executable of the release archive. It is linked statically, and starts the program with the
// loader and libraries in the `lib` beside it, so that the host needs no libc and no shell.
#include <sys/auxv.h>
#include <unistd.h>

#include <climits>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <vector>

namespace {

// Debian's libcurl knows only Debian's place for the host's CA certificates.
void FindCertificates() {
  if (access("/etc/ssl/certs/ca-certificates.crt", R_OK) == 0) return;
  for (const char* bundle :
       {"/etc/pki/tls/certs/ca-bundle.crt", "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",
        "/etc/ssl/ca-bundle.pem", "/etc/ssl/cert.pem"}) {
    if (access(bundle, R_OK) == 0) setenv("SSL_CERT_FILE", bundle, /*replace=*/0);
  }
}

// To a monitor that runs `check`, 3 means unknown.
int CannotStart(const std::string& path) {
  std::fprintf(stderr,
               "kube-vitals: %s: %s. Keep the archive's files together, and link to the program.\n",
               path.c_str(), std::strerror(errno));
  return 3;
}

}  // namespace

int main(int argc, char** argv) {
  // Unlike /proc/self/exe, this needs no /proc.
  const char* started_as = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  char resolved[PATH_MAX];
  if (realpath(started_as, resolved) == nullptr) return CannotStart(started_as);
  const std::string lib = std::string(resolved, std::strrchr(resolved, '/')) + "/lib";
  // The process is named after the loader's file.
  const std::string loader = lib + "/kube-vitals";
  const std::string program = lib + "/program";

  FindCertificates();
  setenv("GCONV_PATH", (lib + "/gconv").c_str(), /*replace=*/0);
  // The path is an argument, since a kubeconfig's exec plugin would inherit LD_LIBRARY_PATH.
  std::vector<const char*> words = {loader.c_str(), "--library-path", "$ORIGIN",
                                    "--argv0",      argv[0],          program.c_str()};
  words.insert(words.end(), argv + 1, argv + argc + 1);
  execv(loader.c_str(), const_cast<char* const*>(words.data()));
  return CannotStart(loader);
}
