/** The open preset, its history, and the links by which controls edit it. All of it belongs to the JavaFX thread. */
@NullMarked
package spindrift.editor.document;

import org.jspecify.annotations.NullMarked;
