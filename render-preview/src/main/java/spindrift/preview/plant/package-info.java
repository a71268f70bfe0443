/** Trees and grass: their shapes, and where on a coast they stand. */
@NullMarked
package spindrift.preview.plant;

import org.jspecify.annotations.NullMarked;
