#include "alphametic/study/session.hpp"

#include <memory>
#include <utility>
#include <vector>

#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

Session::Session(Puzzle puzzle, const std::vector<Condition>& noted)
    : model(std::make_shared<Model>(std::move(puzzle), noted)), engine(model->rules()) {
  framework::Inquiry opening{model->rules(), openingTechniques};
  engine.run(opening);  // A contradiction stays pending, and the next look finds it again.
}

}  // namespace alphametic
