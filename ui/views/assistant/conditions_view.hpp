#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// A problem's conditions, its rules for digits, and its question with as much of the answer as may be shown.
class ConditionsView final : public DrawnView {
 public:
  ConditionsView(wxWindow* parent, Assistant& assistant);

  /// In which no condition wraps. Nothing if there are none.
  Size naturalSize() const;

  /// naturalSize() may be different now.
  framework::Signal<> reshaped;

 private:
  struct Content {
    std::vector<Clause> clauses;
    std::vector<std::string> code;
    ShownAnswer answer;
    std::size_t gapCount = 0;
    bool standsAlone = false;  ///< There is no figure, so the conditions are the puzzle.
    std::string caption;       ///< What the sum would have above it, if there were one.
    std::optional<std::size_t> litCondition;
    bool isBroken = false;

    bool operator==(const Content&) const = default;
  };
  struct Piece {
    Text text;
    Rect place;
    Font font;
    std::optional<Tone> tone{};  ///< Nothing for the colour of ordinary text.
    std::function<void()> press{};
  };

  double naturalWidth() const;
  void update();
  Text spoken() const;
  Size arrange(Size space) override;
  // These return the bottom of what they add.
  double add(Piece piece);
  double addAll(const Rect& space, double size);
  double addAnswer(Rect space, double size);
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  const Piece* pressableAt(Point point) const;

  Assistant& assistant_;
  Content content_;
  std::vector<Piece> pieces_;
  std::vector<Rect> rules_;
  std::optional<Rect> lit_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
