/** One class for each rule. */
@NullMarked
package spindrift.preview.check.rules;

import org.jspecify.annotations.NullMarked;
