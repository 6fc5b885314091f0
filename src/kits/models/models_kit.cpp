#include "kits/models/plan.hpp"

namespace cantrip {

Kit models_kit() {
  return {
      .features = {{.name = "models",
                    .help = "Models and their materials, for other features to stand in a world",
                    .types = {models::model_type(), models::material_type()},
                    .make = make_part<models::ModelShelf>,
                    .is_shared = true}}};
}

}  // namespace cantrip
