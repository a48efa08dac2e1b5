#include "alphametic/course/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>
#include <utility>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic {
namespace {

using PartKind = Lesson::Part::Kind;

Picture::Cell pictureCell(std::string_view token) {
  using Look = Picture::Cell::Look;
  if (token == ".") return {};
  if (token == "--") return {{}, Look::rule};
  const std::size_t bracket = std::string_view("[~(").find(token.front());
  const bool isMarked = token.size() > 2 && bracket != std::string_view::npos;
  Picture::Cell cell{std::string(isMarked ? token.substr(1, token.size() - 2) : token),
                     isMarked ? std::array{Look::lit, Look::struck, Look::small}[bracket] : Look::plain};
  std::ranges::replace(cell.text, '_', ' ');
  return cell;
}

void addPictureRow(Picture& picture, std::string_view row) {
  std::vector<Picture::Cell>& cells = picture.rows.emplace_back();
  for (const std::string_view token : split(row, " ")) {
    if (!token.empty()) cells.push_back(pictureCell(token));
  }
}

void readField(Lesson& lesson, std::string_view name, std::string_view value) {
  const std::map<std::string_view, std::string*> texts{{"title", &lesson.title},
                                                       {"summary", &lesson.summary},
                                                       {"caption", &lesson.picture.caption},
                                                       {"tip", &lesson.tip}};
  const std::map<std::string_view, TechniqueSet*> sets{{"practises", &lesson.practises}, {"covers", &lesson.covers}};
  const std::map<std::string_view, PartKind> parts{
      {"example", PartKind::example}, {"position", PartKind::position}, {"puzzle", PartKind::puzzle}};
  if (texts.contains(name)) {
    *texts.at(name) = value;
  } else if (sets.contains(name)) {
    *sets.at(name) = parseTechniques(value);
  } else if (parts.contains(name)) {
    lesson.parts.push_back({parts.at(name), spell(readSpelling(value))});
  } else if (name == "head start") {
    lesson.hasHeadStart = value == "yes";
  } else if (name == "text") {
    lesson.paragraphs.emplace_back(value);
  } else if (name == "picture") {
    addPictureRow(lesson.picture, value);
  } else {
    throw InputError(fmt::format("a lesson has no field “{}”", printable(name)));
  }
}

}  // namespace

Lesson readLesson(std::string id, std::string_view text) {
  Lesson lesson{.id = std::move(id), .parts = {{PartKind::idea}}};
  int number = 0;
  for (const std::string_view line : split(text, "\n")) {
    ++number;
    if (saysNothing(line)) continue;
    const std::size_t colon = std::min(line.find(':'), line.size() - 1);
    try {
      readField(lesson, line.substr(0, colon), trimmed(line.substr(colon + 1)));
    } catch (const InputError& error) {
      throw InputError(fmt::format("line {} of the lesson “{}” is wrong: {}", number, lesson.id, error.cause()));
    }
  }
  return lesson;
}

std::vector<Lesson> loadCourse(const Folders& folders) {
  constexpr std::size_t mostBytes = 1U << 16U;
  std::vector<Lesson> lessons;
  TechniqueSet covered;
  for (const std::filesystem::path& path : textFilesIn(folders.puzzles / "course")) {
    // The number before the dash only orders the files.
    const std::string name = path.stem().string();
    lessons.push_back(readLesson(name.substr(name.find('-') + 1), readText(LineReader::open(path), mostBytes)));
    lessons.back().earlier = covered;
    for (const TechniqueInfo& info : techniqueCatalogue()) {
      if (lessons.back().covers.contains(info.technique)) covered.set(info.technique, true);
    }
  }
  if (lessons.empty()) throw InputError("the lessons are missing; install the program again");
  return lessons;
}

bool CourseProgress::has(const Lesson& lesson, const Lesson::Part& part) const {
  return done.contains(lesson.id) && done.at(lesson.id).contains(part.key());
}

std::size_t CourseProgress::countIn(const Lesson& lesson) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(lesson.parts, [&](const Lesson::Part& part) { return has(lesson, part); }));
}

}  // namespace alphametic
