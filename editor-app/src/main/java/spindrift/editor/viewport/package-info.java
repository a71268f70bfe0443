/** The viewport, with its camera and playback controls. None of their state is saved in a preset or can be undone. */
@NullMarked
package spindrift.editor.viewport;

import org.jspecify.annotations.NullMarked;
