/** The editor's window: its menus, its panes and its dialogs. */
@NullMarked
package spindrift.editor.window;

import org.jspecify.annotations.NullMarked;
