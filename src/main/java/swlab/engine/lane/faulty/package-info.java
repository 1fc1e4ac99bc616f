/** Makes an algorithm that can be watched out of each mistake in the catalogue. */
@NullMarked
package swlab.engine.lane.faulty;

import org.jspecify.annotations.NullMarked;
