/** Pictures that the sea is made from and into. */
@NullMarked
package spindrift.preview.asset;

import org.jspecify.annotations.NullMarked;
