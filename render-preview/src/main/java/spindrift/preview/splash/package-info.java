/** What ships and shot throw up and leave behind: spray, smoke and foam. */
@NullMarked
package spindrift.preview.splash;

import org.jspecify.annotations.NullMarked;
