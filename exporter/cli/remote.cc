#include "exporter/cli/remote.h"

#include <algorithm>
#include <future>

#include "base/log.h"
#include "exporter/cli/http_client.h"
#include "exporter/serve/auth/guard.h"
#include "exporter/source/kube/transport.h"

namespace vitals {
namespace {

std::string Explain(const http_client::Response& response, bool sent_token) {
  const std::string status = Cat("HTTP ", response.status);
  if (response.status == 401) {
    return status + (sent_token ? ": it does not accept the token"
                                : ": it wants a token; name a file with --auth-token-file");
  }
  Document document;
  const auto body = document.Parse(response.body);
  const std::string_view error = body ? (*body)["error"].TextOr() : "";
  return error.empty() ? status : Cat(status, ": ", Shorten(error, 400));
}

Result<ApiAnswer> AskDaemon(http_client::Request request, const Config& config,
                            std::string_view list) {
  if (!config.auth.token_file.empty()) {
    const auto token = ReadToken(config.auth.token_file);
    if (!token) return Fail(token.error());
    request.headers.push_back("Authorization: Bearer " + *token);
  }
  const auto ask = [&]() -> Result<ApiAnswer> {
    auto response = http_client::Send(request);
    if (!response) return Fail(response.error());
    if (response->status != 200) return Fail(Explain(*response, !request.headers.empty()));
    return ApiAnswer::Parse(std::move(response->body), list);
  };
  auto answer = ask();
  if (answer && !request.query.contains("limit") && answer->items().Size() < answer->total()) {
    request.query["limit"] = Cat(answer->total());
    answer = ask();
  }
  return answer;
}

}  // namespace

std::vector<Reply> AskDaemons(const CommandLine& line, const Config& config,
                              const std::string& path, Filters filters, std::string_view list,
                              const std::function<Result<>(const ApiAnswer&)>& check) {
  const bool several = line.server_urls.size() > 1;
  if (several) {
    filters.erase("state");
    filters["limit"] = Cat(INT32_MAX);
  }
  const auto ask = [&](const std::string& url) {
    Reply reply{kube::UrlWithoutSecrets(url), AskDaemon({.url = url,
                                                         .path = path,
                                                         .query = filters,
                                                         .ca_file = line.server_ca_file,
                                                         .url_flag = "--server",
                                                         .ca_setting = "--server-ca-file"},
                                                        config, list)};
    const auto sound = reply.answer.and_then(
        [&](const ApiAnswer& answer) { return check ? check(answer) : Result<>(); });
    if (!sound)
      reply.answer =
          Fail("cannot ask ", several ? reply.server : "the server", ": ", sound.error());
    return reply;
  };
  std::vector<std::future<Reply>> asked;
  asked.reserve(line.server_urls.size());
  for (const std::string& url : line.server_urls) {
    asked.push_back(std::async(std::launch::async, ask, url));
  }
  std::vector<Reply> replies(asked.size());
  std::ranges::transform(asked, replies.begin(), &std::future<Reply>::get);
  return replies;
}

bool AllAnswered(const std::vector<Reply>& replies) {
  bool all = true;
  for (const Reply& reply : replies) {
    if (!reply.answer) log::Error(reply.answer.error());
    all = all && reply.answer;
  }
  return all;
}

std::vector<Field> AnswersIn(const std::vector<Reply>& replies) {
  std::vector<Field> roots;
  for (const Reply& reply : replies) {
    if (reply.answer) roots.push_back(reply.answer->root());
  }
  return roots;
}

}  // namespace vitals
