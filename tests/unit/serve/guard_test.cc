#include "exporter/serve/auth/guard.h"

#include "exporter/serve/auth/reviewer.h"
#include "support/catch.h"
#include "support/scratch.h"

namespace vitals {
namespace {

using Catch::Contains;

TEST_CASE("a token file admits its token alone, as a bearer token or a password") {
  const Scratch scratch;
  const auto guard =
      MakeGuard({.token_file = scratch.Write("token", "\xEF\xBB\xBFs3:cret\r\n")}, {});
  REQUIRE(guard);
  const auto status = [&](const char* authorization) {
    return (*guard)({.authorization = authorization}).value_or(http::Response{}).status;
  };
  for (const char* good : {"Bearer s3:cret", "bearer  s3:cret", "Basic bWU6czM6Y3JldA=="}) {
    CAPTURE(good);
    CHECK(status(good) == 200);
  }
  for (const char* bad : {"", "Bearer ", "s3:cret", "Bearer s3:cre", "Bearer s3:crets",
                          "Token s3:cret", "Basic s3:cret", "Basic Og==", "Basic czM6Y3JldA=="}) {
    CAPTURE(bad);
    CHECK(status(bad) == 401);
  }
}

TEST_CASE("a token file without a token is refused at the start") {
  const Scratch scratch;
  for (const auto& file :
       {scratch.Path("missing"), scratch.Write("empty", "\n"), scratch.Write("two", "CANARY\nb")}) {
    const auto guard = MakeGuard({.token_file = file}, {});
    CHECK_THAT(guard ? "" : guard.error(), Contains(file) && !Contains("CANARY"));
  }
}

// A fake API server. Every token belongs to the user ann, except those that start with "bad".
struct Authority {
  SteadyTime now;
  Strings asked;
  int status = 201;  // 0: it hangs
  std::string verdict = R"({"status":{"allowed":true}})";
};

class AuthorityTransport : public kube::Transport {
 public:
  explicit AuthorityTransport(Authority& authority) : authority_(authority) {}

  std::unique_ptr<kube::Transfer> Start(kube::Request request, kube::Handlers handlers) override {
    authority_.asked.push_back(request.body);
    handlers_ = std::move(handlers);
    return std::make_unique<kube::Transfer>();
  }

  void Poll(Duration timeout) override {
    if (authority_.status == 0) {
      authority_.now += timeout;
      return;
    }
    const std::string& body = authority_.asked.back();
    if (body.find(R"("token":"bad)") != std::string::npos) {
      handlers_.data(R"({"status":{"user":{},"error":"invalid"}})");
    } else if (body.find("TokenReview") != std::string::npos) {
      handlers_.data(R"({"status":{"authenticated":true,"user":{"username":"ann","uid":"7",
                         "groups":["a","b"],"extra":{"scope":["read"]}}}})");
    } else {
      handlers_.data(authority_.verdict);
    }
    handlers_.done({.status = authority_.status});
  }

  void Wake() override {}
  std::string Server() const override { return "the authority"; }

 private:
  Authority& authority_;
  kube::Handlers handlers_;
};

struct Reviews : Authority {
  Reviewer::Transports OneTransport() {
    Reviewer::Transports transports;
    transports.push_back(std::make_unique<AuthorityTransport>(*this));
    return transports;
  }
  Admission Review(const std::string& token) {
    return reviewer.Review(token, [] { return false; });
  }

  Reviewer reviewer{OneTransport(), [this] { return now; }};
};

TEST_CASE_METHOD(Reviews, "a review passes on the whole identity and is remembered for a minute") {
  CHECK(Review("good") == Admission::kAllowed);
  CHECK_THAT(asked.at(1),
             Contains(R"("user":"ann","uid":"7","groups":["a","b"],"extra":{"scope":["read"]},)"
                      R"("nonResourceAttributes":{"path":"/metrics","verb":"get"})"));
  verdict = R"({"status":{"allowed":false}})";
  now = SteadyTime(59s);
  CHECK(Review("good") == Admission::kAllowed);
  CHECK(asked.size() == 2);
  now = SteadyTime(61s);
  CHECK(Review("good") == Admission::kForbidden);
}

TEST_CASE_METHOD(Reviews, "a flood of bad tokens is forgotten, and pushes out no good one") {
  CHECK(Review("good") == Admission::kAllowed);
  for (int i = 0; i < 1100; ++i) {
    now += 1ms;
    REQUIRE(Review(Cat("bad", i)) == Admission::kUnknownToken);
  }
  asked.clear();
  CHECK(Review("good") == Admission::kAllowed);
  CHECK(Review("bad1099") == Admission::kUnknownToken);
  CHECK(asked.empty());
  CHECK(Review("bad0") == Admission::kUnknownToken);
  CHECK(asked.size() == 1);
}

TEST_CASE_METHOD(Reviews, "nobody is admitted while the server cannot be asked") {
  for (const int failure : {0, 401, 403, 500}) {
    status = failure;
    CHECK(Review("good") == Admission::kCannotAsk);
  }
  status = 201;
  const std::string allowed = std::exchange(verdict, "<html>");
  CHECK(Review("good") == Admission::kCannotAsk);
  verdict = allowed;
  CHECK(Review("good") == Admission::kAllowed);
}

}  // namespace
}  // namespace vitals
