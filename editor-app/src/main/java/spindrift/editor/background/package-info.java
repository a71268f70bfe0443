/** Runs slow work on background threads, and delivers results and errors to the JavaFX thread. */
@NullMarked
package spindrift.editor.background;

import org.jspecify.annotations.NullMarked;
