#include "ui/views/editor/editor_sheet.hpp"

#include <utility>

#include "alphametic/base/limits.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

EditorSheet::EditorSheet(wxWindow* parent, PuzzleEditor& editor) : Sheet(parent), editor_(editor) {
  wxSizer* tools = makeTools();
  paper_ = new SquaredPaper(this, editor);
  line_ = makeTextArea(this, "The figure, as text");
  line_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
    editor_.change([this](ProblemDraft& draft) { draft.line = line_->GetValue().utf8_string(); });
  });
  wxStaticText* prompt = makeLabel(this, "Conditions and the question, one on each line", "muted");
  clauses_ = makeTextArea(this, "Conditions and question");
  clauses_->SetMinSize({100, GetCharHeight() * 3 + spacing * 2});
  clauses_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
    editor_.change([this](ProblemDraft& draft) { draft.clauses = clauses_->GetValue().utf8_string(); });
    CallAfter(&EditorSheet::offerCompletions);  // The caret has yet to move.
  });
  wxBoxSizer* offers = makeRow({{prompt, 0, wxALIGN_CENTER_VERTICAL}});
  completions_ = std::make_unique<ActionRow>(this, offers, 4, "link");
  offers->SetMinSize(0, add_->GetBestSize().y);
  SetSizer(padded(makeColumn({tools, {paper_, 1}, {line_, 1}, offers, clauses_, makeFoot()}, spacing - 2), padding));
}

wxSizer* EditorSheet::makeTools() {
  for (std::size_t page = 0; page < PuzzleEditor::pageNames.size(); ++page) {
    const auto turn = [this, page](bool) {
      editor_.turnTo(page);
      start();
    };
    kinds_.push_back(makeToggle(this, PuzzleEditor::pageNames[page], turn, "chip"));
  }
  const auto tool = [this](const char* label, const char* name, const std::function<void(FigureDraft&)>& act) {
    wxButton* button = withTip(name, makeButton(this, label, [this, act] {
                                 editor_.changeFigure(act);
                                 paper_->SetFocus();
                               }));
    setAccessibleName(button, name);
    return button;
  };
  left_ = tool("←", "Move the row left (Shift+Left), for a 0 that has no row",
               [](FigureDraft& figure) { figure.shift(1); });
  right_ = tool("→", "Move the row right (Shift+Right), for a 0 that has no row",
                [](FigureDraft& figure) { figure.shift(-1); });
  add_ = tool("Add row", "Add a row", &FigureDraft::addRow);
  remove_ = tool("Remove row", "Remove the row", &FigureDraft::removeRow);
  return makeRow({makeRow({kinds_.begin(), kinds_.end()}, 0), Slot(1), left_, right_, add_, remove_}, spacing / 2);
}

wxSizer* EditorSheet::makeFoot() {
  count_ = makeNote(this, 2);
  count_->SetName("Draft count");
  std::vector<std::string> bases;
  for (int base = limits::lowestBase; base <= limits::highestBase; ++base)
    bases.push_back("Base " + std::to_string(base));
  base_ = makeChoice(this, "Base", bases, [this](int chosen) {
    editor_.change([chosen](ProblemDraft& draft) { draft.options.base = limits::lowestBase + chosen; });
  });
  wxButton* clear = makeButton(this, "Clear", [this] {
    editor_.clear();
    start();
  });
  wxButton* cancel = makeButton(this, "Cancel", [this] { editor_.close(); });
  wxButton* done = makePrimaryButton(this, "Done", [this] { editor_.finish(); });
  return makeRow({{count_, 1}, {makeRow({base_, clear, cancel, done}, spacing - 2), 0, wxALIGN_CENTER_VERTICAL}});
}

void EditorSheet::update() {
  const ProblemDraft& draft = editor_.draft();
  for (std::size_t page = 0; page < kinds_.size(); ++page) kinds_[page]->SetValue(page == editor_.page());
  for (const auto& [field, text] : {std::pair{line_, &draft.line}, {clauses_, &draft.clauses}}) {
    if (field->GetValue().utf8_string() != *text) field->ChangeValue(toWx(*text));
  }
  base_->SetSelection(draft.options.base - limits::lowestBase);
  const FigureDraft figure = draft.figure.value_or(FigureDraft());
  add_->Enable(draft.figure.has_value());
  remove_->Enable(figure.canRemoveRow());
  left_->Enable(figure.canShift(1));
  right_->Enable(figure.canShift(-1));
  const bool hasRows = figure.kind() >= FigureDraft::Kind::multiplication;
  bool hasMoved = false;
  for (const auto& [part, isShown] : std::initializer_list<std::pair<wxWindow*, bool>>{
           {left_, hasRows}, {right_, hasRows}, {paper_, draft.figure.has_value()}, {line_, !draft.figure}})
    hasMoved = part->Show(isShown) || hasMoved;
  if (hasMoved) Layout();
  paper_->update();
  const Message& news = editor_.check().message;
  if (!editor_.isBusy() && count_->GetLabel() != toWx(news.text) && news.tone != Tone::plain)
    announce(wxGetTopLevelParent(this), news.text);
  setMessage(count_, news);
  if (!editor_.isBusy()) offerCompletions();
}

void EditorSheet::start() { (editor_.draft().figure ? static_cast<wxWindow*>(paper_) : line_)->SetFocus(); }

std::pair<long, long> EditorSheet::typedLine() const {
  const wxString text = clauses_->GetValue() + "\n";
  const auto caret =
      static_cast<std::size_t>(clauses_->HasFocus() ? clauses_->GetInsertionPoint() : clauses_->GetLastPosition());
  return {static_cast<long>(caret == 0 ? 0 : text.rfind('\n', caret - 1) + 1),
          static_cast<long>(text.find('\n', caret))};
}

void EditorSheet::offerCompletions() {
  const auto [start, end] = typedLine();
  std::vector<Action> offers;
  for (const std::string& phrase : editor_.completions(clauses_->GetRange(start, end).utf8_string()))
    offers.push_back(wayOut(phrase, [this, phrase] { complete(phrase); }));
  completesByTab_ = !offers.empty() && end > start;
  completions_->show(std::move(offers), clauses_);
}

void EditorSheet::complete(const std::string& phrase) {
  const auto [start, end] = typedLine();
  clauses_->SetFocus();
  clauses_->Replace(start, end, toWx(phrase));
  clauses_->SetInsertionPoint(start + static_cast<long>(toWx(phrase).length()));
}

bool EditorSheet::onKey(const wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == WXK_ESCAPE) {
    editor_.close();
  } else if (key == WXK_RETURN && event.ControlDown()) {
    editor_.finish();
  } else if (key == WXK_TAB && !event.HasAnyModifiers() && clauses_->HasFocus() && completesByTab_) {
    completions_->performFirst();
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
