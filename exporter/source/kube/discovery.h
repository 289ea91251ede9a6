#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "exporter/source/kube/call.h"
#include "exporter/store/schema.h"

namespace vitals::kube {

// Finds out, again and again, which kinds the wanted groups serve.
//
// Each round asks /apis, which mostly answers 304. It then asks /apis/GROUP/VERSION of the groups
// that changed, because only that says which version is stored.
class Discovery {
 public:
  struct Group {
    std::vector<ServedKind> kinds;
    std::optional<Failure> failure;  // then `kinds` may be incomplete
  };
  using Groups = std::map<std::string, Group>;

  struct Handlers {
    std::function<bool(const std::string& group)> wanted;
    std::function<void(const Groups&)> found;
    std::function<void(const Response&)> failed;
  };

  Discovery(Link& link, Handlers handlers)
      : link_(link), handlers_(std::move(handlers)), call_(link) {}

  Time Tick();
  // Drops the round under way and all that earlier ones cached, and starts another.
  void Restart();
  // Has the next round come soon and ask every group.
  void Hurry();

 private:
  struct Listed {
    Strings versions;          // best first
    bool unavailable = false;  // an aggregated API that the server knows to be down
    size_t digest = 0;

    bool operator==(const Listed&) const = default;
  };

  void AskForGroups();
  void NoteGroup(const Field& group, size_t digest);
  void OnGroups(const Response& response);
  void AskNextVersion();
  void NoteResources(const Field& list);
  void OnVersion(const Response& response);

  Link& link_;
  Handlers handlers_;
  Call call_;
  Document document_;
  Backoff backoff_;
  Time next_round_ = 0;
  Time next_full_round_ = 0;
  bool failing_ = false;

  std::string etag_;
  std::map<std::string, Listed> listed_;
  std::map<std::string, Listed> arriving_;
  bool understood_ = false;
  std::vector<std::pair<std::string, std::string>> to_ask_;  // group and version, the next last
  Groups groups_;
};

}  // namespace vitals::kube
