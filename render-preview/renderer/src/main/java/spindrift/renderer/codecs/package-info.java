/** The decoders and encoders that need native code: EXR, Ogg Vorbis, 3D models and their textures. */
@NullMarked
package spindrift.renderer.codecs;

import org.jspecify.annotations.NullMarked;
