#include "exporter/source/kube/probe.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vitals::kube {
namespace {

constexpr size_t kWideRound = 16;

}  // namespace

bool MayConcernServer(const Response& response) {
  return ConcernsWholeCluster(response) || (response.status >= 500 && !BlamesWebhook(response));
}

void Probe::Restart() {
  round_.clear();
  backoff_.Reset();
  next_ = {};
  failing_ = server_suspect_ = false;
}

SteadyTime Probe::Tick() {
  for (Question& question : round_) {
    if (const auto response = question.call.Finish()) OnAnswer(question, *response);
  }
  const auto running = [](const Question& question) { return question.call.running(); };
  if (!round_.empty() && std::ranges::none_of(round_, running) && EndRound()) return kNever;
  if (round_.empty() && context_.Now() >= next_) StartRound();

  SteadyTime due = round_.empty() ? next_ : kNever;
  for (const Question& question : round_) due = std::min(due, question.call.deadline());
  return due;
}

void Probe::StartRound() {
  next_ = context_.Now() + context_.Jitter(context_.timing.probe, 0.8, 1);
  answered_ = false;
  for (Subject& subject : handlers_.choose(failing_ ? kWideRound : 1)) {
    Ask(round_.emplace_back(context_, std::move(subject)));
  }
  if (round_.empty()) failing_ = server_suspect_ = false;
}

void Probe::Ask(Question& question) {
  const auto timeout = std::lround(context_.timing.request / 2 / 1ms);
  const auto envelope = [this, &question](const RawObject& raw) {
    const Field list = context_.ParseEnvelope(raw);
    question.version = list["metadata"]["resourceVersion"].TextOr();
  };
  question.call.Start({.path = Cat(question.subject.path, "?limit=1&timeout=", timeout, "ms")},
                      {context_.timing.request, true}, JsonSplitter::Shape::kLists,
                      {.envelope = envelope});
}

void Probe::OnAnswer(Question& question, const Response& response) {
  if (question.cuts.Forgive(response)) {
    Ask(question);
  } else if (!Answered(response, 200)) {
    question.failure = response;
  } else if (!std::exchange(answered_, true)) {
    backoff_.Reset();
    failing_ = server_suspect_ = false;
    handlers_.answered(IsOlder(question.version, question.subject.version));
  }
}

bool Probe::EndRound() {
  std::vector<std::pair<std::string, Response>> failures;
  std::optional<Duration> retry_after;
  for (Question& question : std::exchange(round_, {})) {
    if (!question.failure) continue;
    retry_after = std::max(retry_after, question.failure->retry_after);
    if (Answered(*question.failure, 429)) continue;
    failures.emplace_back(std::move(question.subject.path), std::move(*question.failure));
  }
  if (!answered_) {
    next_ = context_.Now() + backoff_.Next(context_, retry_after);
    failing_ = !failures.empty();
    const auto general = std::ranges::find_if(
        failures, [](const auto& failure) { return MayConcernServer(failure.second); });
    if (general != failures.end() && std::exchange(server_suspect_, true)) {
      handlers_.server_failed(general->second);
      return true;
    }
  }
  for (const auto& [path, response] : failures) handlers_.kind_failed(path, response);
  return false;
}

}  // namespace vitals::kube
