/** The tabs under the viewport, each put together from controls and bound to the document. */
@NullMarked
package spindrift.editor.tool;

import org.jspecify.annotations.NullMarked;
