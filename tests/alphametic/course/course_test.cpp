#include <algorithm>

#include <set>

#include "alphametic/course/exercise.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/justify.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::test {
namespace {

using PartKind = Lesson::Part::Kind;

std::vector<int> trueValuesOf(const Model& model) {
  return model.structure().withCarries(firstSolution(model.puzzle()).value_or(Assignment{}));
}

void checkPosition(const Lesson& lesson, const Lesson::Part& part) {
  Exercise exercise(lesson, part);
  const Step line = exercise.nextLine().value_or(Step{});
  const Values goal = exercise.goal().value_or(Values{});
  const std::vector<int> truth = trueValuesOf(*exercise.model());
  const int digit = truth[indexOf(goal.variable)];
  CHECK(lesson.practises.contains(line.idea().value_or(technique::given)));
  REQUIRE(goal.values.contains(digit));
  for (std::size_t index = 0; index < truth.size(); ++index)
    REQUIRE(exercise.board()[framework::variableAt(index)].contains(truth[index]));

  // No wrong move is taken, and each gets a reply that follows it to a dead end.
  const Board before = exercise.board();
  const Candidates doomed = before[goal.variable] - goal.values;
  for (const int wrong : doomed) {
    const Judgement judgement = Exercise(exercise).play({UserMove::Kind::select, goal.variable, wrong});
    INFO(wrong);
    if (goal.values.solved()) {
      CHECK((judgement.kind == Judgement::Kind::wrong && judgement.lines.size() > 1));
    } else {
      CHECK(judgement.kind == Judgement::Kind::right);  // The question is which digits go.
    }
  }
  CHECK(Exercise(exercise).play({UserMove::Kind::select, goal.variable, digit}).kind == Judgement::Kind::right);
  // Of the digits that the idea keeps, only a false one that anyone can see through may be struck.
  for (const int kept : goal.values) {
    const bool isPlain =
        kept != digit &&
        justify(*exercise.model(), before, {{{goal.variable, {kept}}}}, {Means::Depth::glance}).reachesGoal;
    if (!isPlain)
      CHECK(exercise.play({UserMove::Kind::discard, goal.variable, kept}).kind == Judgement::Kind::notShown);
  }
  REQUIRE(exercise.board() == before);
  for (const int wrong : doomed) {
    REQUIRE_FALSE(exercise.isDone());
    REQUIRE(exercise.play({UserMove::Kind::discard, goal.variable, wrong}).kind == Judgement::Kind::right);
  }
  CHECK(exercise.isDone());
}

void checkWholePuzzle(const Lesson& lesson, const Lesson::Part& part) {
  Exercise exercise(lesson, part);
  bool usesIdea = false;
  for (int lines = 0; !exercise.isDone(); ++lines) {
    const auto line = exercise.nextLine();
    REQUIRE((line && lines < 12));
    const Technique idea = line.value_or(Step{}).idea().value_or(technique::given);
    INFO(infoOf(idea).id);
    CHECK((lesson.earlier.contains(idea) || lesson.covers.contains(idea)));
    usesIdea = usesIdea || lesson.practises.contains(idea);
    exercise.follow(line.value_or(Step{}));
  }
  CHECK(usesIdea);
}

TEST_CASE("In every position the lesson's idea is the next one, and no puzzle needs a later idea") {
  for (const Lesson& lesson : loadCourse(Scratch().folders())) {
    for (const Lesson::Part& part : lesson.parts) {
      INFO(lesson.id << ": " << part.spelling);
      if (part.kind == PartKind::position) checkPosition(lesson, part);
      if (part.kind == PartKind::example || part.kind == PartKind::puzzle) checkWholePuzzle(lesson, part);
    }
  }
}

TEST_CASE("Every lesson is whole, and every technique has one lesson") {
  const std::vector<Lesson> course = loadCourse(Scratch().folders());
  for (const Lesson& lesson : course) {
    INFO(lesson.id);
    const auto count = [&](PartKind kind) { return std::ranges::count(lesson.parts, kind, &Lesson::Part::kind); };
    CHECK((count(PartKind::example) == 1 && count(PartKind::position) >= 5 &&
           lesson.parts.back().kind == PartKind::puzzle));
    CHECK_FALSE(
        (lesson.title.empty() || lesson.tip.empty() || lesson.paragraphs.empty() || lesson.picture.rows.empty()));
    std::set<std::string> keys;
    for (const Lesson::Part& part : lesson.parts) CHECK(keys.insert(part.key()).second);
  }
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    INFO(info.id);
    CHECK(std::ranges::count_if(course, [&](const Lesson& lesson) { return lesson.covers.contains(info.technique); }) ==
          1);
  }
}

TEST_CASE("The first lesson has no carries") {
  const Lesson first = loadCourse(Scratch().folders()).front();
  for (const Lesson::Part& part : std::span(first.parts).subspan(1)) {
    const Exercise exercise(first, part);
    const std::vector<int> values = trueValuesOf(*exercise.model());
    for (const Variable carry : exercise.model()->structure().carries) CHECK(values[indexOf(carry)] == 0);
  }
}

TEST_CASE("A mistake in a lesson's file is named with its line") {
  CHECK(mentions(complaintOf([] { readLesson("x", "title: X\npractises: luck"); }), "line 2"));
  CHECK(mentions(complaintOf([] { readLesson("x", "colour: red"); }), "no field “colour”"));
  CHECK(mentions(complaintOf([] { Exercise({}, {PartKind::puzzle, "A + B = C"}); }), "exactly one solution"));
}

}  // namespace
}  // namespace alphametic::test
