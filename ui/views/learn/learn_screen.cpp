#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/reading/stored_spelling.hpp"
#include "ui/controllers/controllers.hpp"
#include "ui/controllers/learn/lesson_cards.hpp"
#include "ui/views/board/board_panel.hpp"
#include "ui/views/kit/card_view.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/learn/contents_view.hpp"
#include "ui/views/learn/lesson_board.hpp"
#include "ui/views/learn/picture_view.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {
namespace {

/// The course: its contents, or one part of a lesson.
class LearnScreen final : public Screen {
 public:
  LearnScreen(wxWindow* parent, Learn& learn) : Screen(parent), learn_(learn) {
    learn.load();
    SetSizer(padded(makeColumn({{makeContents(), 1}, {makeLesson(), 1}}, 0), spacing, wxALL & ~wxBOTTOM));
    subscriptions_.push_back(learn.changed.subscribe([this] { update(); }));
    subscriptions_.push_back(learn.puzzleChanged.subscribe([this] { place_.reset(); }));
    update();
  }

  void entered() override {
    if (!learn_.lessonIndex()) return contents_->SetFocus();
    const bool awaitsMove =
        learn_.hasPuzzle() && learn_.part().kind != Lesson::Part::Kind::example && !learn_.exercise().isDone();
    awaitsMove ? candidates_->start() : card_->actions().first()->SetFocus();
  }

  bool onKey(const wxKeyEvent& event) override {
    if (event.GetKeyCode() != WXK_ESCAPE) return false;
    learn_.showContents();
    return true;
  }

  WorksheetSource worksheetSource() const override {
    WorksheetSource source;
    if (!learn_.lessonIndex()) return source;
    source.title = learn_.lesson().title;
    for (const Lesson::Part& part : learn_.lesson().parts) {
      if (!part.spelling.empty()) source.chosen.push_back(readSpelling(part.spelling));
    }
    return source;
  }

  std::string tip() const override {
    return "Nothing is locked, and a wrong move costs nothing: it gets an explanation";
  }

  std::string progress() const override {
    const auto finished = std::ranges::count_if(
        learn_.lessons(), [&](const Lesson& lesson) { return learn_.progress().hasFinished(lesson); });
    return fmt::format("{} of {} lessons finished", finished, learn_.lessons().size());
  }

 private:
  wxWindow* makeContents() {
    contentsPage_ = new wxPanel(this);
    wxStaticText* title = makeLabel(contentsPage_, "From the rules to clever puzzles", "heading");
    onwards_ =
        makePrimaryButton(contentsPage_, "", [this] { learn_.openLesson(learn_.suggestedLesson().value_or(0)); });
    auto* sheet = new Sheet(contentsPage_);
    contents_ = sheet->hold(new ContentsView(sheet, learn_));
    contentsPage_->SetSizer(makeColumn({makeRow({{padded(title, spacing, wxLEFT), 1}, onwards_}), {sheet, 1}}));
    return contentsPage_;
  }

  wxWindow* makeLesson() {
    lessonPage_ = new wxPanel(this);
    wxButton* back = withTip("Esc", makeButton(lessonPage_, "‹ All lessons", [this] { learn_.showContents(); }));
    keepFocusOnClick(back);
    title_ = makeLabel(lessonPage_, "", "heading");
    partRow_ = makeRow({});
    pictureSheet_ = new Sheet(lessonPage_);
    picture_ = pictureSheet_->hold(new PictureView(pictureSheet_));
    boardSheet_ = new Sheet(lessonPage_);
    auto* board = boardSheet_->hold(new BoardPanel(boardSheet_, learn_));
    auto* sum = new LessonSum(board, learn_);
    candidates_ = new LessonCandidates(board, learn_);
    board->hold({sum, candidates_});
    subscriptions_.push_back(
        sum->picked.subscribe([this](Variable variable) { candidates_->goTo(variable, std::nullopt, false); }));
    card_ = new CardView(lessonPage_, "Lesson", 2);

    wxSizer* left = makeColumn({{pictureSheet_, 1}, {boardSheet_, 1}}, 0);
    lessonPage_->SetSizer(makeColumn({makeRow({back, {title_, 1, wxALIGN_CENTER_VERTICAL}}, 2 * spacing),
                                      partRow_,
                                      {makeRow({{left, 11}, {card_, 8}}), 1}}));
    return lessonPage_;
  }

  void showParts() {
    const Lesson& lesson = learn_.lesson();
    while (parts_.size() < lesson.parts.size()) {
      const auto open = [this, part = parts_.size()](bool) { learn_.openPart(part); };
      parts_.push_back(makeToggle(lessonPage_, "", open));
      keepFocusOnClick(parts_.back());
      partRow_->Add(parts_.back(), 1, wxLEFT, parts_.size() == 1 ? 0 : 4);
    }
    for (std::size_t part = 0; part < parts_.size(); ++part) {
      parts_[part]->Show(part < lesson.parts.size());
      if (part >= lesson.parts.size()) continue;
      setText(parts_[part], (learn_.progress().has(lesson, lesson.parts[part]) ? "✓ " : "") + partName(lesson, part));
      parts_[part]->SetValue(part == learn_.partIndex());
    }
  }

  void showLesson() {
    setText(title_, fmt::format("{}. {}", learn_.lessonIndex().value_or(0) + 1, learn_.lesson().title));
    showParts();
    pictureSheet_->Show(!learn_.hasPuzzle());
    boardSheet_->Show(learn_.hasPuzzle());
    if (!learn_.hasPuzzle()) picture_->show(learn_.lesson().picture);
    const Card card = lessonCard(learn_);
    Text spoken = Text(card.title).then(card.text);
    for (const ToldLine& line : card.lines) spoken.then(line.text);
    announce(wxGetTopLevelParent(this), spoken.plain());
    card_->show(card, &card_->text());
  }

  void update() {
    const auto lesson = learn_.lessonIndex();
    contentsPage_->Show(!lesson);
    lessonPage_->Show(lesson.has_value());
    if (lesson) showLesson();
    const auto next = learn_.suggestedLesson();
    onwards_->Show(next.has_value());
    setText(onwards_,
            fmt::format(fmt::runtime(learn_.progress().done.empty() ? "Start with lesson {}" : "Go on with lesson {}"),
                        next.value_or(0) + 1));
    Layout();
    (lesson ? lessonPage_ : contentsPage_)->Layout();
    if (!lesson) contents_->update();
    footerChanged.notify();
    const Place place{lesson, learn_.partIndex(), learn_.hasPuzzle() && learn_.exercise().isDone()};
    if (std::exchange(place_, place) != place && IsShownOnScreen()) entered();
  }

  /// The lesson, its part, and whether that is done. The focus moves when one of them changes.
  using Place = std::tuple<std::optional<std::size_t>, std::size_t, bool>;

  Learn& learn_;
  wxPanel* contentsPage_ = nullptr;
  wxButton* onwards_ = nullptr;
  ContentsView* contents_ = nullptr;
  wxPanel* lessonPage_ = nullptr;
  wxStaticText* title_ = nullptr;
  wxSizer* partRow_ = nullptr;
  std::vector<wxToggleButton*> parts_;
  Sheet* pictureSheet_ = nullptr;
  PictureView* picture_ = nullptr;
  Sheet* boardSheet_ = nullptr;
  LessonCandidates* candidates_ = nullptr;
  CardView* card_ = nullptr;
  std::optional<Place> place_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace

Screen* makeLearnScreen(wxWindow* parent, Controllers& controllers) {
  return new LearnScreen(parent, controllers.learn);
}

}  // namespace alphametic::ui
