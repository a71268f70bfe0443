/** The command line. Each command parses its arguments and then calls the same code as the editor window. */
@NullMarked
package spindrift.editor.cli;

import org.jspecify.annotations.NullMarked;
