/** The tool tabs under the viewport. Each is built from controls and bound to the document. */
@NullMarked
package spindrift.editor.tool;

import org.jspecify.annotations.NullMarked;
