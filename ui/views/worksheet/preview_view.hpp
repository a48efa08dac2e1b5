#pragma once

#include <memory>

#include "ui/controllers/worksheet_editor.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// A worksheet's pages, one below the other, with a frame round the selected puzzle. A click or an arrow selects one.
class PreviewView final : public DrawnView {
 public:
  PreviewView(wxWindow* parent, WorksheetEditor& editor);
  void update();

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  Rect pageRect(std::size_t page) const;
  Rect puzzleRect(std::size_t puzzle) const;
  std::size_t puzzleCount() const { return proof_ ? proof_->sheet.placements.size() : 0; }

  WorksheetEditor& editor_;
  std::shared_ptr<const WorksheetEditor::Proof> proof_;
  std::size_t revealed_ = 0;
  double scale_ = 1;
  double left_ = 0;
};

}  // namespace alphametic::ui
