/**
 * Reusable controls. Each edits a {@link spindrift.editor.document.ValueBinding}, and all respond to the mouse and
 * keyboard in the same way.
 */
@NullMarked
package spindrift.editor.control;

import org.jspecify.annotations.NullMarked;
