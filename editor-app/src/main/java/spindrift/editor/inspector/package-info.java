/** The settings at the window's right: a page for each section of the preset, and the search. */
@NullMarked
package spindrift.editor.inspector;

import org.jspecify.annotations.NullMarked;
