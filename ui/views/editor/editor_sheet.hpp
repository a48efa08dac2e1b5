#pragma once

#include <wx/choice.h>
#include <wx/textctrl.h>
#include <wx/tglbtn.h>

#include <memory>
#include <string>
#include <vector>

#include "ui/controllers/editor/puzzle_editor.hpp"
#include "ui/views/editor/squared_paper.hpp"
#include "ui/views/kit/action_row.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

/// Copying a puzzle: its kind, its figure on squared paper, its conditions, and how many solutions it has so far.
class EditorSheet final : public Sheet {
 public:
  EditorSheet(wxWindow* parent, PuzzleEditor& editor);

  void update();
  /// Takes the focus.
  void start();
  /// Returns whether it used the key.
  bool onKey(const wxKeyEvent& event);

 private:
  wxSizer* makeTools();
  wxSizer* makeFoot();
  /// Where the line of the conditions with the caret in it starts and ends.
  std::pair<long, long> typedLine() const;
  void offerCompletions();
  void complete(const std::string& phrase);

  PuzzleEditor& editor_;
  std::vector<wxToggleButton*> kinds_;
  wxButton* add_ = nullptr;
  wxButton* remove_ = nullptr;
  wxButton* left_ = nullptr;
  wxButton* right_ = nullptr;
  SquaredPaper* paper_ = nullptr;
  wxTextCtrl* line_ = nullptr;
  wxTextCtrl* clauses_ = nullptr;
  std::unique_ptr<ActionRow> completions_;
  bool completesByTab_ = false;
  wxStaticText* count_ = nullptr;
  wxChoice* base_ = nullptr;
};

}  // namespace alphametic::ui
