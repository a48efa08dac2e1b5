#include "ui/views/worksheet/worksheet_dialog.hpp"

#include <fmt/format.h>
#include <wx/dialog.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/maker/secret.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/worksheet/preview_view.hpp"

namespace alphametic::ui {
namespace {

class WorksheetDialog final : public wxDialog {
 public:
  WorksheetDialog(wxWindow* owner, Controllers& controllers, WorksheetSource source)
      : wxDialog(owner, wxID_ANY, "Worksheet", wxDefaultPosition, wxDefaultSize,
                 wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
        controllers_(controllers),
        editor_(controllers.profile, postToWindow, std::move(source)) {
    wxSizer* choices = makeChoices();
    wxSizer* options = makeOptions();
    wxSizer* pages = makePages();
    for (wxWindow* detail : std::initializer_list<wxWindow*>{carrying_, fillers_, accents_})
      detail->Hide();  // They never all show at once.
    SetSizerAndFit(
        padded(makeColumn({{makeRow({makeColumn({choices, options}, 5), {pages, 1}}, 2 * spacing), 1}, makeFoot()})));
    SetSize(wxSize(std::min(owner->GetSize().x - 20, 1100), owner->GetSize().y - 30));
    CentreOnParent();
    // It stays open after saving, for a second copy, and so has to pass on the news of that.
    subscriptions_ = {editor_.changed.subscribe([this] { update(); }), controllers.notices.changed.subscribe([this] {
                        if (const auto notice = controllers_.notices.latest())
                          setMessage(news_, {notice->text.plain(), notice->tone});
                      })};
    update();
    preview_->SetFocus();
  }

 private:
  wxSizer* makeChoices() {
    const auto choose = [this](auto /*value*/) { this->choose(); };
    std::vector<std::string> labels;
    for (const WorksheetEditor::Supply& supply : editor_.supplies()) labels.push_back(supply.label);
    supply_ = makeChoice(this, "Puzzles", labels, choose);
    auto* kinds = new wxGridSizer(2, 0, spacing);
    for (const char* name : {"Additions", "Subtractions", "Multiplications", "Divisions"}) {
      kinds_.push_back(
          makeCheckBox(this, name, editor_.wishes().kinds.contains(static_cast<PuzzleKind>(kinds_.size())), choose));
      kinds->Add(kinds_.back());
    }
    labels.clear();
    for (int difficulty = easiestGrade; difficulty < hardestGrade; ++difficulty)
      labels.push_back(
          fmt::format("{}: up to {} lines", gradeLabel(difficulty), tuning::mostLinesOfGrade[difficulty - 1]));
    labels.push_back(fmt::format("{}: no limit", gradeLabel(hardestGrade)));
    difficulty_ = withTip("Digits are given until no puzzle is harder", makeChoice(this, "Difficulty", labels, choose));
    difficulty_->SetSelection(editor_.wishes().difficulty - easiestGrade);
    return makeColumn({makeLabel(this, "Puzzles", "strong"), supply_, kinds, difficulty_, makeDetails()}, 5);
  }

  wxSizer* makeDetails() {
    const auto apply = [this](auto /*value*/) {
      const int carrying = carrying_->GetSelection();
      editor_.setDetails({{width_->GetSelection() + MissingDigits::narrowest,
                           carrying == 0 ? std::nullopt : std::optional(carrying == 2)},
                          static_cast<Fillers>(fillers_->GetSelection()),
                          accents_->GetValue()});
    };
    width_ = makeChoice(this, "Width", {"Two digits", "Three digits", "Four digits"}, apply);
    width_->SetSelection(editor_.details().missing.width - MissingDigits::narrowest);
    carrying_ =
        makeChoice(this, "Carrying",
                   {"With or without carrying", "No carrying or borrowing", "All with carrying or borrowing"}, apply);
    fillers_ = makeChoice(this, "Fillers", {"Fillers if the list is English", "English fillers", "No fillers"}, apply);
    accents_ = makeCheckBox(this, "É and E are different letters", editor_.details().keepsAccents, apply);
    return makeColumn({width_, carrying_, fillers_, accents_}, 5);
  }

  wxSizer* makeOptions() {
    const WorksheetOptions& options = editor_.options();
    const auto apply = [this](const auto& /*value*/) { applyOptions(); };
    title_ = makeEntry(this, "Title", "Title", [] {});
    title_->ChangeValue(toWx(options.title));
    secret_ = makeEntry(this, "Secret message", "A secret message to decode", [] {});
    secret_->SetMaxLength(longestSecret);
    for (wxTextCtrl* entry : {title_, secret_}) entry->Bind(wxEVT_TEXT, apply);
    example_ = makeCheckBox(this, "A worked example at the top", options.example, apply);
    grid_ = makeCheckBox(this, "Digits to cross out", options.grid, apply);
    answers_ = makeCheckBox(this, "Answers", options.answers, apply);
    solutions_ = makeCheckBox(this, "Worked solutions", options.workedSolutions, apply);
    hints_ = makeCheckBox(this, "Hints on the web page", true);
    paper_ = makeChoice(this, "Paper", {"A4 paper", "Letter paper"}, apply);
    paper_->SetSelection(static_cast<int>(options.paper));
    return makeColumn({padded(makeLabel(this, "Pages", "strong"), spacing, wxTOP), title_, secret_, example_, grid_,
                       makeRow({answers_, solutions_}), hints_, paper_},
                      4);
  }

  wxSizer* makePages() {
    selection_ = makeNote(this, 1);
    swap_ = withTip("Put another puzzle in its place", makeButton(this, "Swap", [this] { editor_.swap(); }));
    drop_ = withTip("Delete", makeButton(this, "Drop", [this] { editor_.drop(); }));
    up_ = withTip("Shift+Up", makeButton(this, "Move up", [this] { editor_.move(-1); }));
    down_ = withTip("Shift+Down", makeButton(this, "Move down", [this] { editor_.move(1); }));
    for (wxButton* button : {swap_, drop_, up_, down_}) keepFocusOnClick(button);
    auto* sheet = new Sheet(this);
    preview_ = sheet->hold(new PreviewView(sheet, editor_));
    instructions_ = withTip("The instructions. Rewrite them as you like, or empty the box for the usual ones",
                            makeTextArea(this, "Instructions"));
    instructions_->SetMinSize({100, instructions_->GetCharHeight() * 4});
    instructions_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
      ownInstructions_ = instructions_->GetValue().utf8_string();
      applyOptions();
    });
    return makeColumn(
        {instructions_, makeRow({{selection_, 1, wxALIGN_CENTER_VERTICAL}, swap_, drop_, up_, down_}, 4), {sheet, 1}},
        5);
  }

  wxSizer* makeFoot() {
    news_ = makeNote(this, 3);
    news_->SetName("Worksheet news");
    print_ = makeButton(this, "Print…", [this] { print(); });
    save_ = makePrimaryButton(this, "Save PDF…", [this] {
      if (editor_.proof()) saveHandout(this, controllers_, editor_.proof()->sheet.title, ".pdf", editor_.proof()->pdf);
    });
    page_ = withTip("One file that plays in any browser. It holds the answers, so it is for practice",
                    makeButton(this, "Save as a web page…", [this] {
                      editor_.makePage(hints_->GetValue(), [this](std::string html) {
                        saveHandout(this, controllers_, editor_.proof()->sheet.title, ".html", std::move(html));
                      });
                    }));
    return makeRow(
        {{news_, 1}, {makeRow({new wxButton(this, wxID_CANCEL, "Close"), print_, page_, save_}), 0, wxALIGN_BOTTOM}});
  }

  void choose() {
    Wishes wishes{{}, difficulty_->GetSelection() + easiestGrade};
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind) {
      if (kinds_[kind]->GetValue()) wishes.kinds.insert(static_cast<PuzzleKind>(kind));
    }
    editor_.choose(static_cast<std::size_t>(supply_->GetSelection()), std::move(wishes));
  }

  void applyOptions() {
    editor_.setOptions({title_->GetValue().utf8_string(), static_cast<PaperSize>(paper_->GetSelection()),
                        grid_->GetValue(), answers_->GetValue(), solutions_->GetValue(), example_->GetValue(),
                        secret_->GetValue().utf8_string(), ownInstructions_});
  }

  void print() {
    const auto proof = editor_.proof();
    const auto failure = proof ? printBooklet(this, proof->sheet.booklet, proof->sheet.title) : std::nullopt;
    if (failure) setMessage(news_, {say("It was not printed: {cause}.", {{"cause", *failure}}).plain(), Tone::bad});
  }

  void update() {
    const std::size_t count = editor_.puzzles().size();
    const std::size_t selected = editor_.selected();
    const bool isReady = !editor_.isBusy() && editor_.proof();
    const Message news = editor_.news();
    if (news_->GetLabelText() != toWx(news.text)) announce(this, news.text);
    setMessage(news_, news);
    news_->SetToolTip(toWx(news.text));
    setText(selection_, count == 0 ? "" : fmt::format("Puzzle {} of {}", selected + 1, count));
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
      kinds_[kind]->Enable(editor_.offers(static_cast<PuzzleKind>(kind)));
    for (const auto& [button, isUsable] : {std::pair{swap_, editor_.canSwap()},
                                           {drop_, count > 1},
                                           {up_, selected > 0},
                                           {down_, selected + 1 < count},
                                           {print_, isReady},
                                           {page_, isReady},
                                           {save_, isReady}}) {
      if (!isUsable && button->HasFocus()) preview_->SetFocus();
      button->Enable(isUsable);
    }
    using From = WorksheetEditor::Supply::From;
    const From from = editor_.from();
    for (const auto& [control, isWanted] : {std::pair<wxWindow*, bool>{difficulty_, from != From::missing},
                                            {width_, from == From::missing},
                                            {carrying_, from == From::missing},
                                            {fillers_, from == From::words},
                                            {accents_, from == From::words && editor_.hasAccents()}}) {
      if (control->Show(isWanted)) Layout();
    }
    if (isReady && ownInstructions_.empty() && !instructions_->HasFocus())
      instructions_->ChangeValue(toWx(editor_.proof()->sheet.usualInstructions));
    preview_->update();
  }

  Controllers& controllers_;
  WorksheetEditor editor_;
  wxChoice* supply_ = nullptr;
  std::vector<wxCheckBox*> kinds_;
  wxChoice* difficulty_ = nullptr;
  wxChoice* width_ = nullptr;
  wxChoice* carrying_ = nullptr;
  wxChoice* fillers_ = nullptr;
  wxCheckBox* accents_ = nullptr;
  wxTextCtrl* instructions_ = nullptr;
  std::string ownInstructions_;
  wxTextCtrl* title_ = nullptr;
  wxTextCtrl* secret_ = nullptr;
  wxCheckBox* example_ = nullptr;
  wxCheckBox* grid_ = nullptr;
  wxCheckBox* answers_ = nullptr;
  wxCheckBox* solutions_ = nullptr;
  wxCheckBox* hints_ = nullptr;
  wxChoice* paper_ = nullptr;
  wxStaticText* selection_ = nullptr;
  wxButton* swap_ = nullptr;
  wxButton* drop_ = nullptr;
  wxButton* up_ = nullptr;
  wxButton* down_ = nullptr;
  PreviewView* preview_ = nullptr;
  wxStaticText* news_ = nullptr;
  wxButton* print_ = nullptr;
  wxButton* page_ = nullptr;
  wxButton* save_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace

void editWorksheet(wxWindow* window, Controllers& controllers, WorksheetSource source) {
  if (!source.refusal.empty())
    return controllers.assistant.work.answer({Tone::warning, "No worksheet yet", source.refusal});
  if (source.chosen.size() > mostWorksheetPuzzles)
    return controllers.notices.add(fmt::format("A worksheet holds at most {} puzzles.", mostWorksheetPuzzles),
                                   Tone::notice);
  WorksheetDialog dialog(wxGetTopLevelParent(window), controllers, std::move(source));
  dialog.ShowModal();
  dialog.DestroyChildren();  // They refer to its editor, which would otherwise go first.
}

}  // namespace alphametic::ui
