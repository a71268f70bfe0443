/** Checks one preset against rules, and describes what was found. */
@NullMarked
package spindrift.pipeline.check;

import org.jspecify.annotations.NullMarked;
