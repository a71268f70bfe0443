/** The part of the supported Java API that is not in {@code api}. Its name is fixed by the release. */
@NullMarked
package spindrift.preview;

import org.jspecify.annotations.NullMarked;
