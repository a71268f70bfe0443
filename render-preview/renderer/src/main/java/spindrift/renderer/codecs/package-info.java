/** The decoders and encoders that need libraries: sounds, EXR, HDR and TIFF images, 3D models and their textures. */
@NullMarked
package spindrift.renderer.codecs;

import org.jspecify.annotations.NullMarked;
