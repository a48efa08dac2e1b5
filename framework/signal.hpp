#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

namespace framework {

/// An observer is called for as long as its subscription is kept. Either it or the signal may go first.
using Subscription = std::shared_ptr<void>;

/// A list of observers, for use on one thread.
template <class... Arguments>
class Signal {
 public:
  using Observer = std::function<void(Arguments...)>;

  [[nodiscard]] Subscription subscribe(Observer observer) {
    std::erase_if(observers_, [](const auto& known) { return known.expired(); });
    auto kept = std::make_shared<Observer>(std::move(observer));
    observers_.push_back(kept);
    return kept;
  }

  void notify(Arguments... arguments) const {
    const auto observers = observers_;  // An observer may subscribe or leave while it is called.
    for (const auto& known : observers) {
      if (const auto observer = known.lock()) (*observer)(arguments...);
    }
  }

 private:
  std::vector<std::weak_ptr<Observer>> observers_;
};

}  // namespace framework
