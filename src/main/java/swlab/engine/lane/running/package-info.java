/** The lane of the running total. */
@NullMarked
package swlab.engine.lane.running;

import org.jspecify.annotations.NullMarked;
