/** What every reader of the artist's files shares, and the lookup of decoders that need native code. */
@NullMarked
package spindrift.simulation.io;

import org.jspecify.annotations.NullMarked;
