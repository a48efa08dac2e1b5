#include "ui/controllers/learn/learn.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

using LessonPart = Lesson::Part::Kind;

std::unique_ptr<Step> pointerAt(std::vector<std::size_t> columns, std::vector<Variable> subjects = {},
                                bool isWrong = false) {
  auto pointer = std::make_unique<Step>();
  pointer->columns = std::move(columns);
  pointer->subjects = std::move(subjects);
  pointer->contradiction = isWrong;
  return pointer;
}

}  // namespace

void Learn::load() {
  try {
    if (lessons_.empty()) lessons_ = loadCourse(profile_.folders);
  } catch (const InputError& error) {
    trouble_(capitalised(error.cause()) + ".");
  }
}

void Learn::showContents() {
  lesson_.reset();
  exercise_.reset();
  changed.notify();
}

std::optional<std::size_t> Learn::suggestedLesson() const {
  const auto found = std::ranges::find_if(lessons_, [&](const Lesson& one) { return !progress().hasFinished(one); });
  return found == lessons_.end() ? std::nullopt : std::optional<std::size_t>(found - lessons_.begin());
}

void Learn::openLesson(std::size_t lesson) {
  load();
  if (lesson >= lessons_.size()) return showContents();
  const std::vector<Lesson::Part>& parts = lessons_[lesson].parts;
  const auto first =
      std::ranges::find_if(parts, [&](const Lesson::Part& one) { return !progress().has(lessons_[lesson], one); });
  open(lesson, static_cast<std::size_t>(first - parts.begin()) % parts.size());
}

void Learn::openLessonOn(Technique technique) {
  load();
  const auto found = std::ranges::find_if(lessons_, [&](const Lesson& one) { return one.covers.contains(technique); });
  found == lessons_.end() ? showContents() : open(static_cast<std::size_t>(found - lessons_.begin()), 0, technique);
}

void Learn::openPart(std::size_t part) {
  if (lesson_ && part < lesson().parts.size()) open(*lesson_, part);
}

void Learn::open(std::size_t lesson, std::size_t part, std::optional<Technique> cameFor) {
  const Lesson::Part& wanted = lessons_[lesson].parts[part];
  try {
    exercise_ = wanted.kind == LessonPart::idea ? nullptr : std::make_unique<Exercise>(lessons_[lesson], wanted);
  } catch (const InputError& error) {
    return trouble_(say("This part of the lesson cannot be shown: {cause}.", {{"cause", error.cause()}}).plain());
  }
  lesson_ = lesson;
  part_ = part;
  cameFor_ = cameFor;
  line_.reset();
  pointer_.reset();
  judgement_.reset();
  help_ = Help::none;
  linesShown_ = 0;
  forgetPointers();
  if (exercise_) {
    paper_ = layOut(structure());
    if (const auto& goal = exercise_->goal()) pointer_ = pointerAt({}, {goal->variable});
    puzzleChanged.notify();
  }
  changed.notify();
}

void Learn::goOn() {
  if (!lesson_) return;
  if (part().kind == LessonPart::idea) markDone();
  part_ + 1 < lesson().parts.size() ? openPart(part_ + 1) : openLesson(*lesson_ + 1);
}

void Learn::markDone() {
  if (progress().has(lesson(), part())) return;
  profile_.course.change([id = lesson().id, key = part().key()](CourseProgress& all) { all.done[id].insert(key); });
}

void Learn::press(UserMove move) {
  if (!exercise_ || exercise_->isDone()) return;
  if (part().kind == LessonPart::example) {
    judgement_ = {Judgement::Kind::aside, {{"This one is solved for you, a step at a time. Your turn comes next."}}};
    return changed.notify();
  }
  judgement_ = exercise_->play(move);
  const bool isRight = judgement_->kind == Judgement::Kind::right;
  if (isRight && !exercise_->goal()) help_ = Help::none;
  if (help_ == Help::whole && !exercise_->goal()) help_ = Help::where;
  const auto& goal = exercise_->goal();
  if (!judgement_->columns.empty() || (isRight && !goal))
    pointer_ = pointerAt(judgement_->columns, {}, judgement_->kind == Judgement::Kind::wrong);
  afterMove();
}

void Learn::hint() {
  if (!exercise_ || exercise_->isDone() || part().kind == LessonPart::example) return;
  if (help_ == Help::none) {
    const auto next = exercise_->nextLine();
    if (!next) return;
    line_ = std::make_unique<Step>(*next);
  }
  pointer_ = pointerAt(line_->columns, line_->subjects);
  help_ = help_ == Help::none ? Help::where : Help::whole;
  judgement_.reset();
  changed.notify();
}

void Learn::followLine() {
  const auto next = exercise_ && !exercise_->isDone() ? exercise_->nextLine() : std::nullopt;
  if (!next) return;
  exercise_->follow(*next);
  line_ = std::make_unique<Step>(*next);
  pointer_.reset();
  judgement_.reset();
  help_ = Help::none;
  ++linesShown_;
  afterMove();
}

void Learn::afterMove() {
  if (exercise_->isDone()) {
    markDone();
    help_ = Help::none;
    // Whoever has found a position's move gets its reason.
    if (const auto asked = exercise_->goal() ? exercise_->nextLine() : std::nullopt) {
      exercise_->follow(*asked);
      line_ = std::make_unique<Step>(*asked);
      pointer_ = pointerAt(asked->columns);
    }
  }
  changed.notify();
}

Highlight Learn::highlight() const {
  if (pointer_) return {pointer_.get()};
  return {line_.get(), line_ != nullptr};
}

}  // namespace alphametic::ui
