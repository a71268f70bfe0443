/** Opening, saving, autosaves and the editor's own settings. The disk is used on a thread of its own. */
@NullMarked
package spindrift.editor.storage;

import org.jspecify.annotations.NullMarked;
