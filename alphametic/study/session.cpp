#include "alphametic/study/session.hpp"

#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

Session::Session(Puzzle puzzle) : model(std::make_shared<Model>(std::move(puzzle))), engine(model->rules()) {
  framework::Inquiry opening{model->rules(), TechniqueSet::upTo(technique::leadingZero)};
  engine.run(opening);  // A contradiction stays pending, and the next look finds it again.
}

}  // namespace alphametic
