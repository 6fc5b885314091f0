#include <fmt/core.h>

#include "core/limits.hpp"
#include "runtime/c/objects.hpp"

namespace cantrip::c {
namespace {

Path path_from(const char* path) {
  const std::string_view text = required_text(path, "path");
  return std::u8string(text.begin(), text.end());
}

const char* lasting_id(CatalogueObject& object, const std::string& id) {
  return object.ids.insert(id).first->c_str();
}

Status require_unloaded(bool was_loaded, std::string_view id) {
  if (!was_loaded) {
    throw Refusal(CANTRIP_NOT_LOADED, fmt::format("'{}' is not loaded", id));
  }
  return Status::ok;
}

template <typename Body>
cantrip_status with_catalogue(const char* function, cantrip_catalogue handle, Body body) {
  return call_on<CatalogueObject>(function, handle.id, body);
}

}  // namespace

extern "C" {

cantrip_status cantrip_catalogue_create(cantrip_catalogue* out) {
  give(out, {});
  return call(__func__, [&] {
    require(out, "out");
    out->id = Registry<CatalogueObject>::add(std::make_shared<CatalogueObject>());
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_destroy(cantrip_catalogue catalogue) {
  return call_anywhere(__func__, [&] {
    Registry<CatalogueObject>::take(catalogue.id);
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_put_file(cantrip_catalogue catalogue, const char* path,
                                          const void* bytes, size_t size) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    require_ok(size <= limits::model_bytes ? Status::ok : Status::bad_value, "size");
    const std::span<const char> text = span_of(static_cast<const char*>(bytes), size, "bytes");
    object.catalogue.put_file(path_from(path), {text.begin(), text.end()});
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_add_folder(cantrip_catalogue catalogue, const char* path) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    object.catalogue.add_folder(path_from(path));
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_load_effect(cantrip_catalogue catalogue, const char* path,
                                             const char** out_id) {
  give(out_id, {});
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    const std::scoped_lock lock(object.guard);
    const char* id = lasting_id(object, object.catalogue.load_effect(path_from(path))->id());
    give(out_id, id);
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_load_action(cantrip_catalogue catalogue, const char* path,
                                             const char** out_id) {
  give(out_id, {});
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    const std::scoped_lock lock(object.guard);
    const char* id = lasting_id(object, object.catalogue.load_action(path_from(path))->id);
    give(out_id, id);
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_load_bundle(cantrip_catalogue catalogue, const char* path,
                                             const char* seal, const char** out_id) {
  give(out_id, {});
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    // An empty text is more likely a seal that the game failed to look up than a wish for none.
    require_ok(seal == nullptr || *seal != '\0' ? Status::ok : Status::bad_value, "seal");
    const std::scoped_lock lock(object.guard);
    const LoadedBundle loaded =
        object.catalogue.load_bundle(path_from(path), seal != nullptr ? seal : "");
    give(out_id, lasting_id(object, loaded.action ? loaded.action->id : loaded.effect->id()));
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_require_seals(cantrip_catalogue catalogue) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    object.catalogue.require_seals();
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_choose_variants(cantrip_catalogue catalogue, uint32_t variants) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    require_ok(variants < 1U << all_variants.size() ? Status::ok : Status::bad_value, "variants");
    const auto has = [variants](uint32_t flag) { return (variants & flag) != 0; };
    const std::scoped_lock lock(object.guard);
    object.catalogue.choose_variants({.color_independent = has(CANTRIP_COLOR_INDEPENDENT),
                                      .high_contrast = has(CANTRIP_HIGH_CONTRAST),
                                      .reduced_motion = has(CANTRIP_REDUCED_MOTION),
                                      .reduced_flash = has(CANTRIP_REDUCED_FLASH)});
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_take_warnings(cantrip_catalogue catalogue, const char** out) {
  give(out, {});
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    require(out, "out");
    thread_local std::string lines;
    lines.clear();
    for (const Diagnostic& warning : object.catalogue.take_warnings()) {
      lines += warning.text() + "\n";
    }
    *out = lines.c_str();
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_reload(cantrip_catalogue catalogue, size_t* out_count) {
  give(out_count, {});
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    const std::scoped_lock lock(object.guard);
    const Reloaded done = object.catalogue.reload();
    give(out_count, done.effects.size() + done.actions.size());
    Report{.errors = done.errors}.throw_errors();
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_unload_effect(cantrip_catalogue catalogue, const char* id) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    const std::string_view name = required_text(id, "id");
    return require_unloaded(object.catalogue.unload_effect(name), name);
  });
}

cantrip_status cantrip_catalogue_unload_action(cantrip_catalogue catalogue, const char* id) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    const std::string_view name = required_text(id, "id");
    return require_unloaded(object.catalogue.unload_action(name), name);
  });
}

cantrip_status cantrip_catalogue_trim(cantrip_catalogue catalogue) {
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    object.catalogue.trim();
    return Status::ok;
  });
}

cantrip_status cantrip_catalogue_cast_rules(cantrip_catalogue catalogue, const char* id,
                                            cantrip_cast_rules* out) {
  give(out, {});
  return with_catalogue(__func__, catalogue, [&](CatalogueObject& object) {
    require(out, "out");
    const std::scoped_lock lock(object.guard);
    const std::shared_ptr<const Effect> effect = object.catalogue.effect(required_text(id, "id"));
    const CastRules* rules = effect->cast();
    if (rules == nullptr) {
      throw Refusal(CANTRIP_BAD_VALUE, fmt::format("the effect '{}' has no \"cast\"", id));
    }
    *out = {.shape = static_cast<cantrip_shape>(rules->shape),
            .range = rules->range,
            .min_range = rules->min_range,
            .radius = rules->radius,
            .cooldown = rules->cooldown};
    return Status::ok;
  });
}

}  // extern "C"

}  // namespace cantrip::c
