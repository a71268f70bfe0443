/** The waves and their foam, after Tessendorf (2001), on the CPU. Ships, measurements and the picture all read this. */
@NullMarked
package spindrift.simulation.sea;

import org.jspecify.annotations.NullMarked;
