/** A whole preset. Each of its sections is an immutable record that declares its own parameters, in a package by subject. */
@NullMarked
package spindrift.presets;

import org.jspecify.annotations.NullMarked;
