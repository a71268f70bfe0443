/** The land, and what it does to the sea around it. */
@NullMarked
package spindrift.preview.coast;

import org.jspecify.annotations.NullMarked;
