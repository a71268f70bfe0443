/** What is heard: the wind's mix, its loudness meter, and the emitters' sound events. Nothing here uses a sound card. */
@NullMarked
package spindrift.simulation.sound;

import org.jspecify.annotations.NullMarked;
