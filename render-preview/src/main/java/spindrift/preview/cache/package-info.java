/** Keeps what is slow to make, in memory or on disk. */
@NullMarked
package spindrift.preview.cache;

import org.jspecify.annotations.NullMarked;
