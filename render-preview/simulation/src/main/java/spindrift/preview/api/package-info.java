/** What a JVM game calls, beside a preset. All that is public here keeps working in every later release. */
@NullMarked
package spindrift.preview.api;

import org.jspecify.annotations.NullMarked;
