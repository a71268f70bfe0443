/** The benchmarks that need no window. */
@NullMarked
package spindrift.preview.bench;

import org.jspecify.annotations.NullMarked;
