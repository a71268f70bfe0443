/** Text in pictures. */
@NullMarked
package spindrift.renderer.text;

import org.jspecify.annotations.NullMarked;
