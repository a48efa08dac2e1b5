#pragma once

#include <wx/tglbtn.h>

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "ui/controllers/assistant/solution_list.hpp"
#include "ui/views/assistant/chart_view.hpp"
#include "ui/views/assistant/inspector_view.hpp"
#include "ui/views/assistant/pending_view.hpp"
#include "ui/views/assistant/steps_view.hpp"
#include "ui/views/kit/action_row.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/text_view.hpp"

namespace alphametic::ui {

/// The sheet under the card: the steps, the solver's pending work, the chart, the solutions, or a column's ways.
class SidePanel : public Sheet {
 public:
  enum class Tab : std::uint8_t { steps, pending, chart, solutions, column };
  static constexpr std::array<std::string_view, 5> tabNames{"Steps", "Pending", "Chart", "Solutions", "Column"};

  SidePanel(wxWindow* parent, Assistant& assistant);

  void showTab(Tab tab, bool takeFocus);

 private:
  void update();
  void showSolutions();

  Assistant& assistant_;
  SolutionList solutions_;
  Tab tab_ = Tab::steps;
  std::array<wxToggleButton*, tabNames.size()> buttons_{};
  StepsView* steps_ = nullptr;
  PendingView* pending_ = nullptr;
  ChartView* chart_ = nullptr;
  TextView* text_ = nullptr;
  InspectorView* ways_ = nullptr;
  std::unique_ptr<ActionRow> actions_;
  bool wasInspecting_ = false;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
