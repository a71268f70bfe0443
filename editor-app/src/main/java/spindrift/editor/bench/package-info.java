/** The benchmarks that {@code spindrift bench} runs. */
@NullMarked
package spindrift.editor.bench;

import org.jspecify.annotations.NullMarked;
