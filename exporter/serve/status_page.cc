#include "exporter/serve/status_page.h"

#include <absl/strings/escaping.h>

#include "status_page_content.h"

namespace vitals {
namespace {

std::string HashSource(const char* hex) {
  return "'sha256-" + absl::Base64Escape(absl::HexStringToBytes(hex)) + "'";
}

}  // namespace

http::Response StatusPage() {
  // Only the page's own script and style run, and the browser refuses to parse a string as markup.
  const std::string policy =
      "default-src 'none'; script-src " + HashSource(page::kScriptSha256) + "; style-src " +
      HashSource(page::kStyleSha256) +
      "; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
      "frame-ancestors 'none'; require-trusted-types-for 'script'";
  return {.content_type = "text/html; charset=utf-8",
          .body = page::kHtml,
          .headers = {{"Content-Security-Policy", policy},
                      {"Cache-Control", "no-cache"},
                      {"Referrer-Policy", "no-referrer"}}};
}

}  // namespace vitals
