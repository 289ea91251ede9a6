#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "exporter/source/kube/call.h"

namespace vitals::kube {

// Lists one object now and then. Watches, pings, /version and discovery all go on as usual while
// etcd is frozen; only a list shows it.
//
// One kind can hang on its webhook, and so can all those of an operator. So after a failure many
// kinds are asked at once, and the server is blamed only if none of them answers.
class Probe {
 public:
  struct Subject {
    std::string path;
    std::string version;  // the resourceVersion that its watch has reached
  };

  struct Handlers {
    // Chooses at most `count` lists to probe, from as many API groups as it can.
    std::function<std::vector<Subject>(size_t count)> choose;
    // `rolled_back` means that the server is at an older resourceVersion than it had already shown.
    std::function<void(bool rolled_back)> answered;
    std::function<void(const std::string& path, const Response&)> kind_failed;
    std::function<void(const Response&)> server_failed;
  };

  Probe(ClusterContext& context, Handlers handlers)
      : context_(context), handlers_(std::move(handlers)) {}

  SteadyTime Tick();
  // Drops the probes under way; the next comes at once.
  void Restart();

 private:
  struct Question {
    Question(ClusterContext& context, Subject asked) : subject(std::move(asked)), call(context) {}

    Subject subject;
    std::string version;  // in the answer
    Call call;
    Cuts cuts;
    std::optional<Response> failure;
  };

  void StartRound();
  void Ask(Question& question);
  void OnAnswer(Question& question, const Response& response);
  // Returns whether the server was blamed.
  bool EndRound();

  ClusterContext& context_;
  Handlers handlers_;
  Backoff backoff_;
  SteadyTime next_;
  std::list<Question> round_;
  bool answered_ = false;        // a question of this round has been answered
  bool failing_ = false;         // the last round had no answer, so this one asks many kinds
  bool server_suspect_ = false;  // a failure since the last answer could be the server's
};

// Whether the failure of a list could be the whole server's, or its etcd's.
bool MayConcernServer(const Response& response);

}  // namespace vitals::kube
