// The clock. Set by FrameContext.java.

// Seconds, wrapped at 200π. An angular frequency must be a multiple of 0.01 rad/s, or its motion jumps at the wrap.
uniform float time;
