/** The view from under the water, and across its surface. */
@NullMarked
package spindrift.renderer.underwater;

import org.jspecify.annotations.NullMarked;
