#include "ui/views/play/digit_keys.hpp"

#include <fmt/format.h>

#include <string>
#include <utility>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

DigitKeys::DigitKeys(wxWindow* parent, Play& play) : play_(play) {
  for (int digit = 0; digit <= 9; ++digit) {
    keys_.push_back(makeButton(parent, std::to_string(digit), [&play, digit] { play.pressDigit(digit, false); }));
    keys_.back()->SetName(toWx(fmt::format("Digit {}", digit)));
  }
  wxSizer* digits = makeRow({keys_.begin(), keys_.end()});
  keys_.push_back(makeButton(parent, "Del", [&play] { play.clear(false); }));
  setStyle(keys_.back(), "word");
  for (wxButton* key : keys_) {
    setStyle(key, "key");
    keepFocusOnClick(key);
  }
  sizer_ = makeRow({digits, keys_.back()}, 2 * spacing);
}

void DigitKeys::setSide(int side) {
  for (wxButton* key : keys_) key->SetMinSize({key == keys_.back() ? side * 5 / 4 : side, side});
}

void DigitKeys::update() {
  const Run& run = play_.run();
  const auto selected = play_.selected();
  const bool isPencilling = play_.isPencilling() || (selected && run.model()->structure().isCarry(*selected));
  for (int digit = 0; digit <= 9; ++digit) {
    wxButton* key = keys_[digit];
    const auto letter = run.holderOf(digit);
    const std::string holder = letter ? run.puzzle().letters[*letter] : "";
    // A used key stays pressable, so that pressing it can say why it is refused.
    setStyle(key, "used", letter && !run.isWon() && run.isLetter(run.nextLetter().value_or(0)));
    setStyle(key, "pencil", isPencilling);
    setStyle(key, "held", letter.has_value());
    setStyle(key, "noted", selected && (run.state().pencilMarks[indexOf(*selected)] & digitBit(digit)) != 0);
    if (std::exchange(holders_[digit], holder) == holder) continue;
    // On a line of its own, as 1 beside O would read as ten. A letter never holds markup's signs.
    setMarkup(key, letter ? fmt::format("{}\n<span size='x-small'>{}</span>", digit, holder) : std::to_string(digit));
    setAccessibleName(key, letter ? fmt::format("{}, used by {}", digit, holder) : std::to_string(digit));
  }
}

}  // namespace alphametic::ui
