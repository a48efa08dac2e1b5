#include <fmt/ranges.h>
#include <wx/gauge.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/study/rating.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/gallery/gallery_panel.hpp"
#include "ui/views/kit/form.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

/// Makes puzzles from the user's words.
class MakerScreen final : public Screen {
 public:
  MakerScreen(wxWindow* parent, Controllers& controllers) : Screen(parent), maker_(controllers.maker) {
    wxSizer* columns = makeRow({makeForm(controllers), {makeResults(controllers), 1}}, 2 * spacing);
    SetSizer(padded(columns, spacing, wxALL & ~wxBOTTOM));
    subscriptions_ = {maker_.changed.subscribe([this] { update(); }),
                      maker_.listRead.subscribe([this](const std::string& text) { takeList(text); })};
    for (wxTextCtrl* typed : {words_, result_})
      typed->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { maker_.keep(form()); });
    update();
  }

  void entered() override { words_->SetFocus(); }

  bool onKey(const wxKeyEvent& event) override {
    const bool cancels = event.GetKeyCode() == WXK_ESCAPE && maker_.isBusy();
    const bool finds = event.GetModifiers() == wxMOD_CONTROL && event.GetKeyCode() == WXK_RETURN;
    if (cancels) maker_.cancel();
    if (finds) find(Method::plain);
    return cancels || finds;
  }

  WorksheetSource worksheetSource() const override {
    WorksheetSource source = list_->worksheetSource();
    source.words = words_->GetValue().Strip(wxString::both).utf8_string();
    return source;
  }
  std::string tip() const override {
    return "Ctrl+Enter finds puzzles · Ctrl+click or Shift+click to pick several for a worksheet";
  }

 private:
  using Method = Maker::Method;
  static constexpr int gaugeSteps = 1000;

  wxButton* makeFinder(std::string_view label, Method method, std::string_view tip) {
    return withTip(tip, makeButton(this, label, [this, method] { find(method); }));
  }

  wxSizer* makeForm(Controllers& controllers) {
    wxButton* themes = makeMenuButton(this, "Theme", [this](wxButton* button) {
      maker_.readThemes([this, button](const std::vector<Theme>& all) { offerThemes(button, all); });
    });
    wxButton* open = makeButton(this, "Open…", [this, &controllers] { chooseFile(this, controllers); });
    wxSizer* sources = makeRow({{makeLabel(this, "Words", "strong"), 1}, themes, open}, 4);
    words_ = makeTextArea(this, "Words");
    words_->ChangeValue(toWx(maker_.form().words));
    words_->SetMinSize({static_cast<int>(textSize() * 19), 60});
    setAccessibleName(words_, "Words, separated by lines, commas or spaces");
    wxSizer* options = makeOptions(maker_.form());
    repeats_ = makeCheckBox(this, "A word may be used again", maker_.form().repeats, [this](bool) { findAgain(); });
    find_ = makePrimaryButton(this, "Find", [this] { maker_.isBusy() ? maker_.cancel() : find(Method::plain); });
    wxButton* numbers =
        makeFinder("Number words", Method::numberWords, "Find doubly true sums, such as FORTY + TEN + TEN = SIXTY");
    accents_ = makeCheckBox(this, "É and E are different letters", maker_.keepsAccents(), [this](bool keeps) {
      maker_.setKeepsAccents(keeps);
      findAgain();
    });
    return makeColumn(
        {sources, {words_, 1}, options, makeColumn({repeats_, accents_}, 0), makeRow({{find_, 1}, numbers})});
  }

  wxSizer* makeOptions(const MakerForm& form) {
    const auto choice = [this](std::string_view name, const std::vector<std::string>& items, int chosen) {
      wxChoice* made = makeChoice(this, name, items, [this](int) { findAgain(); });
      made->SetSelection(chosen);
      return made;
    };
    std::vector<std::string> counts;
    for (int count = fewestAddends; count <= mostAddends; ++count) counts.push_back(std::to_string(count));
    std::vector<std::string> grades;
    for (int grade = easiestGrade; grade <= hardestGrade; ++grade) grades.push_back(gradeLabel(grade));
    fewest_ = choice("Fewest words to add up", counts, form.fewestAddends - fewestAddends);
    most_ = choice("Most words to add up", counts, form.mostAddends - fewestAddends);
    easiest_ = choice("Easiest grade", grades, form.easiest - easiestGrade);
    hardest_ = choice("Hardest grade", grades, form.hardest - easiestGrade);
    result_ = makeEntry(this, "Result word", "Any word", [this] { find(Method::plain); });
    result_->ChangeValue(toWx(form.result));

    auto* grid = new wxFlexGridSizer(2, spacing - 2, spacing);
    grid->AddGrowableCol(1);
    const auto label = [this](std::string_view text) { return makeLabel(this, text); };
    wxSizer* addends = makeRow({{fewest_, 1}, label("to"), {most_, 1}, label("words")}, spacing - 2);
    for (const Slot& slot : std::vector<Slot>{label("Add up"), addends, label("Easiest"), easiest_, label("Hardest"),
                                              hardest_, label("Result"), result_})
      grid->Add(slot.item);
    return grid;
  }

  wxSizer* makeResults(Controllers& controllers) {
    status_ = makeNote(this, 2);
    status_->SetName("Maker status");
    remarks_ = makeNote(this, 2);
    gauge_ = new wxGauge(this, wxID_ANY, gaugeSteps);
    setAccessibleName(gauge_, "Progress");
    offers_ = makeRow({makeFinder("Use given digits and other words", Method::everyWord,
                                  "A puzzle for each of your words, no harder than you chose")});
    list_ = new GalleryPanel(this, "Puzzles found", maker_.puzzles(), controllers);
    return makeColumn({status_, gauge_, offers_, remarks_, {list_, 1}}, spacing - 2);
  }

  void offerThemes(wxWindow* anchor, const std::vector<Theme>& themes) {
    MenuItems items;
    for (const Theme& theme : themes) items.push_back({theme.name, {}, [this, theme] { addTheme(theme); }});
    if (!items.empty() && anchor->IsShownOnScreen() && !isMenuOpen()) popUp(anchor, items);
  }

  void takeList(const std::string& text) {
    const wxString list = toWx(text);
    const wxString own = words_->GetValue().Strip(wxString::both);
    const bool losesWords = !own.empty() && !list.Contains(own) && words_->GetValue() != lastList_;
    if (losesWords &&
        !confirm(this, "Open a list of words", "Replace your words with the file's? Yours are not kept.", "Replace"))
      return;
    words_->SetValue(lastList_ = list);
  }

  /// One theme replaces another, but words of the user's own stay.
  void addTheme(const Theme& theme) {
    std::string text = words_->GetValue().utf8_string();
    if (text.ends_with(lastTheme_)) text.resize(text.size() - lastTheme_.size());
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    lastTheme_ = fmt::format("{}\n", fmt::join(split(trimmed(theme.words), "\n"), ", "));
    words_->SetValue(toWx(text + lastTheme_));
  }

  MakerForm form() const {
    return {words_->GetValue().utf8_string(),
            result_->GetValue().utf8_string(),
            fewestAddends + fewest_->GetSelection(),
            fewestAddends + most_->GetSelection(),
            easiestGrade + easiest_->GetSelection(),
            easiestGrade + hardest_->GetSelection(),
            repeats_->GetValue()};
  }
  void find(Method method) { maker_.find(form(), method); }
  void findAgain() { maker_.findAgain(form()); }

  void update() {
    const bool justEnded = gauge_->IsShown() && !maker_.isBusy() && IsShownOnScreen();
    setMessage(status_, maker_.status());
    setMessage(remarks_, {maker_.remarks(), Tone::warning});
    setText(find_, maker_.isBusy() ? "Cancel" : "Find");
    gauge_->SetValue(std::clamp(static_cast<int>(maker_.progress() * gaugeSteps), 0, gaugeSteps));
    setStyle(find_, "primary", maker_.puzzles().items().empty());
    gauge_->Show(maker_.isBusy());
    remarks_->Show(!maker_.remarks().empty());
    offers_->ShowItems(maker_.offersHelp());
    Layout();
    if (justEnded || maker_.status().tone == Tone::bad) announce(this, maker_.status().text + " " + maker_.remarks());
  }

  Maker& maker_;
  std::string lastTheme_;
  wxString lastList_;  ///< As it was read from a file, which still has it.
  wxTextCtrl* words_ = nullptr;
  wxTextCtrl* result_ = nullptr;
  wxChoice* fewest_ = nullptr;
  wxChoice* most_ = nullptr;
  wxChoice* easiest_ = nullptr;
  wxChoice* hardest_ = nullptr;
  wxCheckBox* repeats_ = nullptr;
  wxCheckBox* accents_ = nullptr;
  wxButton* find_ = nullptr;
  wxStaticText* status_ = nullptr;
  wxStaticText* remarks_ = nullptr;
  wxGauge* gauge_ = nullptr;
  wxSizer* offers_ = nullptr;
  GalleryPanel* list_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace

Screen* makeMakerScreen(wxWindow* parent, Controllers& controllers) { return new MakerScreen(parent, controllers); }

}  // namespace alphametic::ui
