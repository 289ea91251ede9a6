// ListWatch while it lists.

#include <algorithm>

#include "base/hash.h"
#include "exporter/source/kube/list_watch.h"

namespace vitals::kube {
namespace {

constexpr int kFewestPageObjects = 8;
// A page's timeout, in multiples of `timing.request`. A page can take much longer than other
// responses, and the probe notices a hung server sooner.
constexpr int kListPatience = 3;
// After this many lists in a row have expired with 410, the kind is reported as stale.
constexpr int kMostExpired = 3;

// Added to the backoff, so that however many lists are forbidden, they ask about once a second.
Duration PauseWhenForbidden(ClusterContext& context) {
  constexpr double kWithoutPause = 10;
  const double others = std::max(static_cast<double>(context.forbidden_lists) - kWithoutPause, 0.0);
  return context.Jitter(others * kSecond, 0.5, 1.5);
}

}  // namespace

// How long a page may keep others from listing: its kind may hang on a webhook.
Duration ListWatch::Turn() const { return context_.timing.request / (strikes_.hung ? 2 : 10); }

SteadyTime ListWatch::TickListing(Listing& listing) {
  const SteadyTime now = context_.Now();
  if (now >= listing.turn_ends) {
    context_.limiter.Release(timer_);
    listing.turn_ends = kNever;
  }
  const bool unanswered = call_.running() && !call_.accepted() && listing.continuation.empty();
  if (attempted() || overdue() || !unanswered) return listing.turn_ends;

  const Duration patience = context_.timing.request;
  if (now < listing.page_asked + patience) {
    return std::min(listing.turn_ends, listing.page_asked + patience);
  }
  SetStatus({Freshness::kSyncing, Cat("the request to ", Action("list"), " has had no answer in ",
                                      FormatDuration(patience))});
  return listing.turn_ends;
}

void ListWatch::AskForPage(Listing& listing) {
  const std::string path = target_.PathOfPage(page_objects_, listing.continuation);
  listing.version.reset();
  listing.page_asked = context_.Now();
  listing.turn_ends = listing.page_asked + Turn();
  const auto item = [this, &listing](const RawObject& raw) { OnItem(listing, raw); };
  const auto envelope = [this, &listing](const RawObject& raw) {
    const Field list = context_.ParseEnvelope(raw);
    // Its kind is the CRD's listKind, which can be any word.
    if (!list["metadata"] || !list.Find("items")) return;
    listing.version = list["metadata"]["resourceVersion"].TextOr();
    listing.next_continuation = list["metadata"]["continue"].TextOr();
  };
  call_.Start({.path = path, .accept = target_.Accept("List")},
              {kListPatience * context_.timing.request, true}, JsonSplitter::Shape::kLists,
              {item, envelope});
}

void ListWatch::OnItem(Listing& listing, const RawObject& raw) {
  Arrival arrival = context_.ParseObject(raw);
  ++listing.items;
  if (const auto& last = listing.last_event) {
    const std::string_view version = arrival.metadata["resourceVersion"].TextOr();
    if (version != last->version && !IsOlder(version, last->version)) listing.last_event.reset();
  }
  if (!arrival.key.name.empty()) return Put(arrival);
  // An item with no name could be broken, so it is shown as unknown, under a name that no object
  // can have.
  const std::string name = Cat("(unnamed ", ++listing.unnamed, ")");
  arrival.key = {arrival.key.ns.empty() ? target_.ns : arrival.key.ns, name};
  arrival.uid = StableHash(Cat(arrival.key.ns, "/", name));
  arrival.excess = "the server lists an item that is no object with a name";
  feed_->Put(arrival);
}

void ListWatch::OnPage(Listing& listing, const Response& response) {
  // The server cuts off a page that takes over a minute to read, so a slow kind asks for smaller
  // pages.
  if (WasCut(response) && call_.lag() >= context_.MostLag()) {
    page_objects_ = std::max(page_objects_ / 4, kFewestPageObjects);
  }
  if (strikes_.cut_pages.Forgive(response)) {
    // A later page is requested again with the same token. If the list started over, one that
    // outlasts its connections would never end.
    listing.was_cut = true;
    if (listing.continuation.empty()) Wait(0s);
  } else if (!Answered(response, 200)) {
    OnPageFailed(listing, response);
  } else if (!listing.version) {
    OnPageFailed(listing, {.error = "the answer is no list"});
  } else if (!listing.continuation.empty() && listing.next_continuation == listing.continuation) {
    OnPageFailed(listing, {.error = "the server repeats a page"});
  } else {
    gone_ = strikes_.hung = false;
    strikes_.refused_since.reset();
    listing.continuation = listing.next_continuation;
    if (listing.continuation.empty()) OnListed(listing);
  }
}

void ListWatch::OnPageFailed(const Listing& listing, const Response& response) {
  const Duration took = context_.Now() - listing.page_asked;
  strikes_.hung = took >= context_.timing.request / 10;
  if (MeansNotCovered(response)) return OnNotCovered(response);
  // An answer that took long has been its own backoff.
  if (took >= context_.timing.request) backoff_.Reset();
  const bool transient = IsTransient(response);
  if (transient && !gone_ && !listing.continuation.empty()) {
    // The same page is requested again. If the list started over, a long one might never end on a
    // busy server.
    not_before_ = context_.Now() + backoff_.Next(context_, response.retry_after);
  } else if (transient || (Answered(response, 410) && ++strikes_.expired_lists < kMostExpired)) {
    // The token that a 410 offers would give an inconsistent list, so the pages so far are lost.
    Wait(backoff_.Next(context_, response.retry_after));
  } else if (behind_ && Answered(response, 410)) {
    Fail({Freshness::kStale, ExplainLag()});  // the list has expired because we took so long
  } else {
    Fail(Explain(response, Action("list")),
         Answered(response, 403) ? PauseWhenForbidden(context_) : response.retry_after);
  }
}

bool ListWatch::MeansNotCovered(const Response& response) const {
  const bool is_403 = Answered(response, 403);
  if (target_.schema->IsOnlyEvidence()) return is_403 || Answered(response, 404);
  // A kind that this process or an earlier one has read was covered, and is now forbidden.
  return is_403 && target_.schema->optional && version_.empty() &&
         !context_.store.Expects(CurrentScope());
}

void ListWatch::OnNotCovered(const Response& response) {
  const bool needed = target_.schema->needed;
  // The message names no kind, so that readers can show a thousand of them as one.
  SetStatus({Freshness::kNotCovered,
             needed
                 ? "it reports health, and may not be listed; grant list and watch on it (in the "
                   "chart, under rbac.extraResources), or leave it out with --ignore"
                 : Explain(response, Action("list")).message});
  feed_->Fail(status_.state, status_.message);
  // RBAC is often granted a moment after a CRD is installed, so the pauses start short. They grow
  // until the needed kinds together ask about once a second. The others may be left out on purpose,
  // so their pauses grow three times as long, which adds less to the audit log.
  const Timing& timing = context_.timing;
  const Duration longest =
      (needed ? 1 : 3) *
      std::max(20 * timing.discovery, static_cast<double>(context_.lists) * kSecond);
  if (!strikes_.not_covered_since) strikes_.not_covered_since = context_.Now();
  const Duration lasted = context_.Now() - *strikes_.not_covered_since;
  Wait(context_.Jitter(std::min({timing.discovery + 3 * lasted, longest, timing.relist}), 0.8, 1));
}

void ListWatch::OnListed(const Listing& listing) {
  list_took_ = context_.Now() - listing.started;
  version_ = listing.version.value_or("");
  // If nothing has changed since the last event, a watch that is cut can still resume from before
  // it.
  if (std::exchange(objects_, listing.items) == listing.items) last_event_ = listing.last_event;
  if (target_.schema->reads_policies)
    context_.policies.RemoveUnseen(target_.ns, listing.policies_before);
  const bool was_cut = listing.was_cut;
  doing_ = Waiting();
  feed_->EndList();
  proofs_.OnListed(context_.Now());
  behind_ = false;
  call_.ForgetLag();
  Confirm();
  if (!live()) LogReading();
  if (refused()) context_.rights_granted = true;
  SetStatus({Freshness::kLive});
  strikes_.expired_lists = 0;
  strikes_.not_covered_since.reset();
  watched_since_list_ = false;
  next_list_ = context_.Now() + context_.Jitter(context_.timing.relist, 0.8, 1);
  if (context_.timing.poll > 0s || version_.empty()) {
    backoff_.Reset();
    const Duration interval =
        context_.timing.poll > 0s ? context_.timing.poll : context_.timing.watch;
    Wait(std::max(interval - list_took_, interval / 10));
  } else {
    needs_list_ = was_cut;
    Wait(0s);
  }
}

}  // namespace vitals::kube
