#include "ui/controllers/notices.hpp"

#include "alphametic/base/text.hpp"
#include "ui/common/log.hpp"

namespace alphametic::ui {

void Notices::add(const std::string& text, Tone tone, std::vector<Action> actions) {
  const std::string shown = printable(text);  // A file's name may hold any bytes.
  if (tone >= Tone::warning) log::warning(shown);
  std::erase_if(cards_, [&](const Card& card) { return card.tone < Tone::warning || card.text == shown; });
  actions.push_back(wayOut("Dismiss", [this] {
    cards_.pop_back();
    changed.notify();
  }));
  cards_.push_back({tone, {}, shown, std::move(actions)});
  changed.notify();
}

void Notices::dropGoodNews() {
  if (std::erase_if(cards_, [](const Card& card) { return card.tone == Tone::good; }) > 0) changed.notify();
}

}  // namespace alphametic::ui
