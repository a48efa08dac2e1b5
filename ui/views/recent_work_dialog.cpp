#include "ui/views/recent_work_dialog.hpp"

#include <wx/dataview.h>
#include <wx/datetime.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <optional>
#include <utility>

#include "alphametic/base/text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/form.hpp"

namespace alphametic::ui {
namespace {

class RecentWorkForm final : public Form {
 public:
  RecentWorkForm(wxWindow* parent, RecentWork& recent) : Form(parent, "Recent work"), recent_(recent) {
    const wxSize size(std::min(GetParent()->GetSize().x - 60, GetCharWidth() * 125), GetCharHeight() * 18);
    list_ = add(new wxDataViewListCtrl(this, wxID_ANY, wxDefaultPosition, size, wxBORDER_THEME));
    setAccessibleName(list_, "Recent work");
    for (const auto& [title, share] : {std::pair{"Puzzle", 33}, {"Where", 19}, {"Progress", 31}, {"Changed", 14}}) {
      list_->AppendTextColumn(title, wxDATAVIEW_CELL_INERT, size.x * share / 100)
          ->GetRenderer()
          ->EnableEllipsize(wxELLIPSIZE_END);
    }
    list_->Bind(wxEVT_DATAVIEW_ITEM_ACTIVATED, [this](wxDataViewEvent&) { accept(); });
    summary_ = makeNote(this, 1);
    delete_ = makeButton(this, "Delete…", [this] { askToDelete(); });
    add(makeRow({{summary_, 1, wxALIGN_CENTER_VERTICAL}, delete_}));
    subscription_ = recent.changed.subscribe([this] { fill(); });
  }

  std::optional<RecentWork::Item> choose() {
    const bool isChosen = ask("Go on", list_, [this] { return selected().has_value(); });
    const auto row = selected();
    return isChosen && row ? std::optional(recent_.items()[*row]) : std::nullopt;
  }

 private:
  std::optional<std::size_t> selected() const {
    const int row = list_->GetSelectedRow();
    return row == wxNOT_FOUND ? std::nullopt : std::optional<std::size_t>(row);
  }

  void fill() {
    const std::size_t row = selected().value_or(0);
    const std::size_t count = recent_.items().size();
    list_->DeleteAllItems();
    for (const RecentWork::Item& item : recent_.items()) {
      const wxDateTime changed(std::chrono::system_clock::to_time_t(item.changed));
      const wxString when = changed.Format(changed.IsSameDate(wxDateTime::Now()) ? "Today %H:%M" : "%Y-%m-%d");
      const std::array<wxVariant, 4> cells{toWx(inReadingOrder(item.puzzle)), toWx(item.place), toWx(item.progress),
                                           when};
      list_->AppendItem({cells.begin(), cells.end()});
    }
    if (count > 0) list_->SelectRow(std::min(row, count - 1));
    setText(summary_, count == 0 ? "Nothing yet. A puzzle is listed here from its first move."
                                 : "Each puzzle is kept from its first move, until you win it in Play or delete it.");
    delete_->Enable(count > 0);
  }

  void askToDelete() {
    const auto row = selected();
    if (!row) return;
    const RecentWork::Item item = recent_.items()[*row];
    const Text question = say("Delete your work on {puzzle}?", {{"puzzle", shortened(item.puzzle, 80)}});
    if (confirm(this, "Delete the work", question.plain(), "Delete")) recent_.drop(item);
  }

  RecentWork& recent_;
  wxDataViewListCtrl* list_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxButton* delete_ = nullptr;
  framework::Subscription subscription_;
};

}  // namespace

void chooseRecentWork(wxWindow* window, Controllers& controllers) {
  RecentWorkForm form(window, controllers.recent);
  controllers.keep();
  controllers.recent.refresh();
  if (const auto item = form.choose()) controllers.goOnWith(*item);
}

}  // namespace alphametic::ui
