// How a kernel writes a buffer for MeshPainter::add. Define MESH_INSTANCES_BINDING first. Every
// place must be written once, by either function.
#ifndef CANTRIP_RENDER_MESHES_STORE_INSTANCE_GLSL
#define CANTRIP_RENDER_MESHES_STORE_INSTANCE_GLSL

#include "draw/mesh_instance.shared.h"

layout(binding = MESH_INSTANCES_BINDING) writeonly buffer MeshInstances {
  MeshInstance mesh_instances[];
};

void store_instance(uint index, MeshInstance instance) {
  mesh_instances[index] = instance;
}

void store_dead_instance(uint index) {
  mesh_instances[index].color = vec4(0.0);
}

#endif
