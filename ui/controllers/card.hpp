#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/text/sentence.hpp"

namespace alphametic::ui {

/// What kind of news something is. Its words always say so too.
enum class Tone : std::uint8_t { plain, notice, good, warning, bad };

struct Message {
  std::string text;
  Tone tone = Tone::plain;
  bool operator==(const Message&) const = default;
};

/// A button, or with `choices` a button that opens a menu.
struct Action {
  std::string label;
  std::function<void()> perform{};
  std::vector<Action> choices{};
  bool isWayOut = false;  ///< It closes something or looks aside, so it never looks like the way on.
};

inline Action wayOut(std::string label, std::function<void()> perform) {
  return {std::move(label), std::move(perform), {}, true};
}

/// What the Assistant has to say right now, and what can be done about it. The first action is the likely one.
struct Card {
  /// A piece of the user's text, and what there is to say of it.
  struct Quote {
    std::string mark;
    std::string text;
    Text remark;
    Tone tone = Tone::plain;
  };

  Tone tone = Tone::plain;
  Text title{};
  Text text{};
  std::vector<Action> actions{};
  Text aside{};           ///< In small print, below the text.
  std::string excerpt{};  ///< Lines to show in a fixed-width font.
  Table table{};
  std::vector<Quote> quotes{};    ///< Between the text and the aside.
  std::vector<ToldLine> lines{};  ///< Paragraphs after the text.
  bool takesFocus = false;        ///< Its first action is what the user must do next.
};

}  // namespace alphametic::ui
