#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/text_layout.hpp"

namespace alphametic::ui {

/// The reasoning as a person would note it: a conclusion on each line, the present one in full, suppositions as
/// indented blocks, and at the end whatever the Assistant has to say.
class NotesView final : public DrawnView {
 public:
  NotesView(wxWindow* parent, Assistant& assistant);

  /// With `onlyPresent`, the other lines are left out, for a room to read.
  void show(const Card& card, bool onlyPresent);
  /// In a view of this width.
  int neededHeight(int width);
  /// Empty for a row that is not on show.
  Rect rectOf(std::size_t row) const { return row < lines_.size() ? lines_[row].place : Rect{}; }
  /// Scrolls to the present line, and to what is said after it.
  void revealPresent();

 private:
  struct Line {
    Rect place{};
    Rect gist{};
    Text grounds{};
    double top = 0;  ///< Above `place` where a case opens with its assumption.
  };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  std::optional<Technique> linkAt(Point point) const override;
  bool hasOwnCursor() const override { return onlyPresent_; }
  std::span<const StepList::Row> rows() const;
  /// Returns the bottom of the content.
  double layOutFor(double width);
  Line lineAt(std::size_t row, double top, double width);
  void click(const wxMouseEvent& event);
  void foldOrLeave(std::size_t row);
  void drawBlocks(Canvas& canvas) const;
  void drawLine(Canvas& canvas, std::size_t row) const;

  Assistant& assistant_;
  std::vector<Paragraph> card_;
  Tone cardTone_ = Tone::plain;
  bool onlyPresent_ = false;
  std::optional<std::size_t> present_;
  std::vector<Paragraph> presentWords_;
  /// All that the layout depends on.
  std::tuple<std::size_t, std::optional<std::size_t>, std::string, bool> shown_;
  std::pair<double, double> laidOutFor_;  ///< The width and the size of text.
  std::vector<Line> lines_;
  TextLayout presentLayout_;
  TextLayout cardLayout_;
  Rect cardPlace_;
};

}  // namespace alphametic::ui
