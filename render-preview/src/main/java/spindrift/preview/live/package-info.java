/** The thread that keeps a moving picture up to date with the newest thing that was asked of it. */
@NullMarked
package spindrift.preview.live;

import org.jspecify.annotations.NullMarked;
