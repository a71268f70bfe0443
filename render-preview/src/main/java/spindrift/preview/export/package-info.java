/** Pictures that are written to files: stills, sequences and contact sheets. */
@NullMarked
package spindrift.preview.export;

import org.jspecify.annotations.NullMarked;
