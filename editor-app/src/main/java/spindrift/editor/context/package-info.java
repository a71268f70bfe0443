/** The state that the parts of one window share: the document, file tasks, assets and viewport. */
@NullMarked
package spindrift.editor.context;

import org.jspecify.annotations.NullMarked;
