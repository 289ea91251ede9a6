#include "collectors/api/panel.h"
#include "collectors/vpn/interval.h"
#include "collectors/vpn/kinds.h"
#include "collectors/vpn/status.h"

namespace vitals::vpn {
namespace mask_provider {

const Gauge kInfo{"maskprovider_info",
                  "Always 1. Verification of the credentials is skipped, once or periodic.",
                  {"verification"}};
const Phases kPhases{"maskprovider",
                     {"Pending", "Verifying", "Verified", "Ready", "Active", "Terminating",
                      "ErrSecretNotFound", "ErrVerifyFailed"}};
const Gauge kMaxSlots{"maskprovider_max_slots", "Connections that the account allows at once."};
const Gauge kActiveSlots{"maskprovider_active_slots",
                         "Slots reserved when the provider was last Ready or Active."};
const Moment kVerification{"maskprovider_verification", "the last successful verification"};
const Gauge kInterval{"maskprovider_verification_interval_seconds",
                      "Time between verifications. Absent if they are skipped or done once."};
const Entries kFailures{"maskprovider_verification_failures_total",
                        "Entries into the phase ErrVerifyFailed that were seen."};

constexpr Threshold kGrace{"verificationGrace", 10min,
                           "How late a MaskProvider's verification may be."};

constexpr Reason kInvalidInterval{
    Health::kDegraded, "InvalidVerifyInterval",
    "Verification is not skipped, and `spec.verify.interval` does not parse.",
    "The operator cannot read the interval \"{detail}\", which freezes the provider.",
    "Write `spec.verify.interval` as `24h` or `1 day, 12 hours`. It is no Go duration: `1h30` and "
    "`daily` are errors."};
constexpr Reason kSecretNotFound =
    Critical({Health::kDegraded, "SecretNotFound", "The phase is ErrSecretNotFound.",
              "The Secret named in spec.secret does not exist.",
              "Create that Secret in the provider's namespace, or correct the "
              "name. If another controller makes it, look at that one."},
             5min);
constexpr Reason kVerifyFailed = Critical(
    {Health::kDegraded, "VerifyFailed",
     "The phase is ErrVerifyFailed, or was seen to be and no verification has succeeded since.",
     "Verification of the credentials failed; {detail}.",
     "During an attempt, read the log of the container `vpn` in the pod that has the provider's "
     "name. The account may have lapsed or its credentials be "
     "wrong, the pod may not start within `spec.verify.timeout`, or the VPN service may be down."});
constexpr Reason kOverdue =
    Timeout({Health::kDegraded, "VerificationOverdue",
             "`lastVerified` plus the interval is more than `thresholds.verificationGrace` past.",
             "Last verified {age} ago, interval {detail}.",
             "A check needs a free slot: if the provider is full, raise `maxSlots` or release a "
             "Mask. Otherwise attempts may be failing unseen: read the log of the pod that has the "
             "provider's name."});
constexpr Reason kNeverVerified = Timeout(
    {Health::kDegraded, "VerificationOverdue",
     "Not skipped, never verified, and older than `thresholds.verificationGrace`.",
     "Created {age} ago and never verified.",
     "Read the log of the pod that has the provider's name, and check that `maxSlots` is not 0."});
constexpr Reason kVerifiedInFuture{
    Health::kUnknown, "FutureTime", "`lastVerified` is ahead of both this clock and the heartbeat.",
    "The last verification is dated {detail}, which proves nothing.",
    "Correct the clock of the operator's node. The next verification writes the time anew."};
constexpr Reason kVerifying =
    WithoutDeadline({Health::kProgressing, "Verifying", "The phase is Verifying.",
                     "The credentials are being verified."});
constexpr Reason kVerified{Health::kProgressing, "Verified", "The phase is Verified.",
                           "The credentials were verified; not yet taking Masks."};
constexpr Reason kReady{Health::kHealthy, "Ready", "The phase is Ready.", "Ready, and not in use."};
constexpr Reason kActive{Health::kHealthy, "Active", "The phase is Active, even if it is full.",
                         "In use."};

std::string LastSuccess(std::optional<WallTime> verified, bool ever) {
  if (verified) return Cat("the last success was at ", FormatTime(*verified));
  return ever ? "the time of the last success cannot be read" : "it has never succeeded";
}

void Collect(const Field& provider, Report& report) {
  const Field spec = provider["spec"], status = provider["status"];
  const auto phase = status["phase"].TextOr();
  const bool failed = phase == "ErrVerifyFailed";
  const Field last_verified = status["lastVerified"];
  const bool ever_verified = static_cast<bool>(last_verified);
  const auto dated = last_verified.AsTime();
  // The heartbeat tells the time by the operator's own clock, which may run ahead.
  const auto beat = status["lastUpdated"].AsTime();
  const bool in_future =
      dated > report.horizon() && (!beat || dated > *beat + report.threshold(kClockSkew));
  const auto verified = in_future ? std::nullopt : dated;
  const bool skipped = spec["verify"]["skip"].AsBool().value_or(false);
  const Field interval_text = skipped ? Field() : spec["verify"]["interval"];
  const auto interval = interval_text.As(ParseInterval);

  report.Set(kInfo, 1,
             {{"verification", skipped ? "skipped" : (interval_text ? "periodic" : "once")}});
  report.SetPhase(kPhases, phase);
  report.Set(kMaxSlots, spec["maxSlots"].AsNumber());
  report.Set(kActiveSlots, status["activeSlots"].AsNumber());
  report.Set(kVerification, dated);
  report.Set(kInterval, interval);
  report.CountEntries(kFailures, failed);
  if (verified) report.LastSuccess(*verified);

  if (phase.empty()) return report.Is(kNoStatus);
  // This comes before the heartbeat, because a bad interval stops the heartbeat too.
  if (interval_text && !interval)
    report.Is(kInvalidInterval, Word(interval_text.Verbatim().TextOr()));
  JudgeHeartbeat(provider, report);
  if (phase == "ErrSecretNotFound") report.Is(kSecretNotFound);
  // ErrVerifyFailed lasts only until the operator's next pass, which is back in Verifying. The
  // incident stays open after that.
  if (failed) report.Is(kVerifyFailed, {LastSuccess(verified, ever_verified)});

  // With no interval the operator verifies only once, so an old result is no fault.
  const Duration grace = report.threshold(kGrace);
  const auto created = CreationTime(provider);
  if (verified && interval) {
    report.After(*verified + *interval + grace, kOverdue, {FormatDuration(*interval), verified});
  } else if (in_future && !skipped) {
    report.Is(kVerifiedInFuture, {FormatTime(*dated)});
  } else if (ever_verified && interval) {
    report.Is(kUnreadableField, {"status.lastVerified"});
  } else if (!ever_verified && !skipped && created) {
    report.After(*created + grace, kNeverVerified, {.moment = created});
  }
  JudgeByPhase(phase, {&kPending, &kVerifying, &kVerified, &kReady, &kActive}, report);
}

// Ranks the fullest provider first. A provider that has never been Ready has no count, and so no
// line.
void AddSlots(const Panel::Object& provider, Panel::Lines& lines) {
  const auto most = provider.Value(kMaxSlots), used = provider.Value(kActiveSlots);
  if (!most || !used) return;
  const double share = *most > 0 ? *used / *most : 1;
  if (Panel::Line* line = lines.Add({.tier = share < 1 ? 1 : 0, .weight = share})) {
    *line = {.state = provider.state(),
             .label = std::string(provider.name()),
             .figure = Cat(provider.Outdated() ? "was " : "", *used, " of ", *most,
                           *used >= *most ? ", full" : ""),
             .share = share};
  }
}

constexpr Panel kSlotPanel{"slots", "VPN slots", "in use", AddSlots};

}  // namespace mask_provider

Kind MaskProvider() {
  using namespace mask_provider;
  return {
      .selector = Resource{kGroup, "MaskProvider", "maskproviders"},
      .collectors = {{.families = Families::Of(kInfo, kPhases, kMaxSlots, kActiveSlots,
                                               kVerification, kInterval, kFailures),
                      .reasons = {&kNoStatus, &kInvalidInterval, &kStaleStatus, &kNoHeartbeat,
                                  &kSecretNotFound, &kVerifyFailed, &kOverdue, &kVerifiedInFuture,
                                  &kUnreadableField, &kNeverVerified, &kPending, &kVerifying,
                                  &kVerified, &kReady, &kActive, &kUnknownPhase},
                      .collect = Collect}},
      .lifecycle = TerminatingPhase(),
      .thresholds = {&kHeartbeat, &kGrace},
      .secrets = {.hidden_keys = {"overrides"},
                  .exposed = "Any credentials written into `spec.verify.overrides`.",
                  .printable = {".status"}},
      .relate = RelateProvider,
      .panels = {&kSlotPanel}};
}

}  // namespace vitals::vpn
