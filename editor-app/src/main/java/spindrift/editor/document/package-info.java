/** The open preset, its history and its file. Everything here belongs to the JavaFX thread. */
@NullMarked
package spindrift.editor.document;

import org.jspecify.annotations.NullMarked;
