/** Settings that are keyed by force: their values between keys, and the {@code tracks} of a file. */
@NullMarked
package spindrift.presets.track;

import org.jspecify.annotations.NullMarked;
