#pragma once

#include <yaml.h>

#include <string>
#include <string_view>

namespace vitals::yaml {

inline constexpr std::string_view kNoBreakSpace =
    "a no-break space, as from a web page; put a plain space in its place";

// libyaml's parser, one event at a time, with its errors put in a user's words.
class Events {
 public:
  Events(std::string_view text, int first_line);
  ~Events();
  Events(const Events&) = delete;
  Events& operator=(const Events&) = delete;

  // False on a syntax error.
  bool Next();
  const yaml_event_t& operator*() const { return event_; }
  const yaml_event_t* operator->() const { return &event_; }
  int line() const { return first_line_ + static_cast<int>(event_.start_mark.line); }

  // Describes the syntax error that Next() met, as "LINE: cause".
  std::string Error() const;

 private:
  std::string respelled_;
  std::string_view text_;
  int first_line_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

}  // namespace vitals::yaml
