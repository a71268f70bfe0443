/** The result of checking many presets, as text, JSON, JUnit XML or HTML. */
@NullMarked
package spindrift.pipeline.check.report;

import org.jspecify.annotations.NullMarked;
