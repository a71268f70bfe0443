/** The tree of all that is in the scene, and the commands that add to it. */
@NullMarked
package spindrift.editor.outliner;

import org.jspecify.annotations.NullMarked;
