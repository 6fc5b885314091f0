#include "review/review_schemas.hpp"

#include "author/schema_parts.hpp"
#include "core/limits.hpp"
#include "review/brief.hpp"
#include "review/rights.hpp"

namespace cantrip {
namespace {

JsonValue one_or_more_schema(const JsonValue& item) {
  return any_of_schemas({item, list_schema(item, 1)});
}

JsonValue whole_pair_schema(double least, double most) {
  return list_schema(number_schema("integer", least, most), 2, 2);
}

JsonValue phase_schema() {
  const JsonValue roles = described("Who must accept it: art, or all four in the last phase",
                                    one_or_more_schema(choice_schema(role_names)));
  return any_of_schemas(
      {schema_of_type("string"),
       object_schema({{"name", schema_of_type("string")}, {"roles", roles}}, {"name"})});
}

JsonValue atlas_order_schema() {
  const JsonValue text = schema_of_type("string");
  const JsonValue flag = schema_of_type("boolean");
  const JsonValue rate = any_of_schemas(
      {number_schema("integer", 1, largest_rate_term), whole_pair_schema(1, largest_rate_term)});
  return object_schema(
      {{"name", described("The PNG that effects name", text)},
       {"sources", described("A sheet, or the frames in order", one_or_more_schema(text))},
       {"grid", described("Columns and rows", whole_pair_schema(1, limits::image_side))},
       {"frames", described("The first and last to keep", whole_pair_schema(0, largest_rate_term))},
       {"fps", described("Frames a second, or a ratio such as [30000, 1001]", rate)},
       {"loop", described("The first frame follows the last", flag)},
       {"padding",
        described("Pixels round each frame", number_schema("integer", 0, widest_atlas_padding))},
       {"alpha", described("How the sources were saved", choice_schema(alpha_names))},
       {"color", described("Colour, or linear data", choice_schema(color_names))},
       {"mask", described("Brightness is opacity", flag)}},
      {"name", "sources"});
}

}  // namespace

JsonValue brief_schema() {
  SchemaMembers members{
      format_member("brief"),
      {"intent", described("What it is for, as one text or a list of lines",
                           one_or_more_schema(schema_of_type("string")))},
      {"phases", described("Each is accepted before the next is staged",
                           list_schema(phase_schema(), 0, most_phases))},
      {"atlases", described("Those that staging makes from their sources",
                            list_schema(atlas_order_schema(), 0, most_atlas_orders))}};
  for (const JsonValue& demand : demands_schema().children) {
    members.push_back({demand.key, demand});
  }
  return schema_document("brief", object_schema(std::move(members), {"format", "intent"}), {});
}

JsonValue rights_schema() {
  const JsonValue text = schema_of_type("string");
  SchemaMembers grant{
      {"files", described("Paths, in which * stands for any letters", one_or_more_schema(text))},
      {"sha256", described("Of the only bytes that these terms are for", text)}};
  for (const Field& term : schema_of<RightsTerms>().fields()) {
    grant.push_back({std::string(term.name), described(term.help, text)});
  }
  const JsonValue resources =
      one_or_more_schema(object_schema(std::move(grant), {"files", "license"}));
  return schema_document(
      "rights",
      object_schema({format_member("rights"), {"resources", resources}}, {"format", "resources"}),
      {});
}

}  // namespace cantrip
