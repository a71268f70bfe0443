/** The parts of the window, each put together from controls and bound to the document. */
@NullMarked
package spindrift.editor.panel;

import org.jspecify.annotations.NullMarked;
