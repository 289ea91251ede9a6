#include "collectors/kalm/kinds.h"
#include "collectors/kalm/status.h"

namespace vitals::kalm {
namespace access_token {

const Gauge kExpiry{"accesstoken_expiry_timestamp_seconds",
                    "Time when the token expires. Absent if it never does."};
const Gauge kLastUse{"accesstoken_last_use_timestamp_seconds",
                     "Time of the last recorded use. Kalm seldom records any."};
const Gauge kUses{"accesstoken_uses", "Recorded uses. Absent does not mean unused."};

constexpr Reason kExpired{Health::kDegraded, "Expired", "`spec.expiredAt` has passed.",
                          "The token expired {age} ago.",
                          "Give its user a new token, then delete this one: Kalm leaves it in "
                          "place. `kubectl describe` and `-o yaml` print the token."};
constexpr Reason kUnreadableExpiry{Health::kUnknown, "UnreadableExpiry",
                                   "`spec.expiredAt` is set, but is no time.",
                                   "The token's expiry cannot be read.",
                                   "Write `spec.expiredAt` as an RFC 3339 time, or remove it."};
constexpr Reason kValid{Health::kHealthy, "Valid", "The token has not expired.",
                        "The token {detail}."};

void Collect(const Field& token, Report& report) {
  const Field expired_at = token["spec"]["expiredAt"], status = token["status"];
  const auto expiry = expired_at.AsTime();
  report.Set(kExpiry, expiry);
  report.Set(kLastUse, KnownTime(status["lastUsedAt"]));
  report.Set(kUses, status["usedCount"].AsNumber());

  JudgeType(token, {"spec"}, Field::Type::kMap, report);
  if (!expired_at) return report.Is(kValid, {"never expires"});
  if (!expiry) return report.Is(kUnreadableExpiry);
  report.After(*expiry, kExpired, {.moment = expiry});
  report.Is(kValid, {Cat("is valid until ", FormatTime(*expiry))});
}

}  // namespace access_token

Kind AccessToken() {
  using namespace access_token;
  return {.selector = Resource{kGroup, "AccessToken", "accesstokens", kClusterScoped},
          .collectors = {{.families = Families::Of(kExpiry, kLastUse, kUses),
                          .reasons = {&kUnreadableField, &kExpired, &kUnreadableExpiry, &kValid},
                          .collect = Collect}},
          .secrets = {.hidden_keys = {"token", "creator", "memo"},
                      .exposed = "Every Kalm bearer token, in clear text, and who created it.",
                      // The name is the token's SHA-256, which in full would confirm a guess.
                      .name_prefix = 12,
                      .printable = {".spec.expiredAt"}},
          .on_by_default = false};
}

}  // namespace vitals::kalm
