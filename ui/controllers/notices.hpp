#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/file_queue.hpp"
#include "alphametic/base/text.hpp"
#include "framework/signal.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// Messages for the foot of the window. They can be added before there is one.
class Notices {
 public:
  /// Good news is replaced by the next; trouble waits until it has been dismissed.
  void add(const Text& text, Tone tone, std::vector<Action> actions = {}) {
    const std::string shown = printable(text.plain());  // A file's name may hold any bytes.
    if (tone >= Tone::warning) log::warning(shown);
    std::erase_if(cards_, [&](const Card& card) { return card.tone < Tone::warning || card.text == shown; });
    actions.push_back(wayOut("Dismiss", [this] {
      cards_.pop_back();
      changed.notify();
    }));
    cards_.push_back({tone, {}, shown, std::move(actions)});
    changed.notify();
  }
  Notify warner() {
    return [this](const std::string& message) { add(message, Tone::warning); };
  }
  /// Good news is about the screen that it came on.
  void dropGoodNews() {
    if (std::erase_if(cards_, [](const Card& card) { return card.tone == Tone::good; }) > 0) changed.notify();
  }
  std::optional<Card> latest() const { return cards_.empty() ? std::nullopt : std::optional(cards_.back()); }

  framework::Signal<> changed;
  framework::Signal<const std::string&> readOut;  ///< Small news, for the status line and a screen reader.

 private:
  std::vector<Card> cards_;
};

}  // namespace alphametic::ui
