/**
 * The open preset, its undo history, the bindings through which controls edit it, and dependency tracking. Use all of
 * it on the JavaFX thread only.
 */
@NullMarked
package spindrift.editor.document;

import org.jspecify.annotations.NullMarked;
