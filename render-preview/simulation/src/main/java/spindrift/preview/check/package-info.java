/** What the rules are made of, and what they measure. */
@NullMarked
package spindrift.preview.check;

import org.jspecify.annotations.NullMarked;
