#pragma once

#include "alphametic/base/errands.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// Messages for the foot of the window. They can be added before there is one.
class Notices {
 public:
  /// Good news is replaced by the next; trouble waits until it has been dismissed.
  void add(const std::string& text, Tone tone, std::vector<Action> actions = {});
  Notify warner() {
    return [this](const std::string& message) { add(message, Tone::warning); };
  }
  /// Good news is about the screen that it came on.
  void dropGoodNews();
  std::optional<Card> latest() const { return cards_.empty() ? std::nullopt : std::optional(cards_.back()); }

  framework::Signal<> changed;

 private:
  std::vector<Card> cards_;
};

}  // namespace alphametic::ui
