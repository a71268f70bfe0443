/** What the parts of one window share: its document, its file tasks, its assets and its viewport. */
@NullMarked
package spindrift.editor.context;

import org.jspecify.annotations.NullMarked;
