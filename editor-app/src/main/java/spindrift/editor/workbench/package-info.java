/** The parts of one window that its menus, tools, inspector and jobs all work on. */
@NullMarked
package spindrift.editor.workbench;

import org.jspecify.annotations.NullMarked;
