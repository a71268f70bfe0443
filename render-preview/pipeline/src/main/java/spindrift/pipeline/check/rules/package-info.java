/** One class for each rule. */
@NullMarked
package spindrift.pipeline.check.rules;

import org.jspecify.annotations.NullMarked;
