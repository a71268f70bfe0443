/** The things that a preset consists of: which are selected, and which are hidden. */
@NullMarked
package spindrift.editor.scene;

import org.jspecify.annotations.NullMarked;
