/** The ship of an engine's demo project: its model, and where it sails. */
@NullMarked
package spindrift.pipeline.engine.demo;

import org.jspecify.annotations.NullMarked;
