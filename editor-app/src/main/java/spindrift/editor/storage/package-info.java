/** Opening, saving, autosave, crash recovery and the editor's own settings. File access runs on a background thread. */
@NullMarked
package spindrift.editor.storage;

import org.jspecify.annotations.NullMarked;
