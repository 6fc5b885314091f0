// Fills the pixels of each thread's facet.
#ifndef CANTRIP_KITS_IMPOSTER_GPU_FILL_GLSL
#define CANTRIP_KITS_IMPOSTER_GPU_FILL_GLSL

#include "kits/imposter/gpu/facet.glsl"
#include "kits/imposter/gpu/work.glsl"

/// Facets differ so much in size that a GPU's threads would mostly wait for each other. So a group
/// cuts all of its facets into strips, and deals those out. A software device would gain nothing.
layout(constant_id = 1) const bool deals_strips = false;

void fill_alone(Outline outline) {
  const Lens lens = lens_of(lens_in(outline.gate));
  for (int x = outline.box.x; x <= outline.box.z; ++x) {
    const vec2 rows = rows_in_column(outline, x);
    for (float down = rows.x; down <= rows.y; ++down) {
      const ivec2 pixel = ivec2(x, outline.first.y + int(down));
      const vec3 point = vec3(x - outline.first.x, down, 1.0);
      const float nearness = nearness_at(outline, point);
      if (lets_through(outline.gate, pixel) && !is_hidden(lens, pixel, nearness) &&
          !(outline.is_cut_out && is_cut_away(outline, point))) {
        plot(lens, pixel, nearness, outline.name);
      }
    }
  }
}

/// A strip is this many rows of one column.
const int strip_rows = 32;

/// The pixels of a step are read together, and then looked up together, so that a thread waits
/// twice and not eight times. `rows` are those that the facet covers.
void fill_step(Outline outline, Lens lens, ivec2 top, vec2 rows) {
  const vec2 offset = vec2(top - outline.first);
  vec4 nearnesses;
  bvec4 shows;
  for (int row = 0; row < column_step; ++row) {
    const vec3 point = vec3(offset.x, offset.y + float(row), 1.0);
    nearnesses[row] = nearness_at(outline, point);
    shows[row] = all(bvec3(point.y >= rows.x, point.y <= rows.y,
                           !is_hidden(lens, top + ivec2(0, row), nearnesses[row])));
  }
  if (!any(shows)) {
    return;
  }
  if (!is_wide_open(outline.gate)) {
    for (int row = 0; row < column_step; ++row) {
      shows[row] = all(bvec2(shows[row], lets_through(outline.gate, top + ivec2(0, row))));
    }
  }
  if (outline.is_cut_out) {
    for (int row = 0; row < column_step; ++row) {
      const vec3 point = vec3(offset.x, offset.y + float(row), 1.0);
      shows[row] = all(bvec2(shows[row], !is_cut_away(outline, point)));
    }
  }
  for (int row = 0; row < column_step; ++row) {
    if (shows[row]) {
      plot(lens, top + ivec2(0, row), nearnesses[row], outline.name);
    }
  }
}

/// Steps start at whole multiples, so that neighbouring threads work along one row of memory.
int step_holding(int row) {
  return row & ~(column_step - 1);
}

void fill_strip(Outline outline, ivec2 top) {
  const vec2 rows = rows_in_column(outline, top.x);
  if (rows.x > rows.y) {
    return;
  }
  const Lens lens = lens_of(lens_in(outline.gate));
  const ivec2 span = ivec2(rows) + outline.first.y;
  const int last = min(span.y, top.y + strip_rows - 1);
  for (int y = max(step_holding(span.x), top.y); y <= last; y += column_step) {
    fill_step(outline, lens, ivec2(top.x, y), rows);
  }
}

shared Outline dealt_outlines[drawing_group];
shared uint first_strips[drawing_group];

/// How many outlines there are in its top byte, and how many strips they have in the rest.
shared uint dealt_counts;
const uint outline_unit = 1U << 24U;

void deal_strips(bool has_outline, Outline outline) {
  barrier();
  first_strips[gl_LocalInvocationIndex] = outline_unit;
  dealt_counts = 0U;
  barrier();
  if (has_outline) {
    const ivec4 box = outline.box;
    const int strips = (box.z - box.x + 1) * ((box.w - step_holding(box.y)) / strip_rows + 1);
    const uint before = atomicAdd(dealt_counts, outline_unit + uint(strips));
    dealt_outlines[before / outline_unit] = outline;
    first_strips[before / outline_unit] = before % outline_unit;
  }
  barrier();
  const uint strips = dealt_counts % outline_unit;
  for (uint strip = gl_LocalInvocationIndex; strip < strips; strip += drawing_group) {
    uint owner = 0U;
    for (uint step = drawing_group / 2U; step > 0U; step /= 2U) {
      owner += first_strips[owner + step] <= strip ? step : 0U;
    }
    const ivec4 box = dealt_outlines[owner].box;
    const int index = int(strip - first_strips[owner]);
    const int columns = box.z - box.x + 1;
    const int band = int((float(index) + 0.5) / float(columns));
    fill_strip(dealt_outlines[owner],
               ivec2(box.x + index - band * columns, step_holding(box.y) + band * strip_rows));
  }
}

/// Where strips are dealt, every thread of a group must call it together.
void fill(bool has_outline, Outline outline) {
  if (deals_strips) {
    deal_strips(has_outline, outline);
  } else if (has_outline) {
    fill_alone(outline);
  }
}

#endif
