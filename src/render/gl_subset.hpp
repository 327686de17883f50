// What OpenGL 3.3 core and WebGL 2 share. Only this layer's .cpp files include it.
#pragma once

#include <glad/gles2.h>

// ES 3.0 has these, and desktop 3.3 does not.
#undef glBindTransformFeedback
#undef glClearDepthf
#undef glDeleteTransformFeedbacks
#undef glDepthRangef
#undef glGenTransformFeedbacks
#undef glGetInternalformativ
#undef glGetProgramBinary
#undef glGetShaderPrecisionFormat
#undef glInvalidateFramebuffer
#undef glInvalidateSubFramebuffer
#undef glIsTransformFeedback
#undef glPauseTransformFeedback
#undef glProgramBinary
#undef glProgramParameteri
#undef glReleaseShaderCompiler
#undef glResumeTransformFeedback
#undef glShaderBinary
#undef glTexStorage2D
#undef glTexStorage3D

// WebGL 2 does not have these.
#undef glFlushMappedBufferRange
#undef glGetBufferPointerv
#undef glMapBufferRange
#undef glUnmapBuffer

namespace kheper {

/// Asked once, by `load_opengl`, since a browser waits for its graphics process to answer each question.
struct GlAbilities {
    bool is_es = false;
    bool is_software = false;
    int samples = 1;      ///< The most that a target of half floats with depth may have.
    float anisotropy = 1; ///< The most; 1 if there is no such filter.
};

const GlAbilities& gl_abilities();

/// The two kinds of context have this under different names.
void set_depth_range(float nearest, float farthest);

} // namespace kheper
