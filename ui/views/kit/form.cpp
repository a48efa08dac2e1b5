#include "ui/views/kit/form.hpp"

namespace alphametic::ui {

void Form::accept() {
  if (!tryIt_ || tryIt_()) EndModal(wxID_OK);
}

bool Form::ask(std::string_view verb, wxWindow* firstFocus, std::function<bool()> tryIt) {
  tryIt_ = std::move(tryIt);
  auto* cancel = new wxButton(this, wxID_CANCEL, "Cancel");
  wxButton* go = makePrimaryButton(this, verb, [this] { accept(); });
  go->SetDefault();
  add(padded(makeRow({Slot(1), cancel, go}), spacing, wxTOP))->SetMinSize(GetCharWidth() * 44, 0);
  SetSizerAndFit(padded(makeColumn(slots_), 2 * spacing));
  CentreOnParent();
  firstFocus->SetFocus();
  return ShowModal() == wxID_OK;
}

}  // namespace alphametic::ui
