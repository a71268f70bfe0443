/** The benchmarks that drive the real window. */
@NullMarked
package spindrift.editor.bench;

import org.jspecify.annotations.NullMarked;
