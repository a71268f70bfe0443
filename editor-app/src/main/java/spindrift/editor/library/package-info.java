/** The library panel, for browsing the built-in presets and the user's own. */
@NullMarked
package spindrift.editor.library;

import org.jspecify.annotations.NullMarked;
