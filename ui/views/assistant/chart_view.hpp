#pragma once

#include <string_view>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/drawn_view.hpp"

namespace alphametic::ui {

/// The candidates left after each step, and below that how many each technique has struck.
class ChartView final : public DrawnView {
 public:
  ChartView(wxWindow* parent, Assistant& assistant);
  void update() { rearrange(); }

 private:
  struct Bar {
    int left = 0;
    std::size_t striker = 0;
    bool isUsers = false;
  };
  struct Striker {
    std::string_view name;
    int struck = 0;
  };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  void drawPlot(Canvas& canvas) const;

  Assistant& assistant_;
  int atStart_ = 0;
  std::vector<Bar> bars_;
  std::vector<Striker> strikers_;
  Rect plot_;
  Text key_;  ///< How to read it.
  double keyHeight_ = 0;
};

}  // namespace alphametic::ui
