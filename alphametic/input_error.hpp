#pragma once

#include <stdexcept>
#include <string>

namespace alphametic {

/// A place in a text. Both count from 1, columns in characters; 0 means that no one place is at fault.
struct Place {
  int line = 0;
  int column = 0;
};

/// Input that cannot be used. what() gives the place and the cause, ready to show.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, Place place = {})
      : std::runtime_error(prefix(place) + cause), place_(place), causeStart_(prefix(place).size()) {}

  Place place() const { return place_; }
  std::string cause() const { return what() + causeStart_; }

 private:
  static std::string prefix(Place place) {
    if (place.line == 0) return {};
    return "line " + std::to_string(place.line) + ", column " + std::to_string(place.column) + ": ";
  }

  Place place_;
  std::size_t causeStart_;
};

}  // namespace alphametic
