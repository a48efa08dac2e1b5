#pragma once

#include <wx/tglbtn.h>

#include <array>

#include "ui/views/assistant/chart_view.hpp"
#include "ui/views/assistant/steps_view.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

/// The sheet under the card: the steps, the solver's pending work, the chart, or the solutions.
class SidePanel : public Sheet {
 public:
  enum class Tab : std::uint8_t { steps, pending, chart, solutions };
  static constexpr std::array<std::string_view, 4> tabNames{"Steps", "Pending", "Chart", "Solutions"};

  SidePanel(wxWindow* parent, Assistant& assistant);

  void showTab(Tab tab, bool takeFocus);

 private:
  void update();
  std::vector<TextView::Paragraph> pendingText() const;
  std::vector<TextView::Paragraph> solutionsText() const;

  Assistant& assistant_;
  Tab tab_ = Tab::steps;
  std::array<wxToggleButton*, 4> buttons_{};
  StepsView* steps_ = nullptr;
  ChartView* chart_ = nullptr;
  TextView* text_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
