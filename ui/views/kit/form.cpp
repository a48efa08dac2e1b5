#include "ui/views/kit/form.hpp"

#include <utility>

namespace alphametic::ui {

void Form::accept() {
  // A second Enter can arrive after the first has closed the form.
  if (IsModal() && (!tryIt_ || tryIt_())) EndModal(wxID_OK);
}

bool Form::ask(std::string_view verb, wxWindow* firstFocus, std::function<bool()> tryIt) {
  tryIt_ = std::move(tryIt);
  auto* cancel = new wxButton(this, wxID_CANCEL, "Cancel");
  wxButton* go = makePrimaryButton(this, verb, [this] { accept(); });
  go->SetDefault();
  add(padded(makeRow({Slot(1), cancel, go}), spacing, wxTOP))->SetMinSize(GetCharWidth() * 44, 0);
  SetSizerAndFit(padded(makeColumn(slots_), 2 * spacing));
  CentreOnParent();
  (firstFocus != nullptr ? firstFocus : cancel)->SetFocus();
  return ShowModal() == wxID_OK;
}

bool confirm(wxWindow* parent, std::string_view title, std::string_view question, std::string_view verb) {
  Form form(parent, title);
  setText(form.add(makeNote(&form, 3)), question);
  return form.ask(verb, nullptr);
}

}  // namespace alphametic::ui
