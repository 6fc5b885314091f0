// The body of the tinygltf library. Its options are set in the CMakeLists.txt of assets.

#include <fstream>  // tinygltf needs it, and leaves it out under TINYGLTF_NO_FS.

#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
