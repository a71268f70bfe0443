/** The inspector on the right of the window: a page for each section of the preset, and the search. */
@NullMarked
package spindrift.editor.inspector;

import org.jspecify.annotations.NullMarked;
