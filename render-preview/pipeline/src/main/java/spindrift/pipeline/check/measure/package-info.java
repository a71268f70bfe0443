/** The slow measurements that rules need, and their cache. */
@NullMarked
package spindrift.pipeline.check.measure;

import org.jspecify.annotations.NullMarked;
