// Lets one header define a struct or a constant for both C++ and GLSL. Such a header is named
// *.shared.h, uses include guards, and wraps its contents in these macros. Lay a struct out in
// whole rows of 16 bytes (a vec3 and a scalar make one), so that C++, std140 and std430 agree.
#ifndef CANTRIP_CORE_SHARED_H
#define CANTRIP_CORE_SHARED_H

#ifdef __cplusplus
#include "core/math.hpp"
#define CANTRIP_SHARED_BEGIN namespace cantrip {
#define CANTRIP_SHARED_END }
#define CANTRIP_SHARED_FUNCTION inline
#else
#define CANTRIP_SHARED_BEGIN
#define CANTRIP_SHARED_END
#define CANTRIP_SHARED_FUNCTION
#endif

#endif
