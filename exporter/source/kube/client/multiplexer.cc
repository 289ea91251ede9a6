#include "exporter/source/kube/client/multiplexer.h"

#include <algorithm>
#include <utility>

#include "base/log.h"

namespace vitals::kube {

using State = Http2Connection::State;

void Multiplexer::Cancel(const PendingRequest& pending) {
  for (const auto& connection : open_) connection->Cancel(pending);
}

void Multiplexer::Resume(const PendingRequest& pending) {
  for (const auto& connection : open_) connection->Resume(pending);
}

void Multiplexer::Renew(Roots roots) {
  roots_ = std::move(roots);
  opening_.reset();
  for (const auto& connection : open_) connection->Retire();
}

SteadyTime Multiplexer::Flush() {
  for (; !queue_.empty(); queue_.pop_front()) {
    const auto& pending = queue_.front();
    if (pending->over) continue;
    const auto roomy = std::ranges::find_if(open_, &Http2Connection::HasRoom);
    if (roomy == open_.end()) break;
    (*roomy)->Start(pending);
  }
  if (!queue_.empty() && !opening_) {
    const PendingRequest& newest = *queue_.back();
    opening_ = std::make_unique<Http2Connection>(loop_, route_, newest.identity, roots_,
                                                 newest.request.watch.value_or(Pings()));
  }
  SteadyTime due = opening_ ? opening_->Flush() : SteadyTime::max();
  for (const auto& connection : open_) due = std::min(due, connection->Flush());
  return due;
}

bool Multiplexer::OnConnected(CURL* easy, CURLcode code) {
  if (!opening_ || opening_->easy() != easy) return false;
  opening_->OnConnected(code);
  return true;
}

void Multiplexer::SettleOpening(std::vector<Ended>& ended) {
  // TakeEnded() closes the connection if its deadline has passed.
  if (opening_->state() == State::kOpening) opening_->TakeEnded();
  if (opening_->state() == State::kOpening) return;
  auto connection = std::move(opening_);
  if (connection->HasRoom()) {
    opened_ = true;
    open_.push_back(std::move(connection));
    return;
  }
  declined_ = connection->state() == State::kDeclined;
  if (declined_) log::Debug(Cat(route_.Peer(), " has no HTTP/2, so each watch takes a connection"));
  const Response failure =
      connection->state() == State::kClosed
          ? connection->failure()
          : Response{.error = Cat(route_.Peer(), " takes no request on a new connection"),
                     .cut = true};
  for (auto& pending : std::exchange(queue_, {})) {
    pending->OnBroken(failure);
    ended.push_back({std::move(pending), declined_});
  }
}

std::vector<Multiplexer::Ended> Multiplexer::TakeEnded() {
  std::vector<Ended> ended;
  if (opening_) SettleOpening(ended);
  for (const auto& connection : open_) {
    for (Ended& one : connection->TakeEnded()) ended.push_back(std::move(one));
  }
  std::erase_if(open_,
                [](const auto& connection) { return connection->state() == State::kClosed; });
  return ended;
}

}  // namespace vitals::kube
