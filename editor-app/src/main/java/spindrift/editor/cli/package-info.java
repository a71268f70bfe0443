/** The command line. A command parses its arguments and then makes the calls that the window makes. */
@NullMarked
package spindrift.editor.cli;

import org.jspecify.annotations.NullMarked;
