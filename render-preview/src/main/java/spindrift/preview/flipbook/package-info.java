/** The format of a bake, and reading one back. */
@NullMarked
package spindrift.preview.flipbook;

import org.jspecify.annotations.NullMarked;
