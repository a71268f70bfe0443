/** The small windows for slow jobs: baking, exporting pictures, and checking a folder. */
@NullMarked
package spindrift.editor.job;

import org.jspecify.annotations.NullMarked;
