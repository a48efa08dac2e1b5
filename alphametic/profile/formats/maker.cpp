#include <string>
#include <string_view>

#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"

namespace alphametic {
namespace {

constexpr Format makerFormat{"alphametic-maker", 1};

}  // namespace

std::string encode(const MakerForm& form) {
  Json json = makerFormat.start();
  json["words"] = form.words;
  json["result"] = form.result;
  json["addends"] = {form.fewestAddends, form.mostAddends};
  json["grades"] = {form.easiest, form.hardest};
  json["repeats"] = form.repeats;
  return bytesOf(json);
}

void decode(std::string_view bytes, MakerForm& form) {
  makerFormat.open(bytes, [&](const Json& json) {
    json.at("words").get_to(form.words);
    json.at("result").get_to(form.result);
    form.fewestAddends = smallNumber(json.at("addends").at(0), fewestAddends, mostAddends);
    form.mostAddends = smallNumber(json.at("addends").at(1), fewestAddends, mostAddends);
    form.easiest = smallNumber(json.at("grades").at(0), easiestGrade, hardestGrade);
    form.hardest = smallNumber(json.at("grades").at(1), easiestGrade, hardestGrade);
    json.at("repeats").get_to(form.repeats);
  });
}

}  // namespace alphametic
