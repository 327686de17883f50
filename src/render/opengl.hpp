// The OpenGL context, for those who do not call OpenGL themselves. It is 3.3 core, or ES 3.0 as in WebGL 2.
#pragma once

namespace kheper {

using GlFunction = void (*)();
using GlLoader = GlFunction (*)(const char* name);

/// Finds the current context's functions and limits. It must come before any other use of this layer's OpenGL, and
/// again for each new context. Throws BadInput if the context is too old.
void load_opengl(GlLoader find);

/// Whether OpenGL is drawing on the processor, with no graphics card.
bool is_drawn_in_software();

/// Returns once all that has been asked for is drawn.
void wait_for_drawing();

} // namespace kheper
