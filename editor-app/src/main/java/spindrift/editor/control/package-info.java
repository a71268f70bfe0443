/** The widgets. Each edits a {@link spindrift.editor.document.ValueBinding}, and all of them answer the hand in the same way. */
@NullMarked
package spindrift.editor.control;

import org.jspecify.annotations.NullMarked;
