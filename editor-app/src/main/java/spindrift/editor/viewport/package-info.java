/** The live picture, and the camera and clock that go with it. None of this is saved in a preset or undone. */
@NullMarked
package spindrift.editor.viewport;

import org.jspecify.annotations.NullMarked;
