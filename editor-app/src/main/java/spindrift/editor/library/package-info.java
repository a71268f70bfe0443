/** The shipped presets and the artist's own, to browse and to borrow from. */
@NullMarked
package spindrift.editor.library;

import org.jspecify.annotations.NullMarked;
