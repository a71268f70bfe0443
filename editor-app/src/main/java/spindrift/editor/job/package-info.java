/** The small windows for slow jobs (exports, bakes, contact sheets and folder checks), and the live link to a game. */
@NullMarked
package spindrift.editor.job;

import org.jspecify.annotations.NullMarked;
