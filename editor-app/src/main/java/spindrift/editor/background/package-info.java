/** Slow work that runs beside the JavaFX thread, and reports back to it. */
@NullMarked
package spindrift.editor.background;

import org.jspecify.annotations.NullMarked;
