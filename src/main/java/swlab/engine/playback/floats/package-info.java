/** Floating point under the microscope: each lane's error, the bits of one addition, and the values to blame. */
@NullMarked
package swlab.engine.playback.floats;

import org.jspecify.annotations.NullMarked;
