#include "alphametic/profile/maker_form.hpp"

#include "alphametic/maker/finder.hpp"
#include "alphametic/profile/document.hpp"

namespace alphametic {
namespace {

constexpr document::Format makerFormat{"alphametic-maker", 1};

}  // namespace

std::string encode(const MakerForm& form) {
  document::Json json = makerFormat.start();
  json["words"] = form.words;
  json["result"] = form.result;
  json["addends"] = {form.fewestAddends, form.mostAddends};
  json["grades"] = {form.easiest, form.hardest};
  json["repeats"] = form.repeats;
  return document::finish(json);
}

void decode(std::string_view bytes, MakerForm& form) {
  makerFormat.open(bytes, [&](const document::Json& json) {
    const auto addends = [&](std::size_t end) {
      return document::smallNumber(json.at("addends").at(end), fewestAddends, mostAddends);
    };
    const auto grade = [&](std::size_t end) {
      return document::smallNumber(json.at("grades").at(end), easiestGrade, hardestGrade);
    };
    form = {json.at("words").get<std::string>(),
            json.at("result").get<std::string>(),
            addends(0),
            addends(1),
            grade(0),
            grade(1),
            json.at("repeats").get<bool>()};
  });
}

}  // namespace alphametic
