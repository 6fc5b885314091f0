// For kernels that lay something over the picture: marks, indicators and veils. The overdraw view
// runs each of their dispatches a second time with the probe on, and with an image of counts in
// place of the G-buffer's emission or the veils' colour. The kernel must then add `counted_layers`
// to that image, and paint nothing. With the probe off, all of this compiles away.
#ifndef CANTRIP_RENDER_DEBUG_LAYER_PROBE_GLSL
#define CANTRIP_RENDER_DEBUG_LAYER_PROBE_GLSL

/// Its number is gpu::probe_constant_id.
layout(constant_id = 100) const bool counts_layers = false;

float counted_layers = 0.0;

void count_layer(bool touches_pixel) {
  counted_layers += float(counts_layers && touches_pixel);
}

#endif
